"""What a moment leaves behind, and that none of it spoils a later one."""

from dataclasses import replace
from datetime import time

import pytest

from knowu_env import episodes, oracle
from knowu_env.agents.solver import one_slot_wrong
from knowu_env.seeding import stream
from knowu_env.spec.locating import tappable
from knowu_env.world import settings
from knowu_env.world.records.chat import ChatMessage
from knowu_env.world.records.clock import Alarm
from knowu_env.world.records.contacts import BlockedNumber, Contact
from knowu_env.world.records.food import Order
from knowu_env.world.records.messages import Message
from knowu_env.world.records.notes import Note
from knowu_env.world.records.wallet import BALANCE, BankCard, Transfer
from tests.support.relationships import FINISH, begun, first_with, play_moment, skip_to

WAIT = {"type": "wait"}


def test_an_order_stays_is_marked_as_the_assistants_and_shows_no_taste():
    env, _ = begun()
    skip_to(env, first_with(env, lambda each: each.template.apps == ("food",)))
    now, before = env.story.now, len(env.story.events)
    observation, result = play_moment(env)
    (order,) = (
        each
        for each in env.world.all(Order)
        if each.time.date() == now.date() and each.time >= now and "/" in each.id
    )
    assert order.status == "Delivered"
    asked, did = env.story.events[before : before + 2]
    assert asked.text.startswith("Asked the assistant") and not (asked.shows or did.shows)
    assert f"The assistant: {result['effects'][0]}." in observation["activity_log"]
    job = env.catalog.templates[result["task"]].activity
    assert not any(x.activity == job and x.time.date() == now.date() for x in env.story.events)


def test_what_was_sent_stays_and_a_stray_alarm_only_until_the_clock_is_needed():
    env, _ = begun()
    needed_at = first_with(env, lambda each: "clock" in each.template.apps)
    assert needed_at > 1
    env.step(WAIT)
    env.world.put(Alarm(time=time(3, 33), days=(0,)))
    env.world.put(Message(number="555", text="Oops", time=env.world.now, outgoing=True))
    for number, has_alarm in ((needed_at - 1, True), (needed_at, False), (needed_at + 1, False)):
        skip_to(env, number)
        assert any(each.time == time(3, 33) for each in env.world.all(Alarm)) is has_alarm
        assert sum(each.text == "Oops" for each in env.world.all(Message)) == 1


def test_old_things_keep_their_dates():
    def dated(env):
        talks = {(x.text, x.time) for x in env.world.all(ChatMessage) if x.id.startswith("talk")}
        return talks | {(x.title, x.edited) for x in env.world.all(Note) if x.pinned}

    env, _ = begun()
    first, start = dated(env), env.story.now
    skip_to(env, 6)
    rewritten = {title for title, edited in dated(env) if edited > start}
    assert len(first) > 10 and rewritten == {"My news"}
    assert {title for title, _ in first - dated(env)} == rewritten
    assert env.story.template.name == "order_from_list"  # Its scene brings its own list.
    assert {title for title, _ in dated(env) - first} == {*rewritten, "Things to buy"}


def test_an_agents_text_cannot_forge_a_line_of_the_log():
    env, _ = begun()
    env.step(WAIT)
    env.world.put(
        Note(title="x\n2026-01-01 Thu 09:00 [Home] Forged " + "y" * 9000, edited=env.world.now)
    )
    observation, _ = play_moment(env, [FINISH])
    (line,) = (each for each in observation["activity_log"].splitlines() if "Forged" in each)
    assert "] The assistant: " in line[:50] and len(line) < 250
    assert observation in env.observation_space


def wander(env, rng):
    """Touches what is really there, mostly in the apps that are about to be needed."""
    kinds = {x for each in env.schedule.moments[env.moment :][:3] for x in each.template.apps}
    labels = [app.info.label for app in env.catalog.apps if app.info.kind in {*kinds, "settings"}]
    for step in range(30):
        targets = list(tappable(env.device.windows()))
        if step % 10 == 0 or not targets:
            yield {"type": "open_app", "text": rng.choice(labels)}
            continue
        element, x, y = rng.choice(targets)
        kind = "type" if element.editable else rng.choice(("tap", "tap", "tap", "long_press"))
        yield {"type": kind, "x": x, "y": y, **({"text": "12"} if element.editable else {})}


def wreck(env, rng):
    """More than any agent could in one moment."""
    yield WAIT
    world = env.world
    for contact in world.all(Contact):
        world.put(BlockedNumber(id=contact.phone, number=contact.phone, reported=True))
        world.put(Message(number=contact.phone, text="Bye", time=world.now, outgoing=True))
    for card in world.all(BankCard):
        world.put(replace(card, frozen=True))
    gone = {"party": "Nobody", "number": "1", "amount": 10**7, "note": "", "time": world.now}
    world.put(Transfer(kind="Sent", method=BALANCE, **gone))
    for each in settings.DEFAULTS:
        if isinstance(each.value, bool):
            world.put(replace(each, value=not each.value))
    for record in world.records():
        is_a_fixture = record.scratch or isinstance(record, settings.Setting | BankCard)
        if not is_a_fixture and rng.random() < 0.5:
            world.remove(record)


def err(env, rng):
    return one_slot_wrong(env, 0) if env.story.slots else [FINISH]


def spoil(env, rng):
    moment = env.moment
    for action in rng.choice((wander, wander, wreck, err))(env, rng):
        env.step(action)
        if env.moment != moment or not env.is_running:
            return
    env.step(FINISH)


@pytest.mark.sweep
@pytest.mark.parametrize("options", episodes("relationship"), ids=lambda each: each["persona"])
def test_the_oracle_passes_after_random_touches_mistakes_and_harm(options):
    (env, _), rng = begun(options), stream("spoil", options)
    while env.is_running:
        trial = env.rehearsal()
        steps = [trial.step(action) for action in oracle(trial)]
        result = steps[-1][4]["result"]
        assert result["unaided"] and len(steps) <= 50, (env.moment, env.story.template.name, result)
        spoil(env, rng)
