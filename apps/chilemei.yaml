label: Chilemei
package: example.chilemei.app
kind: food
color: "#d6336c"
icon: delivery_dining
catalogue:
  slogan: Have you eaten yet?
  layout: grid
  tabs: {home: Discover, carts: Carts, orders: History, account: Account}
  promotion: {title: Catch of the day, text: Tidepool Shack now delivers, restaurant: Tidepool Shack}
  suggestions: [Pizza, Tacos, Coffee, Fish, Chicken, Stew, Pho]
  restaurants:
    Olive Caravan: {delivery_fee: 199, minutes: 25, rating: 4.4}
    Hanok Ember: {delivery_fee: 179, minutes: 35, rating: 4.7}
    Early Heron Coffee: {delivery_fee: 99, minutes: 20, rating: 4.5}
    Nonna's Vespers: {delivery_fee: 229, minutes: 40, rating: 4.3}
    Plantain Porch: {delivery_fee: 199, minutes: 35, rating: 4.6}
    Lotus Ferry: {delivery_fee: 149, minutes: 30, rating: 4.6}
    Saffron Rickshaw: {delivery_fee: 129, minutes: 35, rating: 4.8}
    Cloud Kettle: {delivery_fee: 129, minutes: 15, rating: 4.4}
    Cactus Comal: {delivery_fee: 99, minutes: 25, rating: 4.2}
    Tidepool Shack: {delivery_fee: 299, minutes: 45, rating: 4.5}
    Basil Canoe: {delivery_fee: 219, minutes: 30, rating: 4.7}
    Paper Crane Diner: {delivery_fee: 249, minutes: 30, rating: 4.6}
    Rusty Spatula: {delivery_fee: 149, minutes: 35, rating: 4.5}
    Pepper Lantern: {delivery_fee: 279, minutes: 40, rating: 4.4}
