from datetime import date, time

import pytest

from knowu_env.phone import (
    Item,
    MenuButton,
    Open,
    Prompt,
    Snackbar,
    action_sheet,
    choose,
    confirm,
    date_picker,
    time_picker,
)
from knowu_env.ui import Button, Fab, Into, Scaffold, Set, TopBar

TODAY = date(2026, 3, 11)
RESULT = Into("result")
YES = Set(result="yes")


def opener(ctx, handler):
    bar = TopBar("Beneath", MenuButton(Item("Archive", YES), None))
    return Scaffold(bar, Button("Go", handler), fab=Fab("add", "Add", ()))


@pytest.fixture
def run(hands, show):
    """Taps a button with this handler, and returns the state of the button's screen."""

    def run(handler):
        state = show(opener, handler)
        hands.tap("Go")
        return state

    return run


@pytest.mark.parametrize(
    ("handler", "taps", "result"),
    [
        (Open(confirm, "Sure?", "Really.", "Do it", YES), ["Do it"], "yes"),
        (Open(confirm, "Sure?", "Really.", "Do it", YES), ["Really.", "Cancel"], None),
        (Open(choose, "Pick", {f"No. {n}": n for n in range(40)}, 0, RESULT), ["No. 39"], 39),
        (Open(action_sheet, "Photo", None, Item("Keep", YES, "save")), ["Keep"], "yes"),
        ((), ["More options", "Archive"], "yes"),
    ],
    ids=["confirm", "cancel", "long choice", "sheet", "menu"],
)
def test_a_dialog_closes_and_acts_on_the_screen_beneath(hands, run, handler, taps, result):
    state = run(handler)
    hands.tap(*taps)
    assert state.get("result") == result
    assert "Beneath" in hands.labels()


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("back", {}),
        ("tap", {"x": 30, "y": 110}),
        ("swipe", {"x": 180, "y": 690, "x2": 180, "y2": 780}),
    ],
    ids=["back", "outside", "swipe down"],
)
def test_a_sheet_can_be_dismissed(hands, run, kind, fields):
    state = run(Open(action_sheet, "Photo", Item("Keep", YES)))
    assert "Beneath" not in hands.labels()
    hands.act(kind, **fields)
    assert "Beneath" in hands.labels()
    assert state == {}


def test_a_prompt_is_ready_for_typing_and_trims(hands, run):
    state = run(Prompt("Rename", "Name", " Old", RESULT))
    hands.act("type", text=" name ")
    hands.enter()
    assert state == {"result": "Old name"}


@pytest.mark.parametrize("day", [date(2026, 3, 31), date(2025, 12, 1), date(2028, 2, 29)], ids=str)
def test_the_date_picker_gives_the_tapped_day(hands, run, day):
    state = run(Open(date_picker, TODAY, RESULT))
    hands.pick_date(day, TODAY)
    assert state == {"result": day}


def test_days_stand_under_their_weekdays(hands, run):
    run(Open(date_picker, TODAY, RESULT))
    left, _, right, _ = hands.bounds("Wednesday, March 11")
    assert left < hands.bounds("W")[0] < right


def test_the_date_picker_stops_at_its_last_year(hands, run):
    run(Open(date_picker, date(2199, 12, 31), RESULT))
    hands.tap("Next month", "Next month")
    assert "January 2200" in hands.labels()


@pytest.mark.parametrize("at", [time(0), time(11, 55), time(12, 30), time(23, 5)], ids=str)
def test_the_dial_gives_the_tapped_time(hands, run, at):
    state = run(Open(time_picker, time(9, 41), RESULT))
    hands.pick_time(at)
    assert state == {"result": at}


@pytest.mark.parametrize("hour", ["", "24", "-1", "²", "٣", "007"])
def test_a_typed_hour_must_be_real(hands, run, hour):
    state = run(Open(time_picker, time(9, 41), RESULT))
    hands.tap("Type the time")
    hands.type(hour)
    hands.tap("Switch to the dial", "OK")
    assert state == {}
    assert "Enter a time from 00:00 to 23:59" in hands.labels()


def test_a_snackbar_clears_the_floating_button_and_undoes(hands, run):
    state = run((YES, Snackbar("Saved", "Undo", Set(result="undone"))))
    assert hands.bounds("Add")[3] <= hands.bounds("Undo")[1]
    hands.tap("Undo")
    assert state == {"result": "undone"}
    assert "Saved" not in hands.labels()


def test_a_snackbar_lasts_until_the_next_gesture(hands, run):
    run(Snackbar("Saved"))
    assert "Saved" in hands.labels()
    hands.act("wait")
    assert "Saved" not in hands.labels()
