from dataclasses import replace
from datetime import date, datetime, time

import pytest

from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.contacts import Contact
from tests.support.phones import NOW, Hands, bare_world


def march(day, hour=0, minute=0):
    return datetime(2026, 3, day, hour, minute)


YOGA = CalendarEvent(
    id="yoga", title="Yoga", start=march(5, 18), end=march(5, 19, 30), repeat="Every week"
)
REVIEW = CalendarEvent(
    id="review", title="Review", start=march(11, 14), end=march(11, 15), organizer="Ben Ito"
)
DENTIST = CalendarEvent(
    id="dentist", title="Dentist", start=march(6, 8), end=march(6, 9), location="Elm Street"
)
RECORDS = (
    YOGA,
    REVIEW,
    DENTIST,
    Contact(name="Ben Ito", email="ben@work.example", birthday=date(1990, 3, 13)),
)


@pytest.fixture
def hands():
    hands = Hands(bare_world(*RECORDS))
    hands.open("Calendar")
    return hands


def only_change(hands):
    (change,) = hands.world.journal
    return change.after


def begin(hands, title):
    hands.tap("New event")
    hands.type(title)


def test_a_new_event_lasts_an_hour_and_has_no_reminder(hands):
    begin(hands, " Tea ")
    hands.tap("Save")
    event = only_change(hands)
    assert event == CalendarEvent(id=event.id, title="Tea", start=march(11, 10), end=march(11, 11))


def test_a_new_event_keeps_everything_that_was_chosen(hands):
    begin(hands, "Tea")
    hands.tap("Start date")
    hands.pick_date(date(2026, 4, 2), NOW)
    hands.tap("Start time")
    hands.pick_time(time(15, 30))
    hands.tap("End time")
    hands.pick_time(time(17))
    hands.tap("Repeat", "Every month", "Reminder", "2 hours before")
    hands.tap("Add guests", "Ben Ito", "Add guests")
    hands.type("Zoe@post.example")
    hands.tap("zoe@post.example")
    hands.fill("Location", "Garden")
    hands.fill("Notes", "Bring cups")
    hands.tap("Save")
    event = only_change(hands)
    assert (event.start, event.end) == (datetime(2026, 4, 2, 15, 30), datetime(2026, 4, 2, 17))
    assert (event.repeat, event.reminder) == ("Every month", 120)
    assert event.guests == ("ben@work.example", "zoe@post.example")
    assert (event.location, event.notes) == ("Garden", "Bring cups")


def test_moving_the_start_keeps_the_length_even_past_midnight(hands):
    hands.tap("Yoga", "Edit", "Start time")
    hands.pick_time(time(23))
    hands.tap("Save")
    assert only_change(hands) == replace(YOGA, start=march(5, 23), end=march(6, 0, 30))


@pytest.mark.parametrize("hour", [10, 23])
def test_an_all_day_event_runs_from_midnight_to_midnight(hands, hour):
    begin(hands, "Fair")
    hands.tap("Start time")
    hands.pick_time(time(hour))
    hands.tap("All day", "Save")
    event = only_change(hands)
    assert (event.all_day, event.start, event.end) == (True, march(11), march(12))


def test_an_event_needs_a_title_and_an_end_after_its_start(hands):
    hands.tap("New event", "Save")
    assert "Add a title" in hands.labels()
    hands.type("Tea")
    hands.tap("End time")
    hands.pick_time(time(9))
    hands.tap("Save")
    assert "The end must be after the start" in hands.labels()
    assert hands.world.journal == []


def test_leaving_a_changed_form_asks_first(hands):
    begin(hands, "Tea")
    hands.tap("Close", "Cancel")
    assert "Tea" in hands.labels()
    hands.back()
    hands.tap("Discard")
    assert "Schedule" in hands.labels()
    assert hands.world.journal == []


def test_the_schedule_starts_today_and_can_look_back(hands):
    assert "Dentist" not in hands.labels()
    hands.tap("Show earlier", "Dentist", "Delete", "Delete")
    assert hands.world.find(CalendarEvent, "dentist") is None
    hands.tap("Undo")
    assert hands.world.get(CalendarEvent, "dentist") == DENTIST


def test_one_repeat_can_be_deleted_or_all_of_them(hands):
    hands.tap("Yoga", "Delete", "This event")
    assert only_change(hands) == replace(YOGA, skipped=(date(2026, 3, 12),))
    hands.tap("Yoga")
    assert "Thu, Mar 19" in hands.labels()
    hands.tap("Delete", "All events")
    assert hands.world.find(CalendarEvent, "yoga") is None


def test_the_month_shows_repeats_and_birthdays_on_their_days(hands):
    entries = {"Yoga", "Ben Ito's birthday"}
    hands.tap("Month", "Thursday, March 26")
    assert entries & set(hands.labels()) == {"Yoga"}
    hands.tap("Friday, March 13")
    assert entries & set(hands.labels()) == {"Ben Ito's birthday"}


def test_an_invitation_is_answered_but_not_edited(hands):
    hands.tap("Review", "Maybe")
    assert only_change(hands) == replace(REVIEW, response="Maybe")
    assert "Edit" not in hands.labels()


def test_an_hour_in_the_day_view_starts_an_event_there(hands):
    hands.tap("Day", "Next day", "New event at 13:00")
    hands.type("Tea")
    hands.tap("Save")
    assert only_change(hands).start == march(12, 13)


def test_overlapping_events_stand_side_by_side():
    clash = CalendarEvent(title="Call", start=march(11, 14, 30), end=march(11, 16))
    hands = Hands(bare_world(REVIEW, clash))
    hands.open("Calendar")
    hands.tap("Day")
    assert hands.bounds("Review")[2] < hands.bounds("Call")[0]


def test_search_finds_past_events_by_place(hands):
    hands.tap("Search")
    hands.type("elm")
    assert {"Dentist", "Yoga", "Past", "Upcoming"} & set(hands.labels()) == {"Dentist", "Past"}


@pytest.mark.parametrize(
    ("repeat", "first", "day", "occurs"),
    [
        ("Every day", date(2026, 3, 5), date(2026, 3, 4), False),
        ("Every day", date(2026, 3, 5), date(2027, 1, 1), True),
        ("Every week", date(2026, 3, 5), date(2026, 3, 13), False),
        ("Every month", date(2026, 1, 31), date(2026, 2, 28), True),
        ("Every month", date(2026, 1, 31), date(2026, 3, 28), False),
        ("Every year", date(2024, 2, 29), date(2026, 2, 28), True),
        ("Every year", date(2024, 2, 29), date(2026, 3, 29), False),
    ],
)
def test_repeats_fall_on_the_right_days(repeat, first, day, occurs):
    start, end = (datetime.combine(first, time(hour)) for hour in (9, 10))
    event = CalendarEvent(title="Rent", start=start, end=end, repeat=repeat)
    assert event.start_covering(day) == (datetime.combine(day, time(9)) if occurs else None)
