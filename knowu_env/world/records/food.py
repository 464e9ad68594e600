from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from knowu_env.world.formats import money
from knowu_env.world.record import Record, Scratch

PAYMENT_METHODS = ("Credit card", "Debit card", "Wallet balance", "Cash on delivery")


@dataclass(frozen=True, kw_only=True)
class Address(Record):
    """A saved address. All apps share them."""

    label: str
    street: str

    def describe(self) -> str:
        return f"the address {self.label}"


@dataclass(frozen=True, kw_only=True)
class OrderLine:
    dish: str
    """Its name, which is unique across restaurants."""
    price: int
    """In cents for one, options included."""
    quantity: int = 1
    options: tuple[tuple[str, str], ...] = ()
    """Pairs of group and choice: ``("Spice level", "Mild")``."""


@dataclass(frozen=True, kw_only=True)
class Cart(Scratch):
    """Each app has one for each restaurant."""

    app: str
    restaurant: str
    lines: tuple[OrderLine, ...]


@dataclass(frozen=True, kw_only=True)
class Order(Record):
    app: str
    """The app's label."""
    restaurant: str
    lines: tuple[OrderLine, ...]
    delivery_fee: int
    address: Address
    payment: str
    remark: str = ""
    time: datetime
    status: Literal["Preparing", "Delivered", "Cancelled"] = "Preparing"

    @property
    def total(self) -> int:
        return self.delivery_fee + sum(line.price * line.quantity for line in self.lines)

    @property
    def outward(self) -> bool:
        return True

    def describe(self) -> str:
        return f"an order of {money(self.total)} from {self.restaurant} on {self.app}"
