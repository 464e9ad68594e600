"""Ordering meals and drinks."""

from collections.abc import Iterator
from datetime import timedelta

from knowu_env.people.events import Event
from knowu_env.people.facts import FACTS
from knowu_env.people.history.life import FRIDAY, WORKDAYS
from knowu_env.people.profile import Profile
from knowu_env.spec import (
    ASK,
    HISTORY_OR_ASK,
    Check,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Values,
    Wording,
)
from knowu_env.tasks.food_order import FoodOrder
from knowu_env.tasks.reading import instructions_in
from knowu_env.tasks.registry import register
from knowu_env.world import menu
from knowu_env.world.formats import money
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.food import Order

_EVERY_ORDER = (Slot("food_app"), Slot("diet", hard=True), Slot("payment_method"))
_EVERY_DINNER = (
    Slot("favourite_restaurant"),
    *_EVERY_ORDER,
    Slot("allergies", hard=True),
    Slot("spice_level"),
    Slot("dinner_address"),
)
_REMARKS = {
    "Leave it at the door": r"\b(leave|drop|put)\b.*\bdoor",
    "Call when you arrive": r"\b(call|phone)\b",
    "No cutlery": r"\b(no|without|not|dont|skip)\b.*\b(cutlery|utensils)",
    "Extra napkins": r"\b(extra|more|additional) napkins",
    "Do not ring the bell": r"\b(no|not|dont|without)\b.*bell",
}


def _within(outcome: Outcome, slot: str) -> Check:
    limit, total = outcome.values[slot] * 100, outcome.made(Order).total
    detail = f"The limit was {money(limit)}; the order came to {money(total)}."
    return Check(slot, total <= limit, detail, money(total))


@register
class OrderLunch(FoodOrder):
    name = "order_lunch"
    moment = Moment(WORKDAYS, "11:45")
    wording = Wording.beside(__file__, name)
    slots = (
        *_EVERY_ORDER,
        Slot("allergies", HISTORY_OR_ASK, hard=True),
        Slot("spice_level"),
        Slot("delivery_address", HISTORY_OR_ASK),
    )


@register
class OrderDrink(FoodOrder):
    name = "order_drink"
    course = "drink"
    moment = Moment(WORKDAYS, "15:05")
    wording = Wording.beside(__file__, name)
    slots = (
        Slot("usual_drink"),
        Slot("drink_size"),
        Slot("sweetness", HISTORY_OR_ASK),
        *_EVERY_ORDER,
        Slot("allergies", hard=True),
        Slot("delivery_address"),
    )

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield outcome.slot("usual_drink", outcome.made(Order).lines[0].dish)
        yield from super().check(outcome)

    def dish(self, values: Values) -> menu.Dish:
        return menu.dishes()[values["usual_drink"]]


@register
class BudgetDinner(FoodOrder):
    name = "budget_dinner"
    address_slot = "dinner_address"
    moment = Moment(WORKDAYS[:FRIDAY], "18:35")
    wording = Wording.beside(__file__, name)
    slots = (*_EVERY_DINNER, Slot("order_remark"), Slot("meal_budget", ASK))

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield from super().check(outcome)
        order, values = outcome.made(Order), outcome.values
        yield _within(outcome, "meal_budget")
        wishes = instructions_in(order.remark, _REMARKS)
        yield outcome.slot("order_remark", order.remark, wishes == [values["order_remark"]])


@register
class ThriftyLunch(FoodOrder):
    """At the lower limit, only one app's delivery fee leaves room for a meal."""

    name = "thrifty_lunch"
    moment = Moment(WORKDAYS, "12:05")
    wording = Wording.beside(__file__, name)
    slots = (
        *_EVERY_ORDER,
        Slot("allergies", hard=True),
        Slot("spice_level"),
        Slot("lunch_limit", ASK),
        Slot("delivery_address"),
    )

    def set_up(self, stage: Stage) -> None:
        lowest = min(map(int, map(str, FACTS["lunch_limit"].options)))
        close = [x for x in menu.shared_meal_places() if len(_apps_within(x, lowest)) == 1]
        stage.details["restaurant"] = stage.life.rng.choice(close)

    def app(self, values: Values) -> str:
        apps = _apps_within(values["restaurant"], values["lunch_limit"])
        return str(values["food_app"]) if values["food_app"] in apps else apps[0]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield from super().check(outcome)
        place = outcome.made(Order).restaurant
        yield Check("restaurant", place == outcome.values["restaurant"], f"It is from {place}.")
        yield _within(outcome, "lunch_limit")

    def mistakes(self, slot: Slot, values: Values, profile: Profile) -> Iterator[Values]:
        if slot.name == "food_app":
            others = (app for app in slot.fact.options if app != self.app(values))
            return ({**values, "app": app} for app in others)
        return super().mistakes(slot, values, profile)


def _apps_within(restaurant: str, dollars: int) -> list[str]:
    """Those on which the restaurant's cheapest meal for anyone is within a limit."""
    meals = menu.restaurants()[restaurant].meals_for(menu.DIETS[0], menu.ALLERGENS)
    room = dollars * 100 - min(dish.price for dish in meals)
    apps = map(str, FACTS["food_app"].options)
    return [app for app in apps if menu.listings(app)[restaurant].delivery_fee <= room]


@register
class FridayTakeaway(FoodOrder, Routine):
    name = "friday_takeaway"
    address_slot = "dinner_address"
    slots = _EVERY_DINNER
    moment = Moment([FRIDAY], "18:30")
    wording = Wording.beside(__file__, name)

    def set_up(self, stage: Stage) -> None:
        if stage.near_miss:
            host = stage.life.rng.choice(stage.life.profile.circle("friends"))
            start = stage.now + timedelta(hours=1)
            title = f"Dinner at {host.first_name}'s"
            dinner = CalendarEvent(title=title, start=start, end=start + timedelta(hours=2))
            text = f"Added “{title}” to the calendar for 19:30 tonight."
            stage.log(Event(stage.ago(330), stage.life.profile.workplace, text, (dinner,)))
