from datetime import time, timedelta

import pytest

from knowu_env.world.records.clock import Alarm, Timer, WorldClock
from tests.support.phones import NOW, Hands, bare_world

WORK = Alarm(id="work", time=time(7), label="Work", days=(0, 1, 2, 3, 4))


@pytest.fixture
def hands():
    hands = Hands(bare_world(WORK))
    hands.open("Clock")
    return hands


def test_a_new_alarm_keeps_everything_that_was_chosen(hands):
    hands.tap("Add alarm")
    hands.pick_time(time(18, 45))
    hands.tap("Saturday", "Sound", "Harp", "Vibrate", "Label")
    hands.type("Tea")
    hands.tap("OK", "Save")
    alarm = hands.world.all(Alarm)[-1]
    assert (alarm.time, alarm.days, alarm.label) == (time(18, 45), (5,), "Tea")
    assert (alarm.sound, alarm.vibrate, alarm.enabled) == ("Harp", False, True)


def test_leaving_the_editor_changes_nothing(hands):
    hands.tap("Work", "Sunday", "Back")
    assert hands.world.journal == []


def test_a_deleted_alarm_comes_back_on_undo(hands):
    hands.tap("Work", "Delete")
    assert hands.world.all(Alarm) == []
    hands.tap("Undo")
    assert hands.world.all(Alarm) == [WORK]


def test_a_typed_time_must_be_real(hands):
    hands.tap("Add alarm", "Type the time")
    hands.fill("Hour", "25")
    hands.tap("OK")
    assert "Enter a time from 00:00 to 23:59" in hands.labels()
    hands.fill("Hour", "6")
    hands.fill("Minute", "07")
    hands.tap("OK", "Save")
    assert hands.world.all(Alarm)[-1].time == time(6, 7)


def test_a_timer_counts_down_on_the_worlds_clock(hands):
    hands.tap("Timer", "Digit 2", "Digit 5", "Digit 00", "Start")
    assert hands.world.one(Timer).seconds == 25 * 60
    assert "24:56" in hands.labels()


def test_a_city_shows_its_own_time(hands):
    hands.tap("Clock", "Add city")
    hands.type("del")
    hands.tap("Delhi")
    assert hands.world.one(WorldClock).city == "Delhi"
    assert "20:11" in hands.labels()


def test_a_minute_more_on_a_timer_that_ended_long_ago_counts_from_now():
    hands = Hands(bare_world(Timer(seconds=60, started=NOW - timedelta(minutes=10))))
    hands.open("Clock")
    hands.tap("Timer", "+1:00")
    assert "00:56" in hands.labels()
