label: Music
package: com.android.music
kind: music
color: "#8e3fd0"
icon: headphones
