reviewers: [Ana P., Theo G., Mina L., Rob C., Ife O., Sven H., Lola D., Kit W., Raj M., Edie F.]
reviews:
  - {stars: 5, text: "My second thing from {brand}, and just as good as the first."}
  - {stars: 5, text: Exactly as described. It came a day early.}
  - {stars: 5, text: Bought it as a present and then ordered another for myself.}
  - {stars: 5, text: "I compared several, and {brand} was the best for the money."}
  - {stars: 4, text: "Good quality, but far too much packaging."}
  - {stars: 4, text: Does the job. I have seen it a little cheaper elsewhere.}
  - {stars: 4, text: "{brand} answered my question within the hour."}
  - {stars: 3, text: "Fine, though not quite like the picture."}
  - {stars: 2, text: The box was crushed and the replacement took a week.}
help:
  Where is my parcel?: Open the order to see its courier and the day that it should arrive.
  Can I cancel an order?: Yes, while it is being packed. Open the order and choose Cancel order.
  How do I return something?: Open a delivered order and choose Return. The courier collects it.
  What does shipping cost?: Each courier charges one fee for the whole order. Faster ones cost more.
  Can I leave the courier a note?: Yes, at checkout. It is printed on the parcel's label.
