from datetime import datetime

import pytest

from knowu_env.world.ledger import balance
from knowu_env.world.records.travel import Ride
from knowu_env.world.records.wallet import BankCard, Statement
from tests.support.phones import Hands, bare_world

FROZEN = BankCard(
    id="Debit card", bank="Millbrook", last_digits="4417", expires="08/28", frozen=True
)


def booking(payment, cents):
    hands = Hands(bare_world(FROZEN, Statement(balance=cents, time=datetime.min)))
    hands.open("Tuktoo")
    hands.tap("Where to?")
    hands.type("Coach Station")
    hands.tap("Coach Station", "Electric", "Credit card", payment, "Book ride")
    return hands


@pytest.mark.parametrize(
    ("payment", "why"),
    [
        ("Debit card", "Your debit card is frozen"),
        ("Wallet balance", "Your Wallet balance is too low"),
    ],
)
def test_what_the_wallet_cannot_pay_is_not_booked(payment, why):
    labels = booking(payment, 100).labels()
    assert why in labels and "Confirm" not in labels


def test_a_ride_is_charged_until_it_is_cancelled():
    hands = booking("Wallet balance", 50_000)
    hands.tap("Confirm")
    assert balance(hands.world) == 50_000 - hands.world.one(Ride).fare < 50_000
    hands.tap("Cancel ride", "Yes, cancel")
    assert balance(hands.world) == 50_000


@pytest.mark.parametrize(("payment", "is_listed"), [("Wallet balance", True), ("Cash", False)])
def test_wallet_lists_the_rides_that_it_paid_for(payment, is_listed):
    hands = booking(payment, 50_000)
    hands.tap("Confirm")
    hands.open("Wallet")
    assert ("Tuktoo" in hands.labels()) == is_listed
