label: Browser
package: com.android.browser
kind: browser
color: "#0b7bc1"
icon: public
