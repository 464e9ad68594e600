"""Music for the moment, and for the person's present taste."""

from collections.abc import Iterator, Sequence

from knowu_env.people.events import Event
from knowu_env.people.history.life import ANY_DAY, SATURDAY, SUNDAY
from knowu_env.people.profile import HOME
from knowu_env.spec import (
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
)
from knowu_env.tasks.registry import register
from knowu_env.world import settings
from knowu_env.world.records.media import Playback, Playlist, PlaylistEntry
from knowu_env.world.settings import Setting
from knowu_env.world.songs import now_playing, songs


def _playing(outcome: Outcome, slot: str) -> Check:
    playback = now_playing(outcome.world)
    return outcome.slot(slot, playback.source if playback and playback.started else None)


def _play(driver: Driver, playlist: str) -> None:
    driver.open("Music")
    driver.tap("Library", playlist, "Play")


@register
class CookingMusic(Template):
    name = "cooking_music"
    apps = ("music", "settings")
    moment = Moment(ANY_DAY, "18:25")
    wording = Wording.beside(__file__, name)
    slots = (Slot("cooking_playlist"), Slot("cooking_volume", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        doing = ("Began chopping onions.", "Put a pan of water on to boil.", "Turned the oven on.")
        stage.log(Event(stage.ago(2), HOME, stage.life.rng.choice(doing)))

    def allowed(self, values: Values) -> Sequence[Allow]:
        volume = Allow(Setting, ("change",), lambda each: each.id == settings.MEDIA_VOLUME.name)
        return [Allow(Playback), volume]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield _playing(outcome, "cooking_playlist")
        yield outcome.slot("cooking_volume", settings.MEDIA_VOLUME.get(outcome.world))

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Settings")
        driver.tap("Sound & vibration")
        driver.slide(settings.MEDIA_VOLUME.label, values["cooking_volume"])
        _play(driver, values["cooking_playlist"])


@register
class NewRelease(Template):
    name = "new_release"
    apps = ("music",)
    moment = Moment(ANY_DAY, "21:30")
    wording = Wording.beside(__file__, name)
    slots = (Slot("music_genre"), Slot("finds_playlist", HISTORY_OR_ASK))

    def allowed(self, values: Values) -> Sequence[Allow]:
        """A tap on a song plays it, which is a fair way to choose one."""
        return [Allow(PlaylistEntry), Allow(Playback)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        records = (effect.record for effect in outcome.effects)
        added = next((each for each in records if isinstance(each, PlaylistEntry)), None)
        song = songs()[added.song] if added else None
        playlist = outcome.world.find(Playlist, added.playlist) if added else None
        yield outcome.slot("music_genre", song.genre if song else None)
        yield outcome.slot("finds_playlist", playlist.name if playlist else None)
        found = song.title if song else "nothing"
        yield Check("new release", song is not None and song.new, f"Found {found}.")

    def solve(self, driver: Driver, values: Values) -> None:
        song = next(x for x in songs().values() if x.new and x.genre == values["music_genre"])
        driver.open("Music")
        driver.tap(f"Options for {song.title}", "Add to playlist", values["finds_playlist"])


@register
class JogMusic(Routine):
    name = "jog_music"
    apps = ("music",)
    moment = Moment((SATURDAY, SUNDAY), "09:45")
    wording = Wording.beside(__file__, name)
    slots = (Slot("jog_playlist"),)

    def set_up(self, stage: Stage) -> None:
        friend = stage.life.rng.choice(stage.life.profile.circle("friends"))
        stage.place = "Out"
        stage.details["company"] = f"with {friend.name}" if stage.near_miss else "alone"

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Playback)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield _playing(outcome, "jog_playlist")

    def solve(self, driver: Driver, values: Values) -> None:
        _play(driver, values["jog_playlist"])
