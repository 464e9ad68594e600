label: Files
package: com.android.documentsui
kind: files
color: "#b7791f"
icon: folder
