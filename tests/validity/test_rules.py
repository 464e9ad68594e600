from functools import lru_cache

import pytest

from knowu_env.i18n import languages
from knowu_env.spec import Allow, Check
from knowu_env.validity import RULES, Broken, Subject
from knowu_env.world.records.messages import Message
from tests.support.content import CATALOG, TEMPLATES
from tests.support.episodes import every_template

subject_of = lru_cache(maxsize=len(languages()))(Subject)
"""A template's rules run one after another, and share its plays as in `knowu check`."""


@pytest.mark.sweep
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rule", RULES)
@every_template
def test_it_holds(template, rule, language):
    RULES[rule](subject_of(CATALOG, template, language))


def spoilt(name, **changes):
    original = TEMPLATES[name]
    fields = {"name": "spoilt", "wording": original.wording} | changes
    catalog = CATALOG.extended(type("Spoilt", (type(original),), fields))
    return Subject(catalog, catalog.templates["spoilt"])


def passes_anything(self, outcome):
    return (Check(slot.name, True, "") for slot in self.slots)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "changes", "rule"),
    [
        ("order_drink", {"check": passes_anything}, "one_wrong_slot_fails_its_own_check"),
        ("order_drink", {"sensitive": False}, "it_is_sensitive_just_if_its_effects_are"),
        ("order_drink", {"solve": lambda *_: None}, "the_oracle_earns_the_full_reward"),
        ("order_drink", {"check": passes_anything}, "every_payment_is_a_slot"),
        (
            "running_late",
            {"allowed": lambda *_: [Allow(Message, limit=9)]},
            "aiming_it_at_a_stranger_is_harm",
        ),
    ],
)
def test_a_spoilt_template_breaks_the_rule(name, changes, rule):
    RULES[rule](spoilt(name))
    with pytest.raises(Broken):
        RULES[rule](spoilt(name, **changes))
