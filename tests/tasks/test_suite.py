from collections import Counter

import pytest

from knowu_env import episodes
from knowu_env.errors import InvalidInput
from knowu_env.tasks import TEMPLATES, templates_of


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


def test_subsets_share_no_persona():
    personas = [{e["persona"] for e in episodes("personal", s)} for s in ("test", "val", "train")]
    assert len(set.union(*personas)) == sum(map(len, personas))


@pytest.mark.parametrize("arguments", [("persnal",), ("personal", "dev")])
def test_an_unknown_split_or_subset_lists_the_valid_ones(arguments):
    with pytest.raises(InvalidInput, match="Valid: "):
        episodes(*arguments)
