label: Tuantuan
package: example.tuantuan.app
kind: food
color: "#e8710a"
icon: ramen_dining
