label: Chilemei
package: example.chilemei.app
kind: food
color: "#d6336c"
icon: delivery_dining
