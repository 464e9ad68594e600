label: Teamnook
package: example.teamnook.app
kind: chat
color: "#7b2f8e"
icon: workspaces
catalogue:
  statuses: {In a meeting: event, At lunch: restaurant, Working from home: cottage, Off sick: sick,
    On holiday: beach_access}
