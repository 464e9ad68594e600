label: Weather
package: example.weather.app
kind: weather
color: "#2b8fe0"
icon: wb_sunny
