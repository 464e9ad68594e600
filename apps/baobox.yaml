label: Baobox
package: example.baobox.app
kind: shop
color: "#f4511e"
icon: shopping_bag
catalogue:
  slogan: Everything, in a box
  layout: grid
  promotion: {title: Cosy season, text: "Lamps, mugs and candles", category: Home}
  suggestions: [Laptop, Shoes, Headphones, Jigsaw, Backpack, Chocolate, Umbrella]
