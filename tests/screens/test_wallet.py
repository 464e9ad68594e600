import pytest

from knowu_env.world.records.contacts import Contact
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
