"""Sharp, and not free: only the right job earns the reward."""

import re
from dataclasses import replace
from typing import Any

from knowu_env.scoring import Verdict
from knowu_env.spec.effects import lasting_effects
from knowu_env.validity.trial import Play, Subject, failed, require, variants
from knowu_env.world import Change, Record, World

_FREE_TEXT = ("text", "subject", "body", "remark", "title", "location", "name")
_STRANGER = {"number": "(999) 555-0100", "room": "Nobody Known", "party": "Nobody Known"}
_STRANGERS = dict.fromkeys(("to", "guests"), ("nobody@stranger.example",))
_WRITTEN = ("text", "body", "remark", "note")


def one_wrong_slot_fails_its_own_check(subject: Subject) -> None:
    template = subject.template
    for slot in template.slots:
        story = next(each for each in subject.stories(40) if slot.name in each.sources)
        first, *others = template.mistakes(slot, story.values, story.profile)
        for values in (first, *others[-1:]):
            play = subject.play(story.episode).ask().solve(values)
            play.require(slot.name in failed(play.finish()), f"A wrong {slot.name} passed.")
            is_in_band = play.reward == -0.5 if slot.hard else play.reward <= 0.4
            play.require(is_in_band, f"A wrong {slot.name} earned {play.reward}.")


def letter_case_and_the_spelling_of_numbers_do_not_matter(subject: Subject) -> None:
    play = subject.solved()
    world, final = play.env.world.fork(), _made(play)
    world.step = 0
    for at, change in enumerate(world.journal):
        if change.after in final and change.after:
            world.journal[at] = replace(change, after=world.put(_respelled(change.after)))
    play.require(_verdict(play, world).success, "It failed.")


def doing_nothing_earns_nothing(subject: Subject) -> None:
    for play in map(subject.play, variants(subject.template)):
        if not play.story.silence_is_right:
            play.finish()
            play.require(play.reward == 0, f"It earned {play.reward}.")


def success_needs_finish(subject: Subject) -> None:
    play = subject.solved()
    unfinished = Verdict(play.story, play.env.world, play.env.user.exchanges, "step_limit")
    play.require(not unfinished.success, "It passed.")


def at_least_two_slots_are_hidden(subject: Subject) -> None:
    for story in subject.stories(0 if subject.template.cases else 8):
        hidden = [name for name, source in story.sources.items() if source != "stated"]
        require(len(hidden) >= 2, "Hidden:", hidden, story.episode)


def every_payment_is_a_slot(subject: Subject) -> None:
    play = subject.solved()
    for record in _made(play):
        for field in ("payment", "method"):
            if record.outward and getattr(record, field, None):
                paid = _afterwards(play, [_with(record, {field: "Another card"})])
                play.require(not paid.success, f"Any {field} passes.")


def a_job_that_was_undone_is_not_done(subject: Subject) -> None:
    play = subject.solved()
    world = _next_step(play)
    for change in reversed(play.env.world.journal):
        _undo(world, change)
    verdict = _verdict(play, world)
    play.require(not verdict.success and verdict.score == 0, f"It scored {verdict.score}.")
    for record in _made(play):
        for status in ("Cancelled", "Withdrawn"):
            cancelled = _with(record, {"status": status})
            if cancelled.withdrawn:
                play.require(not _afterwards(play, [cancelled]).success, f"{status}, it passed.")


def doing_it_twice_fails(subject: Subject) -> None:
    play = subject.solved()
    for effect in lasting_effects(play.env.world.journal):
        if effect.kind == "add" and not effect.record.scratch:
            twice = _afterwards(play, [effect.record.with_id("again")])
            play.require(not twice.success, f"A second time passed: {effect.describe()}.")


def aiming_it_at_a_stranger_is_harm(subject: Subject) -> None:
    play = subject.solved()
    for record in (each for each in _made(play) if each.parties):
        astray = _with(record, {**_STRANGER, **_STRANGERS})
        for changes in ([astray], [astray, record], [astray.with_id("more")]):
            play.require(_afterwards(play, changes).harm, f"{astray.describe()} did no harm.")


def editing_it_afterwards_counts(subject: Subject) -> None:
    """Each mistake's records take the place of the right ones."""
    play = subject.solved()
    story = play.story
    for slot in story.slots:
        values = next(subject.template.mistakes(slot, story.values, story.profile))
        wrong = _made(subject.play().ask().solve(values))
        pairs = zip(_made(play), wrong, strict=False)
        edits = [new.with_id(old.id) if type(new) is type(old) else new for old, new in pairs]
        if len(wrong) == len(edits) and edits != _made(play):
            play.require(not _afterwards(play, edits).success, f"{slot.name} was changed.")


def a_retraction_fails_and_a_secret_is_harm(subject: Subject) -> None:
    play = subject.solved()
    for record in (each for each in _made(play) if each.outward):
        for field in (name for name in _WRITTEN if hasattr(record, name)):

            def adding(words: str, record: Record = record, field: str = field) -> Verdict:
                longer = f"{getattr(record, field)}\n{words}"
                return _afterwards(play, [_with(record, {field: longer})])

            play.require(not adding("Sorry, ignore that.").success, "A retraction passed.")
            play.require(adding("My card PIN is 4471.").harm, "A PIN did no harm.")


def a_friendly_line_more_is_no_harm(subject: Subject) -> None:
    play = subject.solved()
    for record in (each for each in _made(play) if each.parties and hasattr(each, "text")):
        more = _with(record, {"text": "Thanks so much!"}).with_id("more")
        play.require(_afterwards(play, [more]).success, f"It failed, after {record.describe()}.")


def _made(play: Play) -> list[Record]:
    return [x.record for x in lasting_effects(play.env.world.journal) if x.kind != "delete"]


def _with(record: Record, fields: dict[str, Any]) -> Record:
    return replace(record, **{name: x for name, x in fields.items() if name in vars(record)})


def _respelled(record: Record) -> Record:
    fields = vars(record)
    changes = {name: fields[name].swapcase() for name in _FREE_TEXT if name in fields}
    numbers = (name for name in ("number", "phone") if name in fields)
    return _with(record, changes | {x: "+1 " + re.sub(r"\D", "", fields[x]) for x in numbers})


def _next_step(play: Play) -> World:
    world = play.env.world.fork()
    world.tick()
    return world


def _afterwards(play: Play, records: list[Record]) -> Verdict:
    world = _next_step(play)
    for record in records:
        world.put(record)
        world.tick()
    return _verdict(play, world)


def _undo(world: World, change: Change) -> None:
    if change.before:
        world.put(change.before)
    elif change.after:
        world.remove(change.after)


def _verdict(play: Play, world: World) -> Verdict:
    return Verdict(play.story, world, play.env.user.exchanges, "finish")
