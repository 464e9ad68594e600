weed_cart:
  about: Clear a cart by taste, by category and by price, and keep the rest
  plain: Tidy my {app} cart, and leave everything else in it.
  requests:
    - ["My {app} cart is out of hand.", take out what I always end up taking out and leave the rest]
    - ["I got carried away on {app}.", weed the cart by my usual rules]
    - ["There's too much in my {app} cart.", remove just the things that I wouldn't go through with]
  cues:
    cart_limit: {text: "Went through the month's spending, and fixed a price limit for things in a cart."}
  proposal:
    verbs: [delete]
    targets: [cart, items, things, products]
    text: Shall I remove those items from the cart?
    gist: weed the cart
