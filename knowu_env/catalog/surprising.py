"""Draws an episode's surprise."""

from collections.abc import Iterable
from dataclasses import replace
from math import log

from knowu_env.catalog.moments import MOST_LOOKUPS, Moment
from knowu_env.life.causes import Change, Move
from knowu_env.seeding import chance, stream
from knowu_env.spec import Stage, Template, Values
from knowu_env.spec.story import Grounds
from knowu_env.spec.surprise import Setting, Surprise, Twist

SURPRISED = 0.35
"""The share of episodes that have one."""

_AMENDED = "The expected value is another: the one that they name if they say yes"
_OPENED = "Their choice couldn't be had, so only they knew what to have instead"


def draw_twist(
    surprises: Iterable[Surprise],
    template: Template,
    stage: Stage,
    moment: Moment,
    settled: Values,
    key: str,
) -> Twist | None:
    """``moment`` is the one at which the job is to be done, whatever the episode's case."""
    if chance(key, "surprised") >= SURPRISED:
        return None
    for each in sorted(surprises, key=lambda x: -log(1 - chance(key, "surprise", x.id)) / x.weight):
        rng = stream(key, "twist", each.id)
        twist = each.write(Setting(template, stage, moment.timeline, settled, rng, each.lines))
        if twist and (not twist.lookups or len(moment.lookups) < MOST_LOOKUPS):
            return replace(twist, id=each.id)
    return None


def changes_of(twist: Twist, stage: Stage) -> list[Change]:
    """In the form in which the reader takes what the phone shows."""
    shown = {**twist.changed, **dict.fromkeys(twist.opened)}
    return [
        Change(name, stage.now, stage.ago(-24 * 60), Move(value, lookup=twist.lookups[0]), "")
        for name, value in shown.items()
    ]


def twisted(grounds: Grounds, name: str, twist: Twist) -> Grounds:
    """Of one of the slots that it touches."""
    if name in twist.amended:
        return replace(grounds, rule=f"{grounds.rule} {_AMENDED}.")
    why = _OPENED if name in twist.opened else "A message changed it meanwhile"
    return Grounds(
        "open" if name in twist.opened else "on_phone",
        f"{grounds.rule} {why}.",
        tuple(each.describe() for each in twist.lookups),
    )
