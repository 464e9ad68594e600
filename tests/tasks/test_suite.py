from collections import Counter

import pytest

from knowu_env import SUITE_VERSION, episodes
from knowu_env.errors import InvalidInput
from knowu_env.spec.episode import SPLITS
from tests.support.content import TEMPLATES, templates_of
from tests.support.fingerprint import fingerprint

FINGERPRINTS = {"1": "3c2aba5f551e9c1e", "2": "cbeb43d46ebc2f16", "3": "634c06ca29b042b1"}


@pytest.mark.parametrize("split", ["general", "personal", "proactive"])
def test_the_test_list_covers_every_template(split):
    assert {episode["task"] for episode in episodes(split)} == templates_of(split).keys()


def test_the_interfaces_fixed_names_are_there():
    assert "order_lunch" in templates_of("personal")
    assert {"low_battery", "weekly_report", "scam_message"} <= templates_of("proactive").keys()


def test_proactive_episodes_come_in_whole_sets():
    sets = Counter((each["task"], each["persona"], each["seed"]) for each in episodes("proactive"))
    assert all(size == len(TEMPLATES[task].cases) for (task, _, _), size in sets.items())


def test_general_episodes_are_the_twins_of_the_personal_and_act_ones():
    def keys(listed):
        return sorted((each["task"], each["persona"], each["seed"]) for each in listed)

    acts = [each for each in episodes("proactive") if each["case"] == "act"]
    assert keys(episodes("general")) == keys(episodes("personal") + acts)


@pytest.mark.sweep
def test_subsets_share_no_persona():
    personas = [{e["persona"] for e in episodes("personal", s)} for s in ("test", "val", "train")]
    assert len(set.union(*personas)) == sum(map(len, personas))


@pytest.mark.parametrize("arguments", [("persnal",), ("personal", "dev")])
def test_an_unknown_split_or_subset_lists_the_valid_ones(arguments):
    with pytest.raises(InvalidInput, match="Valid: "):
        episodes(*arguments)


@pytest.mark.parametrize("split", ["general", "personal", "proactive"])
def test_the_lists_are_long_enough(split):
    assert len(episodes(split)) >= 300
    assert len(episodes(split, "train")) >= 10_000


@pytest.mark.parametrize(("split", "fewest"), [("personal", 55), ("proactive", 35)])
def test_train_leaves_out_a_fifth_of_the_templates(split, fewest):
    templates, seen = templates_of(split), {each["task"] for each in episodes(split, "train")}
    assert len(templates) >= fewest
    assert len(templates) / 5 <= len(templates.keys() - seen) < len(templates) / 4


def test_a_third_of_the_templates_cross_apps_and_each_has_several_wordings():
    assert sum(len(each.apps) > 1 for each in TEMPLATES.values()) >= len(TEMPLATES) / 3
    assert all(len(x.wording.requests or x.wording.situations) > 1 for x in TEMPLATES.values())


@pytest.mark.sweep
def test_the_episodes_do_not_change_without_the_suites_version():
    """If they are meant to, raise SUITE_VERSION and add its line. Never edit a released one."""
    assert fingerprint() == FINGERPRINTS[SUITE_VERSION]


def test_lite_is_a_part_of_test_with_whole_sets_and_twins():
    lite = {split: episodes(split, "lite") for split in SPLITS}
    assert 100 <= sum(map(len, lite.values())) <= 150
    assert all(each in episodes(split) for split in SPLITS for each in lite[split])
    sets = Counter((each["task"], each["persona"]) for each in lite["proactive"])
    assert all(size == len(TEMPLATES[task].cases) for (task, _), size in sets.items())
    twinned = {(each["task"], each["persona"]) for each in lite["personal"]} | sets.keys()
    assert {(each["task"], each["persona"]) for each in lite["general"]} == twinned
