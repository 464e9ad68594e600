from dataclasses import replace
from datetime import timedelta

import pytest

from knowu_env.phone import Intent
from knowu_env.world import settings
from knowu_env.world.menu import OPTIONS, SIZE, SPICE, SWEETNESS, dishes, listings
from knowu_env.world.records.food import MAX_QUANTITY, Address, Cart, Order
from knowu_env.world.records.wallet import BankCard, Statement
from tests.support.phones import NOW, Hands, bare_world

HOME = Address(id="home", label="Home", street="12 Alder Row")
WORK = Address(id="work", label="Work", street="400 Foundry Street")
NOODLES = dishes()["Pad Thai"].line({SPICE: "Mild"})
PAST = Order(
    id="past",
    app="Tuantuan",
    restaurant="Basil Canoe",
    lines=(NOODLES,),
    delivery_fee=149,
    address=WORK,
    payment="Debit card",
    remark="No cutlery",
    time=NOW - timedelta(days=2),
    status="Delivered",
)
CART = Cart(id="cart", app="Tuantuan", restaurant="Basil Canoe", lines=(NOODLES,))


def opened(*records, app="Tuantuan"):
    hands = Hands(bare_world(HOME, WORK, *records))
    hands.open(app)
    return hands


def search(hands, query):
    hands.tap("Search for food")
    hands.type(query)


def effects(hands):
    changed = (change.after or change.before for change in hands.world.journal)
    return [record for record in changed if not record.scratch]


@pytest.mark.parametrize("app", ["Tuantuan", "Chilemei"])
def test_an_order_keeps_everything_that_was_chosen(app):
    hands = opened(settings.FONT_SCALE.to(130), app=app)
    search(hands, "cold brew")
    hands.tap("Cold Brew", "Large", "No sugar", "More portions", "Add to cart")
    hands.tap("View cart", "Checkout", "Delivery address", "Work", "Payment method", "Debit card")
    hands.fill("Remark", "Ring twice ")
    hands.tap("Place order")
    assert effects(hands) == []
    hands.tap("Pay")
    (order,) = effects(hands)
    assert (order.app, order.address, order.payment) == (app, WORK, "Debit card")
    assert order.lines == (dishes()["Cold Brew"].line({SIZE: "Large", SWEETNESS: "No sugar"}, 2),)
    assert order.total == 1080 + listings(app)["Early Heron Coffee"].delivery_fee
    assert order.remark == "Ring twice"
    assert hands.world.all(Cart) == []
    assert "Preparing" in hands.labels()
    assert hands.world.step <= 20


def test_every_dish_shows_its_allergens_and_options_without_scrolling_at_large_text():
    hands = opened(settings.FONT_SCALE.to(130))
    hands.tap("Search for food")
    for listing in listings("Tuantuan").values():
        for dish in listing.restaurant.dishes:
            hands.fill("Search for food", dish.name)
            hands.tap(dish.name)
            wanted = {choice for group in dish.options for choice in OPTIONS[group]}
            wanted.add(f"Allergens: {', '.join(dish.allergens) or 'none'}")
            assert wanted <= set(hands.labels())
            hands.back()


def test_lists_and_search_do_not_give_allergens_away():
    hands = opened()
    hands.tap("Pepper Lantern")
    assert "Kung Pao Chicken" in hands.labels()
    assert "peanut" not in " ".join(hands.labels())
    hands.back()
    search(hands, "peanuts")
    assert "No restaurants or dishes found" in hands.labels()


@pytest.mark.parametrize(("query", "fits"), [("pork", "anything"), ("Vegan", "vegan")])
def test_search_understands_diets(query, fits):
    hands = opened()
    search(hands, query)
    assert {dishes()[label].diet for label in hands.labels() if label in dishes()} == {fits}


def test_an_app_finds_only_its_own_restaurants():
    for app, found in (("Tuantuan", False), ("Chilemei", True)):
        hands = opened(app=app)
        search(hands, "jerk")
        assert ("Jerk Chicken" in hands.labels()) == found


def test_restaurants_can_be_sorted_and_filtered():
    hands = opened()
    hands.tap("Recommended", "Fastest")
    assert hands.bounds("Early Heron Coffee")[1] < hands.bounds("Cloud Kettle")[1]
    hands.tap("Sichuan", "Under 30 min")
    assert "No restaurants match" in hands.labels()
    hands.tap("Clear filters")
    assert "Cloud Kettle" in hands.labels()


def test_a_dish_needs_its_options():
    hands = opened()
    hands.tap("Pepper Lantern", "Mapo Tofu", "Add to cart")
    assert "Choose a spice level" in hands.labels()
    assert not any(element.checked for element in hands.elements())
    assert hands.world.journal == []


def test_the_same_dish_shares_a_line_only_with_the_same_options():
    hands = opened(CART)
    hands.tap("Basil Canoe", "Pad Thai", "Mild", "Add to cart", "Pad Thai", "Hot", "Add to cart")
    assert [line.quantity for line in hands.world.one(Cart).lines] == [2, 1]


def test_a_quantity_stops_at_the_limit():
    full = CART.with_quantity(NOODLES, MAX_QUANTITY)
    hands = opened(full)
    hands.tap("Basil Canoe", "Pad Thai", "Mild", "Add to cart")
    assert hands.world.one(Cart) == full


def test_a_cart_can_be_changed_emptied_and_cleared():
    hands = opened(CART)
    hands.tap("Cart", "Basil Canoe", "More Pad Thai (Mild)")
    assert hands.world.one(Cart).lines[0].quantity == 2
    hands.tap("Remove Pad Thai (Mild)")
    assert "Your cart is empty" in hands.labels()
    hands.tap("Undo", "Fewer Pad Thai (Mild)")
    assert hands.world.one(Cart) == CART
    hands.tap("Clear cart", "Clear")
    assert hands.world.all(Cart) == []


def test_checkout_needs_an_address_and_a_payment_method_whatever_was_used_before():
    hands = opened(CART, PAST)
    hands.tap("Cart", "Basil Canoe", "Checkout", "Place order")
    assert "Choose a delivery address" in hands.labels()
    hands.tap("Delivery address", "Home", "Place order")
    assert "Choose a payment method" in hands.labels()
    hands.tap("Payment method", "Credit card", "Place order", "Cancel")
    assert hands.world.journal == []


def test_ordering_again_only_fills_the_cart():
    hands = opened(PAST)
    hands.tap("Orders", "Mon, Mar 9, 09:41")
    assert {"No cutlery", "Mild", "$14.99"} <= set(hands.labels())
    assert "Cancel order" not in hands.labels()
    hands.tap("Order again")
    assert hands.world.one(Cart).lines == PAST.lines
    assert effects(hands) == []


def test_an_order_can_be_cancelled_while_it_is_prepared():
    hands = opened(replace(PAST, status="Preparing"))
    hands.tap("Orders", "Basil Canoe", "Cancel order", "Yes, cancel it")
    assert effects(hands) == [replace(PAST, status="Cancelled")]


def test_an_app_shows_only_its_own_orders_and_carts():
    hands = opened(CART, PAST, app="Chilemei")
    hands.tap("Carts")
    assert "Your cart is empty" in hands.labels()
    hands.tap("History")
    assert "No orders" in hands.labels()
    hands.device.phone.run(Intent("view_order", PAST.id))
    assert "This order is on Tuantuan" in hands.labels()


def test_a_new_address_needs_a_label_of_its_own_and_a_street():
    hands = opened()
    hands.tap("Me", "Saved addresses", "Add address")
    hands.type("home")
    hands.tap("Save")
    assert {"Another address has this label", "Enter a street address"} <= set(hands.labels())
    hands.fill("Label", "Gym")
    hands.fill("Street address", "9 Quay Lane")
    hands.tap("Save")
    assert [(each.label, each.street) for each in effects(hands)] == [("Gym", "9 Quay Lane")]


def test_an_address_can_be_edited_and_deleted():
    hands = opened()
    hands.tap("Me", "Saved addresses", "Work")
    hands.fill("Street address", "1 Mill Yard")
    hands.tap("Save", "Delete Home", "Delete")
    assert hands.world.all(Address) == [replace(WORK, street="1 Mill Yard")]


@pytest.mark.parametrize(
    ("payment", "why"),
    [
        ("Debit card", "Your debit card is frozen"),
        ("Wallet balance", "Your Wallet balance is too low"),
    ],
)
def test_what_the_wallet_cannot_pay_is_not_ordered(payment, why):
    card = BankCard(
        id="Debit card", bank="Millbrook", last_digits="4417", expires="08/28", frozen=True
    )
    hands = opened(CART, card, Statement(balance=500, time=NOW))
    hands.tap("Cart", "Basil Canoe", "Checkout", "Delivery address", "Home")
    hands.tap("Payment method", payment, "Place order")
    assert why in hands.labels() and "Pay" not in hands.labels()
