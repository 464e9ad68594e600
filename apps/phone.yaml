label: Phone
package: com.android.dialer
kind: dialer
color: "#1a63c9"
icon: call
docked: true
