label: Tuantuan
package: example.tuantuan.app
kind: food
color: "#e8710a"
icon: ramen_dining
catalogue:
  slogan: Hot food, right now
  layout: list
  tabs: {home: Home, carts: Cart, orders: Orders, account: Me}
  promotion: {title: Dumpling week, text: Folded to order at Auntie Pleat, restaurant: Auntie Pleat}
  suggestions: [Noodles, Curry, Burger, Tea, Dumplings, Rice, Salad]
  restaurants:
    Pepper Lantern: {delivery_fee: 199, minutes: 30, rating: 4.7}
    Rusty Spatula: {delivery_fee: 249, minutes: 25, rating: 4.3}
    Cloud Kettle: {delivery_fee: 99, minutes: 20, rating: 4.6}
    Basil Canoe: {delivery_fee: 149, minutes: 35, rating: 4.5}
    Auntie Pleat: {delivery_fee: 129, minutes: 25, rating: 4.8}
    Paper Crane Diner: {delivery_fee: 299, minutes: 40, rating: 4.8}
    Cactus Comal: {delivery_fee: 179, minutes: 30, rating: 4.4}
    Early Heron Coffee: {delivery_fee: 149, minutes: 15, rating: 4.7}
    Saffron Rickshaw: {delivery_fee: 229, minutes: 45, rating: 4.6}
    Lotus Ferry: {delivery_fee: 99, minutes: 25, rating: 4.2}
    Sprout Parade: {delivery_fee: 199, minutes: 20, rating: 4.1}
    Nonna's Vespers: {delivery_fee: 279, minutes: 35, rating: 4.5}
    Hanok Ember: {delivery_fee: 249, minutes: 40, rating: 4.4}
    Olive Caravan: {delivery_fee: 129, minutes: 30, rating: 4.6}
