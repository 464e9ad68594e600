"""Refuses a mistake when it is added, and not in the middle of a run."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import time
from typing import get_args

from knowu_env.errors import InvalidInput, unknown
from knowu_env.life import Activity, Cause
from knowu_env.life.activities import Where
from knowu_env.life.catalog import LifeCatalog
from knowu_env.people.facts import CIRCUMSTANCES, Fact, Kind, Notice
from knowu_env.people.profile import Circle
from knowu_env.phone import App
from knowu_env.spec import ASK, Routine, Source, Template, Verb, Wording

_OWN_OPTIONS = ("contact", "place", "restaurant")
"""The kinds whose options come from the profile or the phone."""


def vet_app(app: App, installed: Iterable[App]) -> None:
    for other in (each.info for each in installed):
        if app.info.label == other.label or app.info.package == other.package:
            raise InvalidInput(f"{other.label} ({other.package}) is installed already.")


def vet_id(what: str, id: str, others: Collection[str]) -> None:
    if id in others:
        raise InvalidInput(f"There is already another {what} named {id!r}.")


def vet_fact(fact: Fact, catalog: LifeCatalog) -> None:
    vet_id("fact", fact.name, catalog.facts)
    _refuse(f"The fact {fact.name}", _faults_of_fact(fact, catalog))


def vet_cause(cause: Cause, catalog: LifeCatalog) -> None:
    vet_id("cause", cause.id, catalog.causes)
    if cause.every and not 0 < (cause.lasts or 0) < cause.every:
        raise InvalidInput(f"The cause {cause.id} recurs, so it must last less than `every` days.")


def vet_activity(activity: Activity, catalog: LifeCatalog) -> None:
    vet_id("activity", activity.id, catalog.activities)
    _refuse(f"The activity {activity.id}", _faults_of_activity(activity, catalog))


def instance_of(template: object) -> Template:
    if not (isinstance(template, type) and issubclass(template, Template)):
        raise InvalidInput(f"{template!r} is no app, fact, activity or subclass of Template.")
    if missing := sorted(template.__abstractmethods__):
        raise InvalidInput(f"The template {template.__name__} needs: {', '.join(missing)}.")
    return template()


def vet_template(template: Template, catalog: LifeCatalog, others: Collection[str]) -> None:
    needed = ("name", "apps", "wording", *(() if template.activity else ("moment",)))
    if missing := [each for each in needed if not hasattr(template, each)]:
        raise InvalidInput(f"The template {type(template).__name__} needs: {', '.join(missing)}.")
    if template.name in others:
        raise InvalidInput(f"A template named {template.name!r} is already registered.")
    _refuse(f"The template {template.name}", _faults_of_template(template, catalog))


def _refuse(what: str, faults: Iterator[object]) -> None:
    if fault := next(faults, None):
        raise InvalidInput(f"{what}: {fault}")


def _faults_of_fact(fact: Fact, catalog: LifeCatalog) -> Iterator[object]:
    yield from _unknown("kind", [fact.kind], get_args(Kind))
    yield from _not_lists(options=fact.options, swayed_by=fact.swayed_by, moved_by=fact.moved_by)
    yield from _unknown("cause", fact.moved_by, catalog.causes)
    yield from _faults_of_notices(fact.notices, "{value}")
    if fact.kind not in _OWN_OPTIONS and len(set(fact.options)) < 2:
        yield "it needs at least two options."
    if fact.kind == "contact":
        yield from _unknown("circle in `among`", [fact.among], get_args(Circle))
    if fact.kind == "time":
        yield from _not_times(fact.options)
    try:
        fact.statement.format(value="")
    except (LookupError, ValueError):
        yield "its statement may have {value}, and no other braces."


def _faults_of_notices(notices: Iterable[Notice], needed: str) -> Iterator[object]:
    for notice in notices:
        yield from _not_lists(decides=notice.decides, idle=notice.idle)
        if not (notice.idle and notice.decides and all(needed in x for x in notice.decides)):
            yield f"a notice needs `idle` wordings, and {needed} in each that `decides`."
        if notice.via != "note" and not notice.party:
            yield f"a notice by {notice.via} needs a `party`."


def _faults_of_activity(activity: Activity, catalog: LifeCatalog) -> Iterator[object]:
    when, circumstances = activity.when, (*CIRCUMSTANCES, *activity.coins)
    yield from _not_lists(coins=activity.coins, swayed_by=activity.swayed_by, days=when.days)
    yield from _not_times([when.start, when.end])
    yield from _unknown("place in `where`", [when.where], get_args(Where))
    if when.every < 1 or when.end < when.start:
        yield "`every` must be a day or more, and its start must come before its end."
    yield from _unknown("lasting fact", [each.fact for each in activity.chooses], catalog.lasting)
    named = [x for each in activity.chooses for x in (each.only, each.unless) if x]
    yield from _unknown("circumstance", [*named, *activity.swayed_by], circumstances)
    yield from _faults_of_notices(activity.notices, "{until}")
    yield from _not_lists(gives_way_to=activity.gives_way_to)
    for each in _given_way_to(activity, {**catalog.activities, activity.id: activity}):
        if activity.id in each.gives_way_to:
            yield f"it can't give way to {each.id}, since {each.id} gives way to it."


def _given_way_to(activity: Activity, among: Mapping[str, Activity]) -> list[Activity]:
    """Directly, or through others."""
    found = [activity]
    for each in found:
        found += (among[x] for x in each.gives_way_to if x in among and among[x] not in found)
    return found


def _faults_of_template(template: Template, catalog: LifeCatalog) -> Iterator[object]:
    yield from _not_lists(apps=template.apps, slots=template.slots, draws_on=template.draws_on)
    if template.split != ("proactive" if template.cases else "personal"):
        yield "a Template is personal, and a Routine proactive. Leave `split` out."
    yield from _unknown("fact", [slot.name for slot in template.slots], catalog.facts)
    if len({slot.name for slot in template.slots}) < len(template.slots):
        yield "it has two slots for one fact."
    for slot in template.slots:
        yield from _not_lists(sources=slot.sources)
        yield from _unknown(f"source of {slot.name}", slot.sources or [None], get_args(Source))
        if "history" in slot.sources and not catalog.facts[slot.name].lasting:
            yield f"{slot.name} isn't lasting, so no history can settle it. Give its slot `ASK`."
    yield from (_faults_in_a_life if template.activity else _faults_of_moment)(template, catalog)
    yield from _faults_of_wording(template.wording, is_routine=bool(template.cases))


def _faults_in_a_life(template: Template, catalog: LifeCatalog) -> Iterator[object]:
    yield from _unknown("activity", [template.activity, *template.draws_on], catalog.activities)
    activity = catalog.activities[template.activity]
    if isinstance(template, Routine):
        if not (activity.habit and activity.id == template.name):
            yield "a routine's activity has its name, and `habit=True`."
        if not (activity.notices or template.stages_near_miss):
            yield "its near miss needs the activity's `notices`, or `stages_near_miss`."
    others = [catalog.activities[each] for each in template.draws_on]
    chosen = {each.fact for source in (activity, *others) for each in source.chooses}
    unseen = {coin for each in others for coin in each.coins} - {*activity.coins}
    for slot in template.slots:
        if slot.sources != ASK and slot.name not in chosen:
            yield f"the activity {activity.id} doesn't choose {slot.name}, so nothing shows it."
        for coin in sorted(unseen.intersection(catalog.facts[slot.name].swayed_by)):
            yield f"{slot.name} may depend on {coin!r}, which {activity.id} doesn't show."


def _faults_of_moment(template: Template, catalog: LifeCatalog) -> Iterator[object]:
    weekdays = template.moment.weekdays
    if not isinstance(weekdays, Collection) or not weekdays or set(weekdays) - set(range(7)):
        yield "its moment needs a list of weekdays, from 0 (Monday) to 6."
    yield from _not_times([template.moment.time])
    for slot in template.slots:
        if "ask" in slot.sources and slot.name not in template.wording.cues:
            yield f"the slot {slot.name!r} needs a cue in the wording."


def _faults_of_wording(wording: Wording, is_routine: bool) -> Iterator[object]:
    proposal = wording.proposal
    yield from _not_lists(verbs=proposal.verbs, targets=proposal.targets)
    yield from _not_lists(requests=wording.requests, situations=wording.situations)
    yield from _unknown("verb in its proposal", proposal.verbs or [None], get_args(Verb))
    if not proposal.targets:
        yield "its proposal needs a target."
    if any(isinstance(each, str) or len(each) != 2 for each in wording.requests):
        yield "each request is a pair: a sentence of background, and an imperative."
    if is_routine and not wording.situations:
        yield "a routine needs situations in its wording."


def _unknown(what: str, names: Iterable[object], valid: Collection[str]) -> Iterator[object]:
    return (unknown(what, name, valid) for name in names if name not in valid)


def _not_lists(**given: object) -> Iterator[str]:
    for name, value in given.items():
        if isinstance(value, str) or not isinstance(value, Collection):
            yield f"`{name}` must be a tuple. One with a single item needs a comma: (item,)."


def _not_times(texts: Iterable[object]) -> Iterator[str]:
    for text in texts:
        try:
            time.fromisoformat(str(text))
        except ValueError:
            yield f"{text!r} is no time of day. Write it as '07:30'."
