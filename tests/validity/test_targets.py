"""Shortcuts fail and knowing the person succeeds, on the whole of `test`."""

from collections import defaultdict
from operator import itemgetter
from statistics import fmean

import pytest

from knowu_env import KnowUEnv, episodes
from knowu_env.agents.baselines import BASELINES
from knowu_env.evaluation.tells import (
    Example,
    accuracy,
    ask_or_not,
    example_by_reset,
    example_of,
    near_miss_or_not,
)
from knowu_env.i18n import SOURCE, languages
from knowu_env.seeding import chance
from knowu_env.spec import Episode
from tests.support.languages import english_in
from tests.support.relationships import played_by

KINDS = ("conditional", "changed", "general", "on_phone", "open")


SHORTCUTS = {
    "general": (),
    "personal": ("reader", "latest", "commonest", "interviewer", "confirmer"),
    "proactive": ("reader", "latest", "commonest"),
}


class Survey:
    """What each baseline scores, and the oracle in each language, and what the probes read."""

    def __init__(self, listed):
        self._results, self._examples = {split: defaultdict(list) for split in SHORTCUTS}, {}
        # Twins and matched sets come together, so that their life is built once.
        for options in sorted(listed, key=itemgetter("task", "persona", "seed")):
            for language in languages():
                self._play(Episode(**options), language)

    def of(self, split):
        """The oracle's results, and then each shortcut's."""
        return self._results[split].values()

    def example(self, split, options):
        return self._examples[Episode(split, **options)]

    def _play(self, episode, language):
        env = KnowUEnv(episode.split, screenshots=False, language=language)
        first, _ = env.reset(options=episode.options())
        assert len(first["activity_log"]) < 45_000, episode
        if language == SOURCE:
            self._examples[episode] = example_of(first, env.story)
        else:
            assert not english_in(first["instruction"] + first["activity_log"]), episode
        for name in ("oracle", *SHORTCUTS[episode.split]) if language == SOURCE else ("oracle",):
            fork = env.fork()
            result = played_by(BASELINES[name](fork, 0), fork, first)
            row = {**episode.options(), "language": language, **result}
            self._results[episode.split][name].append(row)


@pytest.fixture(scope="module")
def survey():
    return Survey(episodes("mixed"))


def lost_by(oracle):
    """It must pass every episode unaided, in 35 steps."""
    lost = (each for each in oracle if not each["unaided"] or each["steps"] > 35)
    return [[x.get(key) for key in ("task", "persona", "case", "language", "steps")] for x in lost]


def share(results, key):
    return fmean(each[key] for each in results)


def set_success(results):
    sets = defaultdict(list)
    for each in results:
        sets[each["task"], each["persona"]].append(each["success"])
    return fmean(map(all, sets.values()))


@pytest.mark.sweep
def test_personal_episodes_take_knowing_the_person(survey):
    oracle, reader, latest, commonest, interviewer, confirmer = survey.of("personal")
    assert lost_by(oracle) == []
    assert share(reader, "unaided") >= 0.97
    assert share(latest, "success") <= 0.2 and share(commonest, "success") <= 0.2
    assert share(interviewer, "success") <= 0.3
    assert share(confirmer, "unaided") <= 0.25
    assert 0.28 < fmean(bool(each["surprise"]) for each in reader) < 0.4
    kinds = [{slot["knowing"] for slot in each["slots"]} for each in reader]
    shares = {kind: fmean(kind in each for each in kinds) for kind in KINDS}
    assert min(shares.values()) >= 0.2 and shares["open"] <= 0.5, shares


@pytest.mark.sweep
def test_matched_sets_take_knowing_the_person(survey):
    oracle, reader, latest, commonest = survey.of("proactive")
    assert lost_by(oracle) == []
    assert share(reader, "unaided") >= 0.97
    assert set_success(latest) <= 0.25 and set_success(commonest) <= 0.25
    assert all(each["knowing"] and each["evidence"] for each in reader)


@pytest.mark.sweep
def test_the_oracle_passes_every_general_twin(survey):
    (oracle,) = survey.of("general")
    assert lost_by(oracle) == []


@pytest.mark.sweep
@pytest.mark.parametrize("probe", [ask_or_not, near_miss_or_not])
def test_words_on_the_surface_tell_nothing(probe, survey):
    assert 0.4 <= probe(survey.example) <= 0.6


def test_the_probes_read_the_same_by_themselves_as_from_the_survey():
    options = episodes("personal")[0]
    surveyed = Survey([{"split": "personal", **options}]).example("personal", options)
    assert surveyed.words and surveyed == example_by_reset("personal", options)


@pytest.mark.parametrize(("told", "low", "high"), [(0, 0.4, 0.6), (0.8, 0.8, 0.95)])
def test_the_probe_finds_a_tell_where_there_is_one(told, low, high):
    def example(at):
        label = chance("label", at) < 0.4
        words = {f"word {n}" for n in range(300) if chance(at, n) < 0.1}
        return Example(frozenset(words | {f"cue {label and chance(at) < told}"}), label, str(at))

    assert low < accuracy([example(at) for at in range(400)]) < high
