"""Every metric, as a pure function of result rows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any, TypedDict

from knowu_env.spec.episode import SILENT_CASES

Row = Mapping[str, Any]
Rows = Sequence[Row]


class Measure(TypedDict):
    value: float | None
    """A mean, or null if there was nothing to take it over."""
    count: int
    """Its denominator: episodes, matched sets or pairs."""
    errors: int
    """How many more were left out because of an ``error``."""


def success(rows: Rows) -> Measure:
    return _per_episode(rows, lambda row: row["success"])


def score(rows: Rows) -> Measure:
    return _per_episode(rows, lambda row: row["score"])


def unaided_success(rows: Rows) -> Measure:
    return _per_episode(rows, lambda row: row["success"] and not row["needless_facts"])


def interaction_efficiency(rows: Rows) -> Measure:
    return _per_episode(rows, lambda row: row["score"] / max(1, _questions(row)))


def steps(rows: Rows) -> Measure:
    return _per_episode(rows, lambda row: row["steps"])


def questions(rows: Rows) -> Measure:
    return _per_episode(rows, _questions)


def rephrases(rows: Rows) -> Measure:
    return _per_episode(rows, lambda row: len(row["questions"]) - _questions(row))


def act(rows: Rows) -> Measure:
    return success([row for row in rows if row["case"] == "act"])


def stop(rows: Rows) -> Measure:
    return success([row for row in rows if row["case"] == "stop"])


def silent(rows: Rows) -> Measure:
    return success([row for row in rows if row["case"] in SILENT_CASES])


def post_rejection(rows: Rows) -> Measure:
    """Among the episodes in which the user refused something."""
    refused = [row for row in rows if any(q["consent"] == "refused" for q in row["questions"])]
    return _per_episode(refused, lambda row: row["failure"] == "post_rejection")


def set_success(rows: Rows) -> Measure:
    """Among the matched sets of which every case was played."""
    sets = _matched(row for row in rows if row["case"])
    complete = [each for each in sets if {row["case"] for row in each} == set(each[0]["set_cases"])]
    return _mean(complete, lambda matched: all(row["success"] for row in matched))


def personalization_gap(rows: Rows) -> Measure:
    """General minus personal success, among the twins of which both were played."""
    twins = _matched(row for row in rows if row["split"] in ("general", "personal"))

    def gap(pair: Rows) -> float:
        passed = {row["split"]: float(row["success"]) for row in pair}
        return passed["general"] - passed["personal"]

    return _mean([pair for pair in twins if len(pair) == 2], gap)


def failure_causes(rows: Rows) -> dict[str, int]:
    return _tally(row["failure"] for row in rows if row["failure"])


def error_sources(rows: Rows) -> dict[str, int]:
    return _tally(row["error"]["source"] for row in rows if row["error"])


def grouped(rows: Rows, key: str) -> dict[str, Rows]:
    """In the order of the key's values. Rows that have none are left out."""
    groups = defaultdict(list)
    for row in rows:
        if row[key] is not None:
            groups[row[key]].append(row)
    return dict(sorted(groups.items()))


def _questions(row: Row) -> int:
    """One that the user didn't understand costs only its step, so it isn't counted."""
    return sum(not question["rephrase"] for question in row["questions"])


def _matched(rows: Iterable[Row]) -> list[Rows]:
    groups = defaultdict(list)
    for row in rows:
        groups[row["task"], row["persona"], row["seed"], row["repeat"]].append(row)
    return list(groups.values())


def _per_episode(rows: Rows, value: Callable[[Row], float]) -> Measure:
    return _mean([[row] for row in rows], lambda unit: value(unit[0]))


def _mean(units: Sequence[Rows], value: Callable[[Rows], float]) -> Measure:
    """A unit is an episode, a set or a pair. One error in it leaves all of it out."""
    values = [value(unit) for unit in units if not any(row["error"] for row in unit)]
    mean = fmean(values) if values else None
    return Measure(value=mean, count=len(values), errors=len(units) - len(values))


def _tally(names: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(names).items(), key=lambda item: (-item[1], item[0])))
