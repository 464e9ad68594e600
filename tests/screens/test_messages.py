from datetime import timedelta

import pytest

from knowu_env.world.formats import number_key
from knowu_env.world.records.contacts import BlockedNumber, Call, Contact
from knowu_env.world.records.messages import Message, MessageDraft
from knowu_env.world.records.system import Notification
from tests.support.phones import NOW, Hands, bare_world

MIRA = Contact(id="mira", name="Mira Okafor", phone="(415) 555-0111")
THEO = Contact(id="theo", name="Théo Brandt", phone="(415) 555-0112")
STRANGER = "(628) 555-0199"
MESSAGES = (
    Message(id="1", number="+1 415 555 0111", text="Lunch soon?", time=NOW - timedelta(days=9)),
    Message(id="2", number=MIRA.phone, text="Yes!", time=NOW - timedelta(days=1), outgoing=True),
    Message(id="3", number="4155550111", text="Door code 4821", time=NOW, read=False),
    Message(id="4", number=STRANGER, text="You won a cruise", time=NOW - timedelta(hours=2)),
    Message(id="5", number="ParcelPost", text="Out for delivery", time=NOW - timedelta(days=3)),
)


@pytest.fixture
def hands():
    hands = Hands(bare_world(MIRA, THEO, *MESSAGES))
    hands.open("Messages")
    return hands


def sent(hands):
    new = hands.world.all(Message)[len(MESSAGES) :]
    return [(number_key(message.number), message.text) for message in new if message.outgoing]


def test_every_spelling_of_a_number_is_one_conversation_in_order(hands):
    assert hands.labels().count("Mira Okafor") == 1
    hands.tap("Mira Okafor")
    story = ["Monday, March 2", "Lunch soon?", "Yesterday", "Yes!", "Today", "Door code 4821"]
    assert sorted(story, key=lambda label: hands.bounds(label)[1]) == story


def test_opening_a_conversation_only_marks_it_read(hands):
    assert "1 unread" in hands.labels()
    hands.tap("Mira Okafor", "Back")
    assert "1 unread" not in hands.labels()
    assert [(change.after.id, change.after.read) for change in hands.world.journal] == [("3", True)]


def test_reading_clears_only_that_conversations_notification():
    notifications = [
        Notification(app="Messages", title="New", text="…", time=NOW, intent=("conversation", each))
        for each in (MIRA.phone, STRANGER)
    ]
    hands = Hands(bare_world(MIRA, *MESSAGES, *notifications))
    hands.open("Messages")
    hands.tap("Mira Okafor")
    assert hands.world.one(Notification).intent[1] == STRANGER


def test_a_conversation_marked_unread_passes_the_filter(hands):
    hands.long_press(STRANGER)
    hands.tap("Mark as unread", "Unread")
    assert STRANGER in hands.labels()
    assert "ParcelPost" not in hands.labels()
    hands.tap("More options", "Mark all as read")
    assert "No conversations" in hands.labels()


@pytest.mark.parametrize(
    ("typed", "row", "key"),
    [("theo", THEO.name, "4155550112"), ("555-0177", "Send to 555-0177", "5550177")],
)
def test_a_new_conversation_sends_one_message(hands, typed, row, key):
    hands.tap("Start chat")
    hands.type(typed)
    hands.tap(row)
    hands.type(" Running late ")
    hands.tap("Send", "Send")
    assert sent(hands) == [(key, "Running late")]
    assert len(hands.world.journal) == 1


def test_words_are_not_a_number_to_send_to(hands):
    hands.tap("Start chat")
    hands.type("nobody ٣٣٣")
    hands.enter()
    assert "No contacts found. Type a name or a phone number." in hands.labels()


def test_a_draft_is_kept_on_back_and_gone_once_sent(hands):
    hands.tap("Start chat", THEO.name)
    hands.type("See you")
    hands.back()
    hands.back()
    assert hands.world.one(MessageDraft).text == "See you"
    hands.tap("Draft: See you", "Send", "Back")
    assert sent(hands) == [("4155550112", "See you")]
    assert hands.world.all(MessageDraft) == []


def test_a_message_found_by_its_words_can_be_forwarded(hands):
    hands.tap("Search messages")
    hands.type("CODE door")
    hands.tap("Door code 4821")
    hands.long_press("Door code 4821")
    hands.tap("Forward", THEO.name)
    assert sent(hands) == []
    hands.tap("Send")
    assert sent(hands) == [("4155550112", "Door code 4821")]


@pytest.mark.parametrize(
    ("taps", "reported"),
    [
        (("Report spam", "Block"), True),
        (("More options", "Block", "Block"), False),
        (("More options", "Block", "Also report spam", "Block"), True),
    ],
)
def test_blocking_puts_one_record_and_nothing_else(hands, taps, reported):
    hands.tap(STRANGER, *taps)
    (change,) = hands.world.journal
    assert (change.after.number, change.after.reported) == (STRANGER, reported)
    assert "Text message" not in hands.labels()


def test_a_number_blocked_by_hand_can_be_reported_and_unblocked(hands):
    hands.tap("More options", "Spam & blocked", "Add a number")
    hands.type("6285550199")
    hands.tap("Block", "Add a number")
    hands.type(STRANGER)
    hands.tap("Block")
    assert "This number is already blocked" in hands.labels()
    hands.tap("Cancel", "6285550199", "More options", "Report spam", "Report")
    assert hands.world.one(BlockedNumber).reported
    hands.tap("Unblock", "Unblock")
    assert hands.world.all(BlockedNumber) == []


def test_deleting_takes_only_what_was_named(hands):
    hands.tap("Mira Okafor", "Yes!", "Delete message", "Delete")
    assert [message.id for message in hands.world.all(Message)] == ["1", "3", "4", "5"]
    hands.tap("More options", "Details", "Delete conversation", "Delete")
    assert [message.id for message in hands.world.all(Message)] == ["4", "5"]
    assert "Start chat" in hands.labels()


def test_a_stranger_who_is_saved_gets_their_name(hands):
    hands.tap(STRANGER, "Add contact")
    hands.fill("Name", "Cruise desk")
    hands.tap("Save")
    assert hands.world.all(Contact)[-1].phone == STRANGER
    assert {"Cruise desk", "You won a cruise"} <= set(hands.labels())
    assert "Report spam" not in hands.labels()


def test_a_strangers_number_can_replace_a_contacts(hands):
    hands.tap(STRANGER, "Add contact")
    hands.fill("Name", "Th")
    hands.tap("Add to an existing contact", THEO.name, "Save")
    (change,) = hands.world.journal
    assert (change.before, change.after.phone) == (THEO, STRANGER)


def test_the_call_button_asks_first(hands):
    hands.tap(STRANGER, "Call")
    assert hands.world.journal == []
    hands.tap("Call", "End call")
    assert hands.world.one(Call).number == STRANGER
    assert "You won a cruise" in hands.labels()


def test_a_sender_without_a_number_takes_no_replies_or_calls(hands):
    hands.tap("ParcelPost")
    assert "This sender doesn't take replies" in hands.labels()
    assert not {"Call", "Send"} & set(hands.labels())
