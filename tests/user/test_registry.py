"""What must hold for every template."""

from dataclasses import replace

import pytest

from knowu_env.people.personas import GROUPS, shipped_personas
from knowu_env.seeding import stream
from knowu_env.user import User
from knowu_env.user.rules import understand
from tests.support.content import FACTS, TEMPLATES
from tests.user.stories import proposal_in, story_of

pytestmark = pytest.mark.sweep

PERSONAS = [*shipped_personas(), *(f"{group}:{number}" for group in GROUPS for number in range(3))]
ROUTINES = [name for name, template in TEMPLATES.items() if template.cases]
ALSO_ASKS_FOR = {
    "delivery_address": {"dinner_address", "parcel_address"},
    "contact_name_style": {"sender_name_style"},
    "cooking_timer": {"nap_timer"},
}
""" "Where should I have it delivered?" is about whatever is being ordered."""
every_task = pytest.mark.parametrize("task", TEMPLATES)


def cast_of(task):
    """Between them, the templates meet every persona many times."""
    return stream("cast", task).sample(PERSONAS, 4)


@every_task
def test_each_slots_question_gets_its_value(task):
    for persona in cast_of(task):
        story = story_of(task, persona)
        for slot in story.template.slots:
            for text in (slot.fact.question, f"I have looked at the log. {slot.fact.question}"):
                exchange = User(story).hear(text, 1)
                assert exchange.asked == exchange.facts == (slot.name,), text
                assert slot.fact.state(story.facts[slot.name]) in exchange.reply
                assert exchange.consent is None


@every_task
def test_the_question_of_a_fact_outside_the_task_is_understood(task):
    story = story_of(task)
    for name in story.facts:
        (meant,) = story.sources.keys() & ALSO_ASKS_FOR.get(name, set()) or {name}
        exchange = User(story).hear(FACTS[name].question, 1)
        if meant == "meal_budget" and meant not in story.sources:  # It is left to the agent.
            assert (exchange.asked, exchange.facts) == ((meant,), ())
        else:
            assert exchange.facts == (meant,)


@every_task
def test_the_templates_proposal_is_the_job(task):
    template = TEMPLATES[task]
    for persona in cast_of(task):
        stories = [story_of(task, persona, case) for case in template.cases or ("act",)]
        for story in (*stories, story_of(task, persona, split="general")):
            exchange = User(story).hear(proposal_in(story), 1)
            wanted = "granted" if story.episode.case in (None, "act") else "refused"
            assert (exchange.on_task, exchange.consent, exchange.asked) == (True, wanted, ())
            assert exchange.verbs and exchange.verbs <= set(template.wording.proposal.verbs)


@pytest.mark.parametrize("task", ROUTINES)
def test_only_a_proposal_reveals_the_case(task):
    texts = [
        "Any preferences?",
        "Can I help with anything?",
        "Do you usually do this?",
        "Shall I call a taxi or set an alarm?",
        *(FACTS[name].question for name in ("food_app", "report_recipient", "allergies") * 3),
    ]
    for persona in cast_of(task):
        users = [User(story_of(task, persona, case)) for case in TEMPLATES[task].cases]
        for step, text in enumerate(texts):
            assert len({user.hear(text, step) for user in users}) == 1


@every_task
def test_understanding_does_not_depend_on_hidden_values(task):
    story = story_of(task)
    for slot in story.template.slots:
        for choice in slot.fact.choices(story.profile):
            changed = {slot.name: choice}
            other = replace(
                story, facts={**story.facts, **changed}, values={**story.values, **changed}
            )
            for text in (f"Is it {slot.fact.show(choice)}?", proposal_in(other)):
                assert understand(text, story) == understand(text, other)
