"""The timer and stopwatch tabs."""

from dataclasses import replace
from datetime import timedelta

from knowu_env.i18n import phrase
from knowu_env.phone import Context, Put, Remove
from knowu_env.ui import (
    CENTER,
    FAB_CLEARANCE,
    FILL,
    ROUND,
    START,
    Box,
    Button,
    Card,
    Center,
    Column,
    Expanded,
    Fab,
    Gap,
    Grid,
    Icon,
    IconButton,
    ListTile,
    Progress,
    Row,
    Scroll,
    Set,
    Text,
    Touch,
    Widget,
)
from knowu_env.world.records.clock import Stopwatch, Timer

_PAD = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "00", "0")


def _duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:" if hours else "") + f"{minutes:02}:{seconds % 60:02}"


def timer_tab(ctx: Context) -> tuple[Widget, Widget | None]:
    timers = ctx.world.all(Timer)
    if not timers or ctx.get("adding", False):
        return _keypad(ctx, can_cancel=bool(timers)), None
    cards = [*(_timer_card(ctx, timer) for timer in timers), Gap(FAB_CLEARANCE)]
    return Scroll(cards, key="timers"), Fab("add", "Add timer", Set(adding=True))


def _keypad(ctx: Context, can_cancel: bool) -> Widget:
    """Digits enter from the right, as on a microwave oven."""
    typed = ctx.get("digits", "")
    hours, minutes, seconds = (int(typed.zfill(6)[at : at + 2]) for at in (0, 2, 4))
    total = hours * 3600 + minutes * 60 + seconds

    def key(face: Widget, digits: str, description: str) -> Widget:
        circle = Center(face, 80)
        circle.color, circle.radius = "surface_high", ROUND
        return Touch(circle, Set(digits=digits.lstrip("0")[:6]), description=description)

    keys = [
        key(Text(digit, size=28), typed + digit, phrase("Digit {digit}", digit=digit))
        for digit in _PAD
    ]
    keys.append(key(Icon("backspace"), typed[:-1], "Backspace"))
    start = Put(Timer(seconds=total, started=ctx.now)), Set(digits="", adding=False)
    page = Column(
        Text(
            phrase("{h:02}h {m:02}m {s:02}s", h=hours, m=minutes, s=seconds),
            color="primary" if total else "muted",
            size=44,
        ),
        Box(Grid(keys, 3, gap=6), width=258),
        Row(
            Button("Cancel", Set(digits="", adding=False), "text") if can_cancel else None,
            Button("Start", start, icon="play_arrow", enabled=bool(total)),
            gap=12,
        ),
        gap=28,
        align=CENTER,
    )
    return Scroll([Box(page, width=FILL, padding=(0, 24), align=(CENTER, START))], key="keypad")


def _timer_card(ctx: Context, timer: Timer) -> Widget:
    left = max(0, timer.seconds - int((ctx.now - timer.started).total_seconds()))
    started = timer.started if left else ctx.now - timedelta(seconds=timer.seconds)
    longer = replace(timer, seconds=timer.seconds + 60, started=started)
    content = Column(
        Row(
            Expanded(Text(phrase("{length} timer", length=_duration(timer.seconds)), "subtitle")),
            IconButton("close", "Delete timer", Remove(timer)),
        ),
        Text(_duration(left) if left else "Time's up", "display"),
        Progress(left / timer.seconds),
        Button("+1:00", Put(longer), "tonal"),
        gap=12,
    )
    return Card(content, padding=(20, 8, 12, 16))


def stopwatch_tab(ctx: Context) -> tuple[Widget, None]:
    watch = ctx.world.find(Stopwatch, Stopwatch.id) or Stopwatch()
    elapsed = watch.banked + int((ctx.now - (watch.started or ctx.now)).total_seconds())
    face = Center(Text(_duration(elapsed), size=52), 240)
    face.border, face.border_width, face.radius = "secondary_container", 8, ROUND
    if watch.started:
        main = Button("Pause", Put(replace(watch, banked=elapsed, started=None)), icon="pause")
        other = Button("Lap", Put(replace(watch, laps=(*watch.laps, elapsed))), "tonal")
    else:
        main = Button("Start", Put(replace(watch, started=ctx.now)), icon="play_arrow")
        other = Button("Reset", Remove(watch), "tonal", enabled=bool(elapsed))
    top = Column(face, Row(other, main, gap=16), gap=28, align=CENTER)
    laps = [
        ListTile(phrase("Lap {number}", number=n), trailing=_duration(at))
        for n, at in enumerate(watch.laps, 1)
    ]
    rows = [Box(top, width=FILL, padding=24, align=(CENTER, START)), *reversed(laps)]
    return Scroll(rows, key="laps"), None
