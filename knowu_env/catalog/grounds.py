"""Says why a slot or a habit was what it was, for the verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from knowu_env.catalog.moments import Moment
from knowu_env.life import Lookup
from knowu_env.life.causes import TOLD, overriding
from knowu_env.life.courses import Course
from knowu_env.life.knowing import Known
from knowu_env.life.notices import Delivery
from knowu_env.people.events import Event, evidence
from knowu_env.people.facts import Value
from knowu_env.people.rules import describe_rule
from knowu_env.spec import ASK, Source, Stage, Template
from knowu_env.spec.story import Grounds

_LINES = 6
_NOW = {True: ". That circumstance is present now", False: ". That circumstance is absent now"}
_CHANGERS = {"": " what the phone shows", TOLD: " what they said"}


def grounds_of_slots(
    template: Template,
    moment: Moment,
    sources: Mapping[str, Source],
    facts: Mapping[str, Value],
    events: Sequence[Event],
    notices: Sequence[Delivery],
) -> dict[str, Grounds]:
    grounds = {}
    for slot in (each for each in template.slots if each.name in sources):
        name, is_open = slot.name, sources[slot.name] == "ask"
        if name in moment.known:
            grounds[name] = _as_known(moment, name, events, slot.general)
        elif template.activity and slot.sources == ASK:
            seen = tuple(x.lookup.describe() for x in notices if x.fact.name == name)
            why = "Only the user knew it." if is_open else "A text, mail or note of today gave it."
            grounds[name] = Grounds("open" if is_open else "on_phone", why, seen)
        elif not template.activity:
            cue = template.wording.cues.get(name)
            lines = [cue.text] if is_open and cue else evidence(events, name, facts[name])
            grounds[name] = Grounds("open" if is_open else "usual", "", tuple(lines))
    return grounds


def grounds_of_habit(name: str, moment: Moment, events: Sequence[Event], stage: Stage) -> Grounds:
    seen = tuple(each.describe() for each in stage.lookups)
    if name not in moment.known:
        lines = [x.line for x in events if x.habit and x.habit[0] == name]
        return Grounds("usual", "", (*lines[-5:], *(x.line for x in stage.events), *seen))
    grounds = _as_known(moment, name, events, general=False)
    if stage.near_miss:
        rule = f"{grounds.rule} But the phone shows a reason not to do it this time."
        grounds = replace(grounds, knowing="on_phone", rule=rule)
    return replace(grounds, evidence=(*grounds.evidence, *seen))


def _as_known(moment: Moment, name: str, events: Sequence[Event], general: bool) -> Grounds:
    known, profile = moment.known[name], moment.timeline.profile
    observed, kind = known.observed, known.kind or "open"
    course = moment.timeline.course(name)
    rule, lasting = _rule_before_the_log(course, known), course.overriding(observed.now)
    showing = [x for x in events if name in x.shows or (x.habit and x.habit[0] == name)]
    # What was done under another way is no guide, unless there is nothing else.
    telling = {each.time.date() for each in observed.telling}
    showing = [x for x in showing if x.time.date() in telling] or showing
    has_the_rule = name in profile.rules and (name in profile.facts or name in profile.habits)
    when = profile.rules[name].when if has_the_rule and not lasting else None
    if when and kind != "open":
        sides = (
            [x for x in showing if (when in x.circumstances) == side] for side in (True, False)
        )
        showing = [each for side in sides for each in side[-_LINES // 2 :]]
        rule += _NOW[when in observed.circumstances]
    lines = _with_what_followed(showing if kind == "open" else showing[-_LINES:], events)
    days = {observed.now.date(), *(each.time.date() for each in lines)}
    lines += [x for x in events if x.reveals == when and x.time.date() in days]
    # While another stood in for their value, their choices seem to go against the rule.
    swaps = (x for x in observed.changes if x.move.old)
    causes = {x.source for x in swaps if any(x.holds_at(each.time) for each in lines)}
    lines += [x for x in events if x.activity in causes]

    in_force = [x for x in observed.changes if x.holds_at(observed.now)]
    changes = in_force or [x for x in observed.changes if x.source]
    latest = overriding(changes, observed.now) or (changes[-1] if changes else None)
    if latest and (kind in ("changed", "on_phone") or overriding(changes, observed.now)):
        lines += [x for x in events if x.time >= latest.start and x.activity == latest.source != ""]
        lines += [x for x in events if x.time == latest.start and not latest.source]
        rule += f". Since {latest.start:%Y-%m-%d} that has been changed by"
        rule += _CHANGERS.get(latest.source, " a life event")
        if not latest.holds_at(observed.now):
            rule += f", which ended on {latest.end:%Y-%m-%d}"
        elif kind != "open" and known.value and name not in moment.timeline.catalog.habits:
            rule += f", and is now {observed.fact.show(known.value)}"
    if kind == "open":
        rule += ". Nothing that could be seen settles it, so the user chose for today"
    shown = [each.line for each in sorted(lines, key=lambda each: each.time)]
    seen = tuple(dict.fromkeys((*shown, *map(Lookup.describe, known.lookups))))
    # Whoever lacks a habit lacks it in every circumstance.
    knowing = "usual" if kind == "conditional" and not has_the_rule else known.shown_kind(general)
    return Grounds(knowing, f"{rule}.", seen)


def _rule_before_the_log(course: Course, known: Known) -> str:
    """The profile's, unless a cause that is older than the log has put it aside."""
    fact, shown, now = course.fact, known.observed.changes, known.observed.now
    older = overriding([each for each in course.in_force(now) if each not in shown], now)
    if not older:
        return describe_rule(fact, course.profile)
    value = known.value if older == course.overriding(now) else course.set_by(older)
    return f"{fact.name.replace('_', ' ')}: {fact.show(value or 'no rule')}"


def _with_what_followed(triggers: Sequence[Event], events: Sequence[Event]) -> list[Event]:
    """Every line of their occasions."""
    occasions = {(each.activity, each.time.date()) for each in triggers if each.activity}
    times = {each.time for each in triggers}
    return [
        x
        for x in events
        if (x.activity, x.time.date()) in occasions or (x.time in times and x in triggers)
    ]
