label: Maps
package: example.maps.app
kind: maps
color: "#0f8a6a"
icon: map
