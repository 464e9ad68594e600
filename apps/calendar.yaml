label: Calendar
package: com.android.calendar
kind: calendar
color: "#2e7d4f"
icon: calendar_month
docked: true
