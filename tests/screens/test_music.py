from datetime import timedelta

import pytest

from knowu_env.world.records.media import Playback, SleepTimer
from knowu_env.world.songs import now_playing, songs
from tests.support.phones import NOW, Hands, bare_world


@pytest.mark.parametrize("choice", ["Off", "20 minutes"])
def test_changing_the_sleep_timer_does_not_restart_what_it_stopped(choice):
    song, earlier = next(iter(songs())), NOW - timedelta(hours=1)
    playback = Playback(queue=(song,), source="Songs", started=earlier)
    hands = Hands(bare_world(playback, SleepTimer(minutes=10, started=earlier)))
    hands.open("Music")
    hands.tap("Now playing", "Sleep timer", choice)
    assert now_playing(hands.world).started is None
