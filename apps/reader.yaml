label: Reader
package: com.knowu.reader
kind: reader
color: "#b3402a"
icon: menu_book
