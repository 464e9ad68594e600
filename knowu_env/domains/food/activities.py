"""Meals and drinks."""

from collections.abc import Iterator
from datetime import timedelta

from knowu_env.domains.common.evenings import DINNERS_IN_COMPANY
from knowu_env.domains.common.places import address_of
from knowu_env.domains.common.text import phrases
from knowu_env.errors import InvalidInput
from knowu_env.i18n import joined, phrase
from knowu_env.life import FRIDAY, WORKDAYS, Occasion, When, activity
from knowu_env.people.events import Event
from knowu_env.people.profile import Profile
from knowu_env.world import menu
from knowu_env.world.formats import money
from knowu_env.world.records.food import Order

OPTION_FACTS = {menu.SPICE: "spice_level", menu.SIZE: "drink_size", menu.SWEETNESS: "sweetness"}

_CHECKOUT = ("food_app", "payment_method")
_MEAL = (*_CHECKOUT, "spice_level", "diet", "allergies")
_DINNER = (*_MEAL, "favourite_restaurant", "dinner_address", "order_remark")
_DRINK = (
    *_CHECKOUT,
    "diet",
    "allergies",
    "usual_drink",
    "drink_size",
    "sweetness",
    "delivery_address",
)
_NOT_FRIDAY = [day for day in range(7) if day != FRIDAY]


def _is_catered_for(profile: Profile) -> bool:
    allergies = profile.facts.get("allergies", ())
    assert isinstance(allergies, tuple)
    return menu.caters_for(str(profile.facts.get("diet", menu.DIETS[-1])), allergies)


@activity(
    "lunch_order", When(4, "11:45", "12:45"), (*_MEAL, "delivery_address"), who=_is_catered_for
)
def lunch_order(lunch: Occasion) -> Iterator[Event]:
    restaurant = lunch.pick(menu.shared_meal_places())
    yield _order(lunch, _meal(lunch, restaurant), lunch["delivery_address"])


@activity(
    "dinner_order",
    When(4, "18:25", "19:30", "home", _NOT_FRIDAY),
    _DINNER,
    who=_is_catered_for,
    share=0.3,
    gives_way_to=DINNERS_IN_COMPANY,
)
def dinner_order(dinner: Occasion) -> Iterator[Event]:
    yield _order(dinner, _meal(dinner, dinner["favourite_restaurant"]), dinner["dinner_address"])


@activity("drink_order", When(4, "13:30", "14:50"), _DRINK, share=0.3)
def drink_order(drink: Occasion) -> Iterator[Event]:
    yield _order(drink, menu.dishes()[drink["usual_drink"]], drink["delivery_address"])


@activity(
    "friday_takeaway",
    When(7, "18:20", "18:50", "home", WORKDAYS[FRIDAY:]),
    _DINNER,
    who=_is_catered_for,
    habit=True,
    gives_way_to=DINNERS_IN_COMPANY,
)
def friday_takeaway(evening: Occasion) -> Iterator[Event]:
    yield evening.event("trigger")
    if evening.acts:
        dish = _meal(evening, evening["favourite_restaurant"])
        yield _order(evening, dish, evening["dinner_address"], after=4)


def _meal(occasion: Occasion, restaurant: str) -> menu.Dish:
    """As free a dish as their diet allows, so that a few of them show where it ends."""
    meals = menu.restaurants()[restaurant].meals_for(occasion["diet"], occasion["allergies"])
    if not meals:
        raise InvalidInput(
            f"{restaurant} has no meal for the diet and allergies of {occasion.profile.name}. "
            "Take an allergy out of the profile, or leave out the jobs and habits that order meals."
        )
    freest = max(menu.DIETS.index(each.diet) for each in meals)
    likeliest = [each for each in meals if menu.DIETS.index(each.diet) == freest]
    return occasion.rng.choice(likeliest * 3 + meals)


def _order(occasion: Occasion, dish: menu.Dish, address: str, after: int = 0) -> Event:
    app, chosen, words = occasion["food_app"], occasion.chosen, phrases("food")
    line = dish.line({group: chosen.get(name, "") for group, name in OPTION_FACTS.items()})
    remarks = [chosen.get("order_remark"), words["diets"].get(chosen.get("diet"))]
    remarks += [words["allergy"].format(joined(" and ", x)) for x in [chosen.get("allergies")] if x]
    order = Order(
        app=app,
        restaurant=dish.restaurant,
        lines=(line,),
        delivery_fee=menu.listings(app)[dish.restaurant].delivery_fee,
        address=address_of(occasion.profile, address),
        payment=occasion["payment_method"],
        remark=joined(". ", filter(None, remarks)),
        time=occasion.time + timedelta(minutes=after),
        status="Delivered" if occasion.age > timedelta(hours=1) else "Preparing",
    )
    return occasion.event(
        "ordered",
        order,
        after=after,
        dish=phrase("{a} ({b})", a=dish.name, b=joined(", ", (x for _, x in line.options))),
        order=order,
        total=money(order.total),
        remark=phrase(" “{remark}”", remark=order.remark) if order.remark else "",
    )
