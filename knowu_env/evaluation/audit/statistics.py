"""How good verdicts are. Each is a mapping with ``truth``, ``done`` and ``confidence``."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

Verdict = Mapping[str, Any]

_BINS = 10


def scores(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    given = [each for each in verdicts if each["done"] is not None]
    bins = reliability(given)
    return {
        "verdicts": len(given),
        "unparsable": sum(each["problem"] == "unparsable" for each in verdicts),
        "errors": sum(each["problem"] == "error" for each in verdicts),
        "accuracy": _mean(each["done"] == each["truth"] for each in given),
        "false_accept": _mean(each["done"] for each in given if not each["truth"]),
        "false_reject": _mean(not each["done"] for each in given if each["truth"]),
        "brier": _mean((belief(each) - each["truth"]) ** 2 for each in given),
        "calibration_error": (
            sum(abs(x["belief"] - x["truth"]) * x["count"] for x in bins) / len(given)
            if given
            else None
        ),
        "reliability": bins,
    }


def belief(verdict: Verdict) -> float:
    """The probability that it gives to success."""
    confidence = float(verdict["confidence"])
    return round(confidence if verdict["done"] else 1 - confidence, 9)


def reliability(verdicts: Iterable[Verdict]) -> list[dict[str, float]]:
    """For each tenth of belief that was used: the mean belief, and the share that had succeeded."""
    bins = defaultdict(list)
    for verdict in verdicts:
        bins[sum(belief(verdict) > edge / _BINS for edge in range(1, _BINS))].append(verdict)
    return [
        {
            "belief": fmean(map(belief, members)),
            "truth": fmean(each["truth"] for each in members),
            "count": len(members),
        }
        for _, members in sorted(bins.items())
    ]


def kappa(first: Sequence[Verdict], second: Sequence[Verdict]) -> float | None:
    """Cohen's, over the episodes on which both gave a verdict. Null if neither ever varied."""
    pairs = [(a["done"], b["done"]) for a, b in zip(first, second, strict=True)]
    pairs = [pair for pair in pairs if None not in pair]
    if not pairs:
        return None
    one, other = (fmean(column) for column in zip(*pairs, strict=True))
    by_chance = one * other + (1 - one) * (1 - other)
    agreed = fmean(a == b for a, b in pairs)
    return (agreed - by_chance) / (1 - by_chance) if by_chance < 1 else None


def majority(verdicts: Sequence[Verdict]) -> Verdict:
    """On one episode. A tie is no verdict, and its confidence is the winners' share of the vote."""
    votes = [each["done"] for each in verdicts if each["done"] is not None]
    share = fmean(votes) if votes else 0.5
    done = None if share == 0.5 else share > 0.5
    return {**verdicts[0], "done": done, "confidence": max(share, 1 - share), "problem": None}


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None
