label: Settings
package: com.android.settings
kind: settings
color: "#4a6585"
icon: settings
