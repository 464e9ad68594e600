label: Jinglo
package: example.jinglo.app
kind: shop
color: "#7b3fe4"
icon: local_mall
catalogue:
  slogan: Good things, on their way
  layout: list
  promotion: {title: Gadget days, text: Sound and power to go, category: Gadgets}
  suggestions: [Speaker, Raincoat, Laptop, Teapot, Shoes, Fern, Charger]
