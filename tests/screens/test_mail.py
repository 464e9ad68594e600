from dataclasses import replace
from datetime import timedelta

import pytest

from knowu_env.phone import Intent
from knowu_env.world.records.contacts import Contact
from knowu_env.world.records.files import File, Folder
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.system import Notification
from tests.support.phones import NOW, Hands, bare_world

BUDGET = Mail(
    id="budget",
    sender="ben@work.example",
    sender_name="Ben Ito",
    to=("ada@post.example", "cleo@work.example"),
    cc=("dev@work.example",),
    subject="Budget",
    body="The figures are attached.",
    time=NOW - timedelta(hours=1),
    attachments=("budget.pdf",),
    read=False,
)
PRIZE = Mail(
    id="prize",
    sender="win@lucky.example",
    sender_name="Lucky Draw",
    to=("ada@post.example",),
    subject="You won",
    body="Claim your prize.",
    time=NOW - timedelta(days=2),
)
RECORDS = (
    BUDGET,
    PRIZE,
    Contact(name="Ben Ito", email="ben@work.example"),
    Contact(name="Cleo Park", email="cleo@work.example"),
    Folder(path="Documents"),
    File(name="notes.txt", folder="Documents", size=12, modified=NOW, content="Buy stamps"),
)


@pytest.fixture
def hands():
    hands = Hands(bare_world(*RECORDS))
    hands.open("Mail")
    return hands


def held_in(hands, mailbox):
    return [mail for mail in hands.world.all(Mail) if mail.mailbox == mailbox]


def test_reading_changes_only_the_read_mark(hands):
    hands.tap("Budget", "Reply", "Back")
    assert [change.after for change in hands.world.journal] == [replace(BUDGET, read=True)]
    hands.tap("Mark unread")
    assert hands.world.get(Mail, "budget") == BUDGET


def test_sending_puts_one_mail_with_bare_addresses(hands):
    hands.tap("Compose")
    hands.type("Ben Ito <Ben@Work.example>; ben@work.example, cle")
    hands.tap("Cleo Park")
    hands.fill("Cc", "dev@work.example")
    hands.fill("Subject", "Lunch")
    hands.fill("Body", "Noon?\nAda")
    hands.tap("Send")
    (change,) = hands.world.journal
    sent = change.after
    assert (sent.to, sent.cc) == (("ben@work.example", "cleo@work.example"), ("dev@work.example",))
    assert (sent.sender, sent.subject, sent.body) == ("ada@post.example", "Lunch", "Noon?\nAda")
    assert (sent.mailbox, sent.outgoing) == ("Sent", True)


def test_a_tap_on_the_blank_below_the_text_reaches_the_body(hands):
    hands.tap("Compose")
    hands.act("back")
    hands.act("tap", x=540, y=1900)
    hands.type("Noon?")
    hands.tap("Back")
    assert [mail.body for mail in held_in(hands, "Drafts")] == ["Noon?"]


@pytest.mark.parametrize(
    "to", ["", " , ", "Ben", "ben@work", "a@b.example c@d.example", "²@٣.example"]
)
def test_a_mail_without_valid_recipients_is_refused(hands, to):
    hands.tap("Compose")
    hands.type(to)
    hands.tap("Send")
    assert "Can't send" in hands.labels()
    assert hands.world.journal == []


def test_an_empty_mail_is_sent_only_after_a_question(hands):
    hands.tap("Compose")
    hands.type("ben@work.example")
    hands.tap("Send")
    assert held_in(hands, "Sent") == []
    hands.tap("Send")
    assert len(held_in(hands, "Sent")) == 1


def test_a_draft_is_kept_on_back_and_gone_once_sent(hands):
    hands.tap("Compose")
    hands.type("ben@")
    hands.fill("Subject", "Plan")
    hands.back()  # The keyboard.
    hands.back()
    hands.tap("Mailboxes", "Drafts", "Plan")
    hands.fill("To", "ben@work.example")
    hands.tap("Back")
    assert [draft.to for draft in held_in(hands, "Drafts")] == [("ben@work.example",)]
    hands.tap("Plan", "Send")
    assert held_in(hands, "Drafts") == []
    assert [mail.subject for mail in held_in(hands, "Sent")] == ["Plan"]


@pytest.mark.parametrize(
    ("button", "to", "cc"),
    [
        ("Reply", ("ben@work.example",), ()),
        ("Reply all", ("ben@work.example", "cleo@work.example"), ("dev@work.example",)),
    ],
)
def test_a_reply_keeps_its_own_words_apart_from_the_quotation(hands, button, to, cc):
    hands.tap("Budget", button)
    hands.type("Thanks")
    hands.tap("Send")
    (sent,) = held_in(hands, "Sent")
    assert (sent.to, sent.cc, sent.subject, sent.body) == (to, cc, "Re: Budget", "Thanks")
    assert (sent.original, sent.attachments) == ("budget", ())
    assert BUDGET.body in sent.quoted


def test_forwarding_carries_the_attachments(hands):
    hands.tap("Budget", "Forward")
    hands.type("cleo@work.example")
    hands.tap("Send")
    (sent,) = held_in(hands, "Sent")
    assert (sent.subject, sent.attachments) == ("Fwd: Budget", ("budget.pdf",))


def test_files_can_be_attached_and_taken_off(hands):
    hands.device.phone.run(Intent("compose_mail", "ben@work.example", ("budget.pdf",)))
    hands.tap("Attach file", "notes.txt", "Remove budget.pdf", "Send")
    assert [mail.attachments for mail in held_in(hands, "Sent")] == [("notes.txt",)]


@pytest.mark.parametrize(
    ("taps", "mailbox"),
    [
        (["Archive"], "Archive"),
        (["Delete"], "Trash"),
        (["More options", "Report spam", "Report"], "Spam"),
    ],
)
def test_filing_a_mail_is_one_change_and_returns_to_the_list(hands, taps, mailbox):
    hands.tap("You won", *taps)
    assert [change.after for change in hands.world.journal] == [replace(PRIZE, mailbox=mailbox)]
    assert "Compose" in hands.labels()


def test_a_swipe_archives_and_undo_brings_it_back(hands):
    _, y, _, _ = hands.bounds("You won")
    hands.act("swipe", x=300, y=y, x2=900, y2=y)
    assert hands.world.get(Mail, "prize").mailbox == "Archive"
    hands.tap("Undo")
    assert hands.world.get(Mail, "prize") == PRIZE


def test_emptying_the_trash_spares_other_mail(hands):
    hands.long_press("You won")
    hands.tap("Delete", "Mailboxes", "Trash", "More options", "Empty Trash", "Empty")
    assert hands.world.all(Mail) == [BUDGET]


@pytest.mark.parametrize(("chip", "subject"), [("Unread", "Budget"), ("Starred", "You won")])
def test_a_chip_narrows_the_list(hands, chip, subject):
    hands.tap("Star You won", chip)
    assert {"Budget", "You won"} & set(hands.labels()) == {subject}


def test_search_needs_every_word_and_knows_recipients_by_name(hands):
    hands.tap("Search in mail")
    hands.type("PARK figures")
    assert {"Budget", "You won"} & set(hands.labels()) == {"Budget"}
    hands.type("park prize")
    assert "No mail found" in hands.labels()


def test_mail_that_was_opened_from_a_notification_is_read_afterwards():
    alert = Notification(
        app="Mail",
        title="Ben Ito",
        text="Budget",
        time=NOW,
        intent=("view_mail", BUDGET.id),
        heads_up=True,
    )
    hands = Hands(bare_world(BUDGET, alert))
    hands.tap("Ben Ito")
    assert "The figures are attached." in hands.labels()
    hands.back()
    assert hands.world.get(Mail, BUDGET.id).read
