from dataclasses import replace
from datetime import date

import pytest

from knowu_env.screens.contacts.birthdays import read_birthday, write_birthday
from knowu_env.world.records.contacts import UNKNOWN_YEAR, BlockedNumber, Call, Contact
from knowu_env.world.records.messages import Message
from tests.support.phones import NOW, Hands, bare_world

MIRA = Contact(
    id="mira",
    name="Mira Okafor",
    phone="(415) 555-0111",
    email="mira@post.example",
    birthday=date(1991, 6, 2),
    label="Friends",
)
EMILE = Contact(id="emile", name="Émile Roy", phone="(415) 555-0112", company="Roy Plumbing")
ZOE = Contact(id="zoe", name="zoe Hart", label="Family", starred=True)


@pytest.fixture
def hands():
    hands = Hands(bare_world(MIRA, ZOE, EMILE))
    hands.open("Contacts")
    return hands


def listed(hands):
    return [label for label in hands.labels() if label in (MIRA.name, EMILE.name, ZOE.name)]


def test_the_list_is_alphabetical_below_the_favorites(hands):
    assert listed(hands) == [ZOE.name, EMILE.name, MIRA.name, ZOE.name]


def test_chips_filter_the_list(hands):
    hands.tap("Family")
    assert listed(hands) == [ZOE.name]
    hands.tap("All", MIRA.name, "Add to favorites", "Back", "Favorites")
    assert listed(hands) == [MIRA.name, ZOE.name]


@pytest.mark.parametrize("query", ["roy emile", "PLUMB", "+1 415 555 0112", "5550112"])
def test_search_finds_a_contact_by_any_detail(hands, query):
    hands.tap("Search contacts")
    hands.type(query)
    assert listed(hands) == [EMILE.name]


def test_a_new_contact_is_one_record_with_all_that_was_entered(hands):
    texts = {
        "name": "Ines Park",
        "phone": "555-0150",
        "email": "ines@post.example",
        "company": "Park Dental",
        "note": "Second floor\nRing twice",
    }
    hands.tap("Create contact")
    for key, text in texts.items():
        hands.fill(key.title(), f"{text} ")
    hands.fill("Birthday", "1988-02-29")
    hands.tap("Services", "Save")
    (change,) = hands.world.journal
    assert replace(change.after, id="") == Contact(
        **texts, birthday=date(1988, 2, 29), label="Services"
    )
    assert {"Ines Park", "Edit contact"} <= set(hands.labels())


@pytest.mark.parametrize(
    ("field", "text"),
    [("Name", " "), ("Phone", "²³٣"), ("Email", "mira@post"), ("Birthday", "February 30")],
)
def test_a_bad_field_is_explained_and_not_saved(hands, field, text):
    hands.tap(MIRA.name, "Edit contact")
    hands.fill(field, text)
    hands.tap("Save")
    assert any(label.startswith("Enter a") for label in hands.labels())
    assert hands.world.journal == []


def test_an_edit_changes_only_its_field(hands):
    hands.tap(MIRA.name, "Edit contact", "Pick a date")
    hands.pick_date(date(1991, 7, 4), MIRA.birthday)
    hands.tap("Save")
    assert hands.world.get(Contact, "mira") == replace(MIRA, birthday=date(1991, 7, 4))


def test_leaving_the_form_asks_only_after_a_change(hands):
    hands.tap(MIRA.name, "Edit contact", "Close", "Edit contact", "Work")
    hands.back()
    hands.tap("Discard")
    assert "Contact info" in hands.labels()
    assert hands.world.journal == []


def test_a_deleted_contact_comes_back_on_undo(hands):
    hands.tap(MIRA.name, "More options", "Delete", "Delete")
    assert listed(hands) == [ZOE.name, EMILE.name, ZOE.name]
    hands.tap("Undo")
    assert hands.world.get(Contact, "mira") == MIRA


def test_a_call_is_one_record_and_shows_among_the_recent_ones(hands):
    hands.tap(EMILE.name, "Call", "Call", "Mute", "Speaker")
    assert "00:04" in hands.labels()
    hands.tap("End call")
    assert [change.after for change in hands.world.journal] == [hands.world.one(Call)]
    assert "Outgoing" in hands.labels()


def test_a_contact_without_a_number_cannot_be_called(hands):
    hands.tap(ZOE.name, "Call", "Call", "Text")
    assert "Edit contact" in hands.labels()
    assert hands.world.journal == []


def test_sharing_texts_the_chosen_details(hands):
    hands.tap(MIRA.name, "More options", "Share")
    hands.switch("Email", False)
    hands.tap("Share by text message", EMILE.name, "Send")
    message = hands.world.one(Message)
    assert (message.number, message.text) == (EMILE.phone, "Mira Okafor\nPhone: (415) 555-0111")


def test_a_contact_can_be_blocked_and_unblocked(hands):
    hands.long_press(MIRA.name)
    hands.tap("Block", "Block")
    assert hands.world.one(BlockedNumber).number == MIRA.phone
    hands.tap(MIRA.name, "More options", "Unblock")
    assert hands.world.all(BlockedNumber) == []


@pytest.mark.parametrize(
    ("text", "birthday"),
    [
        ("3/4/1990", date(1990, 3, 4)),
        ("Sept. 4th, 1990", date(1990, 9, 4)),
        ("4 march 1990", date(1990, 3, 4)),
        ("Feb 29", date(UNKNOWN_YEAR, 2, 29)),
        ("Smarch 4", None),
        ("13/4", None),
        ("0001-01-01", None),
    ],
)
def test_birthdays_are_read_as_people_write_them(text, birthday):
    assert read_birthday(text) == birthday
    assert read_birthday(write_birthday(birthday)) == birthday


def test_a_missed_call_shows_as_missed():
    hands = Hands(
        bare_world(EMILE, Call(number=EMILE.phone, time=NOW, outgoing=False, missed=True))
    )
    hands.open("Contacts")
    hands.tap(EMILE.name)
    assert "Missed" in hands.labels() and "Incoming" not in hands.labels()
