"""The player, small and large."""

from dataclasses import replace
from functools import partial

from knowu_env.i18n import joined, phrase
from knowu_env.phone import Context, Open, Put, Remove, choose
from knowu_env.screens.music.rows import cover, like, song_menu, song_rows
from knowu_env.ui import (
    CENTER,
    FILL,
    Box,
    Button,
    Column,
    Expanded,
    Grid,
    Handler,
    IconButton,
    Progress,
    Row,
    Scaffold,
    Scroll,
    Slider,
    Text,
    TopBar,
    Touch,
    Widget,
)
from knowu_env.world import MissingRecord
from knowu_env.world.formats import clock, count
from knowu_env.world.records.media import Playback, SleepTimer
from knowu_env.world.songs import now_playing, songs

_SLEEP = {"Off": 0} | {count(minutes, "minute"): minutes for minutes in (10, 15, 20, 30, 45, 60)}


def mini_player(ctx: Context) -> Widget | None:
    playback = now_playing(ctx.world)
    if playback is None:
        return None
    song = songs()[playback.queue[playback.index]]
    words = Column(
        Text(joined(" • ", (song.title, song.artist)), "label", lines=1),
        Text(phrase("From {source}", source=playback.source), "caption", "muted", lines=1),
    )
    row = Row(cover(song, 40), Expanded(words), _play_button(ctx, playback), gap=12)
    bar = Touch(
        Box(row, width=FILL, padding=(16, 6, 8, 6)), Open(player), description="Now playing"
    )
    return Column(Progress(playback.banked / song.seconds, height=2), bar)


def player(ctx: Context) -> Widget:
    playback = _playback(ctx)
    song = songs()[playback.queue[playback.index]]
    label, on_like, icon = like(ctx.world, song.title)
    names = Column(Text(song.title, "headline", lines=1), Text(song.artist, color="muted", lines=1))
    heart = IconButton(icon or "", label, on_like, "primary", filled=True)
    seek = partial(_seek, playback, song.seconds)
    times = Row(_time(playback.banked), Expanded(), _time(song.seconds))
    transport = (
        IconButton("skip_previous", "Previous", _skip(playback, -1), filled=True, size=64),
        _play_button(ctx, playback, size=64),
        IconButton("skip_next", "Next", _skip(playback, 1), filled=True, size=64),
    )
    page = Column(
        Box(cover(song, 260), width=FILL, padding=(0, 16), align=(CENTER, CENTER)),
        Row(Expanded(names), heart),
        Column(Slider(100 * playback.banked // song.seconds, "Position", seek), times),
        Grid(transport, len(transport)),
        gap=12,
    )
    more = IconButton("more_vert", "Song options", Open(song_menu, song.title))
    tools = Row(_sleep_button(ctx), Expanded(), IconButton("queue_music", "Queue", Open(queue)))
    return Scaffold(
        TopBar(playback.source, more),
        Scroll([Box(page, padding=(24, 0))]),
        bottom=Box(tools, padding=(12, 4)),
        bottom_color=None,
        color=f"{song.color}/surface_container",
    )


def queue(ctx: Context) -> Widget:
    playback = _playback(ctx)
    rows = song_rows(ctx, playback.source, [songs()[title] for title in playback.queue])
    return Scaffold("Queue", Scroll(rows))


def _playback(ctx: Context) -> Playback:
    playback = now_playing(ctx.world)
    if playback is None:
        raise MissingRecord("Nothing is playing")
    return playback


def _play_button(ctx: Context, playback: Playback, size: float = 44) -> Widget:
    icon, label = ("pause", "Pause") if playback.started else ("play_arrow", "Resume")
    toggle = Put(replace(playback, started=None if playback.started else ctx.now))
    return IconButton(
        icon, label, toggle, "on_primary", filled=True, background="primary", size=size
    )


def _skip(playback: Playback, by: int) -> Handler:
    return Put(replace(playback, index=(playback.index + by) % len(playback.queue), banked=0))


def _seek(playback: Playback, seconds: int, percent: int) -> Handler:
    return Put(replace(playback, banked=(seconds - 1) * percent // 100))


def _time(seconds: int) -> Widget:
    return Text(f"{seconds // 60}:{seconds % 60:02}", "caption", "muted")


def _sleep_button(ctx: Context) -> Widget:
    timer = ctx.world.find(SleepTimer, SleepTimer.id)
    running = timer if timer and timer.ends > ctx.now else None
    pick = Open(
        choose,
        "Stop playing in",
        _SLEEP,
        running.minutes if running else 0,
        partial(_sleep, ctx),
    )
    label = phrase("Stops at {time}", time=clock(running.ends)) if running else "Sleep timer"
    return Button(label, pick, "text", icon="bedtime")


def _sleep(ctx: Context, minutes: int) -> Handler:
    """Music that the last timer has stopped stays so."""
    timer, playback = SleepTimer(minutes=minutes, started=ctx.now), now_playing(ctx.world)
    change = Put(timer) if minutes else Remove(timer)
    is_asleep = playback and not playback.started and ctx.world.one(Playback).started
    return (Put(playback), change) if playback and is_asleep else change
