label: Mail
package: com.android.email
kind: mail
color: "#6750a4"
icon: mail
docked: true
