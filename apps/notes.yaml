label: Notes
package: example.notes.app
kind: notes
color: "#d99a00"
icon: sticky_note_2
