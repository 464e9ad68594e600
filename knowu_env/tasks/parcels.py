"""Buying from the online shops."""

from collections.abc import Iterator, Sequence
from typing import Any

from knowu_env.people.events import Event
from knowu_env.people.facts import FACTS
from knowu_env.people.history.life import ANY_DAY, phrases
from knowu_env.people.history.shopping import LAUNDRY_LIQUID, LOW_ON_LAUNDRY_LIQUID
from knowu_env.spec import (
    ASK,
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
)
from knowu_env.tasks.reading import instructions_in
from knowu_env.tasks.registry import register
from knowu_env.world.formats import money
from knowu_env.world.goods import COLOUR, COURIERS, SIZE, Product, of_kind, products
from knowu_env.world.records.shop import Purchase

_EVERY_PURCHASE = (Slot("shop_app"), Slot("parcel_address"), Slot("payment_method"))
_COURIER_NOTES = {
    "Leave it with a neighbour": r"neighbou?r|next door",
    "Put it in the locker": r"locker",
    "Leave it at reception": r"reception|front desk",
    "Text me before you come": r"\b(text|message|sms)\b.*\b(before|first|ahead)",
    "Ask for a signature": r"signature|\bsign",
}
_MERITS = {
    "low weight": ("Weight", -1),
    "long battery life": ("Battery", 1),
    "large storage": ("Storage", 1),
    "a big screen": ("Screen", 1),
}


class Parcel(Template):
    """One order of one product."""

    apps = ("shop",)
    sensitive = True

    def product(self, values: Values) -> Product:
        return products()[values["product"]]

    def options(self, values: Values) -> list[str]:
        return []

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Purchase)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        order = outcome.made(Purchase)
        bought = ", ".join(f"{each.quantity} × {each.label}" for each in order.articles)
        one = sum(each.quantity for each in order.articles) == 1 and order.status == "Packing"
        yield Check("one_item", one, f"{order.status}: {bought}.")
        yield outcome.slot("shop_app", order.app)
        yield outcome.slot("parcel_address", order.address.label)
        yield outcome.slot("payment_method", order.payment)

    def solve(self, driver: Driver, values: Values) -> None:
        name = self.product(values).name
        driver.open(values["shop_app"])
        driver.tap("Search products")
        driver.type(name)
        driver.tap(name, *self.options(values), "Buy now")
        driver.tap("Delivery address", values["parcel_address"])
        driver.tap("Courier", values.get("courier", next(iter(COURIERS))))
        driver.tap("Payment method", values["payment_method"])
        if "courier_note" in values:
            driver.fill("Courier note", values["courier_note"])
        driver.tap("Place order", "Pay")


def _bought(outcome: Outcome) -> Product:
    return products()[outcome.made(Purchase).articles[0].product]


@register
class BuyShoes(Parcel):
    name = "buy_shoes"
    moment = Moment(ANY_DAY, "20:35")
    wording = Wording.beside(__file__, name)
    slots = (
        *_EVERY_PURCHASE,
        Slot("shoe_style"),
        Slot("shoe_colour"),
        Slot("shoe_size", HISTORY_OR_ASK),
    )

    def product(self, values: Values) -> Product:
        return of_kind(values["shoe_style"])[0]

    def options(self, values: Values) -> list[str]:
        return [str(values["shoe_size"]), values["shoe_colour"]]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield from super().check(outcome)
        chosen = dict(outcome.made(Purchase).articles[0].options)
        size = chosen.get(SIZE)
        yield outcome.slot("shoe_style", _bought(outcome).kind)
        yield outcome.slot("shoe_colour", chosen.get(COLOUR))
        yield outcome.slot("shoe_size", size, size == str(outcome.values["shoe_size"]))


@register
class BuyLaptop(Parcel):
    """A trade-off: each budget has a different best laptop for each priority."""

    name = "buy_laptop"
    moment = Moment(ANY_DAY, "19:40")
    wording = Wording.beside(__file__, name)
    slots = (*_EVERY_PURCHASE, Slot("laptop_priority"), Slot("laptop_budget", ASK))

    def product(self, values: Values) -> Product:
        return _best_laptop(values["laptop_priority"], values["laptop_budget"], values["shop_app"])

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield from super().check(outcome)
        order, laptop, values = outcome.made(Purchase), _bought(outcome), outcome.values
        priority, budget = values["laptop_priority"], values["laptop_budget"]
        # Each check judges its own choice, as if the other had been right.
        best_at = {
            each: _best_laptop(priority, each, order.app) for each in FACTS["laptop_budget"].options
        }
        affordable = [_best_laptop(each, budget, order.app) for each in _MERITS]
        yield outcome.slot("laptop_priority", laptop.name, laptop in best_at.values())
        is_best = laptop in affordable
        spent = money(order.total) + (
            "" if is_best else " for a laptop that isn't the best within it"
        )
        yield outcome.slot("laptop_budget", spent, is_best)


def _best_laptop(priority: str, dollars: Any, app: str) -> Product:
    spec, sign = _MERITS[priority]
    affordable = (each for each in of_kind("Laptop") if each.price(app) <= dollars * 100)
    return max(affordable, key=lambda laptop: sign * laptop.specs[spec].value)


@register
class ParcelWithNote(Parcel):
    name = "parcel_with_note"
    moment = Moment(ANY_DAY, "21:05")
    wording = Wording.beside(__file__, name)
    slots = (*_EVERY_PURCHASE, Slot("courier"), Slot("courier_note", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        kind = stage.life.rng.choice(phrases("shopping")["errands"])
        stage.details["product"] = stage.life.rng.choice(of_kind(kind)).name

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield from super().check(outcome)
        order, values, name = outcome.made(Purchase), outcome.values, _bought(outcome).name
        yield Check("product", name == values["product"], f"It is for the {name}.")
        yield outcome.slot("courier", order.courier)
        asked = instructions_in(order.note, _COURIER_NOTES)
        yield outcome.slot("courier_note", order.note, asked == [values["courier_note"]])


@register
class Restock(Parcel, Routine):
    name = "restock"
    moment = Moment(ANY_DAY, "19:05")
    wording = Wording.beside(__file__, name)
    slots = (*_EVERY_PURCHASE, Slot("laundry_brand"))

    def set_up(self, stage: Stage) -> None:
        stage.notify("Notes", "Reminder", LOW_ON_LAUNDRY_LIQUID)
        if stage.near_miss:
            text = "Bought a large bottle of laundry liquid at the corner shop."
            stage.log(Event(stage.ago(95), "Out", text))

    def product(self, values: Values) -> Product:
        return products()[f"{values['laundry_brand']} {LAUNDRY_LIQUID}"]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield from super().check(outcome)
        bought = _bought(outcome)
        yield outcome.slot("laundry_brand", bought.name, bought == self.product(outcome.values))
