label: Messages
package: com.android.messaging
kind: messages
color: "#1a73d9"
icon: chat_bubble
docked: true
