reviewers: [Jo R., Min K., Tariq B., Elsa W., Dev P., Noor A., Cal M., Yuki T., Bea L., Omar S.]
reviews:
  - {stars: 5, text: "Loved the {dish}. Even better than the picture."}
  - {stars: 5, text: Arrived early and carefully packed.}
  - {stars: 5, text: "Ordered the {dish} for the whole office. No complaints."}
  - {stars: 5, text: They read my remark and got everything right.}
  - {stars: 4, text: "Good {dish}, though the portion could be bigger."}
  - {stars: 4, text: Fair prices for this part of town.}
  - {stars: 4, text: "I liked the {dish}. The courier had trouble finding the door."}
  - {stars: 3, text: Twenty minutes late on a rainy evening.}
  - {stars: 3, text: "Nothing wrong with the {dish}, but the lid had come loose."}
help:
  Where is my order?: Open it from your list of orders to see when it should arrive.
  Can I cancel an order?: Yes, while it is being prepared. Open the order and choose Cancel order.
  Can I change an order?: Not once it is placed. Cancel it and order again.
  When do I get a refund?: A cancelled order is refunded the way that you paid, within three days.
  I have an allergy: Each dish's page lists its allergens. A remark can't remove one from a recipe.
  Is there a minimum order?: No. Each restaurant charges one delivery fee, whatever you order.
