from datetime import date, datetime

import pytest

from knowu_env.world.records.contacts import Contact
from knowu_env.world.records.wallet import Bill
from tests.support.phones import Hands, bare_world

MIRA = Contact(id="mira", name="Mira Okafor", phone="(415) 555-0111")


@pytest.mark.parametrize(
    ("query", "is_found"), [("mira", True), ("555-01", True), ("Room 5", False)]
)
def test_a_payee_is_found_by_name_or_number_but_not_by_a_digit_among_words(query, is_found):
    hands = Hands(bare_world(MIRA))
    hands.open("Wallet")
    hands.tap("Send")
    hands.fill("Name or phone number", query)
    assert (MIRA.name in hands.labels()) == is_found


def test_paid_bills_are_listed_by_when_they_were_paid():
    late, prompt = (
        Bill(payee=payee, subject="May", amount=100, due=date(2025, 5, due), paid=paid)
        for payee, due, paid in [
            ("Waterworks", 1, datetime(2025, 5, 9)),
            ("Gasworks", 5, datetime(2025, 5, 4)),
        ]
    )
    hands = Hands(bare_world(late, prompt))
    hands.open("Wallet")
    hands.tap("Bills")
    assert [x for x in hands.labels() if x.endswith("works")] == ["Waterworks", "Gasworks"]
