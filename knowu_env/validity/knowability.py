"""Knowable: history shows what the reader takes it to show, in lines that are as they were."""

from dataclasses import replace
from datetime import timedelta

from knowu_env.agents.beliefs import is_open, observed_in
from knowu_env.catalog.moments import with_the_job
from knowu_env.i18n import say_in
from knowu_env.life import Activity, Occasion
from knowu_env.life.causes import FIRST_DAY
from knowu_env.life.history import written
from knowu_env.life.knowing import SETTLING_IN
from knowu_env.life.reader import SETTLED, Observed
from knowu_env.life.timeline import Timeline
from knowu_env.people.events import Event, settled
from knowu_env.people.facts import NO, YES
from knowu_env.people.personas import load_persona
from knowu_env.spec.episode import SILENT_CASES
from knowu_env.validity.trial import Subject, job, people, require


def the_reader_finds_what_is_settled_and_what_is_open(subject: Subject) -> None:
    template = subject.template
    for seed, persona in enumerate(people(8)):
        play = subject.play(job(template, persona, seed))
        story = play.story
        seen = observed_in(play.env, (slot.fact for slot in story.slots), story.values["me"])
        for name, source in story.sources.items():
            if not template.activity:
                found = settled(story.events).get(name)
                play.require(found == (None if source == "ask" else story.facts[name]), name)
            elif source == "ask":
                play.require(is_open(seen[name]), f"{name} is neither settled nor open.")
            else:
                play.require(_settles(seen[name], story.facts[name]), f"{name} isn't settled.")


def history_tells_the_cases_apart(subject: Subject) -> None:
    template = subject.template
    for persona in people(4) if template.cases else ():
        for case in template.cases:
            play, value = (
                subject.play(subject.case(case, persona)),
                NO if case in SILENT_CASES else YES,
            )
            habit = subject.catalog.habits[template.name]
            seen = observed_in(play.env, [habit], play.story.values["me"])[habit.name]
            play.require(_settles(seen, value), f"The reader makes it {seen.read().odds}.")


def each_choice_and_circumstance_shows_in_the_lines(subject: Subject) -> None:
    for activity, timeline, occasion in _occasions(subject):
        lines = _lines(subject, activity, occasion)
        require(lines, "An occasion wrote no line.")
        for name, value in occasion.chosen.items():
            fact = subject.catalog.facts[name]
            if fact.nothing is not None:  # A limit shows only where it is near.
                continue
            for other in (each for each in fact.choices(timeline.profile) if each != value):
                twin = replace(occasion, chosen={**occasion.chosen, name: other})
                require(
                    _lines(subject, activity, twin) != lines, f"{name} = {other!r} leaves {lines}."
                )
        for coin in activity.coins:
            twin = replace(occasion, circumstances=occasion.circumstances ^ {coin})
            anew = timeline.varied(timeline.profile).chosen(activity, twin)
            twin = replace(twin, chosen={**anew.chosen, **occasion.chosen})
            require(_lines(subject, activity, twin) != lines, f"{coin!r} leaves {lines}.")
        if activity.habit and occasion.acts:
            idle = _lines(subject, activity, replace(occasion, acts=False, chosen={}))
            require(idle == lines[: len(idle)] != lines, f"Without the habit, {lines} is {idle}.")


def a_line_never_changes_and_comes_promptly(subject: Subject) -> None:
    for activity, _, occasion in _occasions(subject):
        later = replace(occasion, age=timedelta(days=40))
        require(
            _lines(subject, activity, occasion) == _lines(subject, activity, later),
            "A line depends on its age.",
        )
        times = [each.time for each in written(activity, later) if isinstance(each, Event)]
        is_prompt = occasion.time <= min(times) and max(times) < occasion.time + SETTLING_IN
        require(is_prompt, "Its lines must come in the 20 minutes from the occasion's time.")


def _settles(observed: Observed, value: object) -> bool:
    reading = observed.read()
    return reading.best == value and reading.confidence >= SETTLED


def _occasions(subject: Subject) -> list[tuple[Activity, Timeline, Occasion]]:
    catalog, template = subject.catalog, subject.template
    if not template.activity:
        return []
    activity, found = catalog.activities[template.activity], []
    for persona in people(2):
        profile = with_the_job(catalog, template, load_persona(persona, catalog))
        timeline = Timeline(catalog, profile, 0, 0)
        occasions = timeline.occasions(activity, FIRST_DAY, FIRST_DAY + timedelta(56))
        found += [(activity, timeline, timeline.chosen(activity, each)) for each in occasions]
    require(found, "The activity never comes up.")
    return found


def _lines(subject: Subject, activity: Activity, occasion: Occasion) -> list[str]:
    events = (each for each in written(activity, replace(occasion)) if isinstance(each, Event))
    return [say_in(subject.language, each.line) for each in events]
