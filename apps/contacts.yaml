label: Contacts
package: com.android.contacts
kind: contacts
color: "#00838f"
icon: person
