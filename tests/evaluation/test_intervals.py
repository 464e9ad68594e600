from random import Random

import numpy as np
import pytest
from scipy import stats

from knowu_env.evaluation.intervals import difference, interval, t_quantile


@pytest.mark.parametrize("degrees", [1, 2, 3, 4, 11, 37, 200])
def test_the_quantile_is_students(degrees):
    assert t_quantile(degrees) == pytest.approx(stats.t.ppf(0.975, degrees))


def test_equal_clusters_give_the_t_interval_of_their_means():
    first, second = np.random.default_rng(0).random((2, 9, 4))
    expected = stats.ttest_1samp(first.mean(1), 0).confidence_interval()
    assert interval(first.tolist()) == pytest.approx(expected, abs=1e-6)
    paired = stats.ttest_rel(second.mean(1), first.mean(1)).confidence_interval()
    named = (dict(zip("abcdefghi", each.tolist(), strict=True)) for each in (first, second))
    assert difference(*named) == pytest.approx(paired, abs=1e-6)


def test_a_shares_interval_covers_the_truth_when_templates_differ():
    rng, covered = Random(0), 0
    for _ in range(400):
        rates = [rng.betavariate(0.6, 1.4) for _ in range(24)]
        low, high = interval([[rng.random() < rate for _ in range(12)] for rate in rates])
        covered += low <= 0.3 <= high
    assert 0.92 <= covered / 400 <= 0.98


def test_a_perfect_score_is_not_certain_and_one_cluster_says_nothing():
    low, high = interval([[True] * 12] * 38)
    assert 0.85 < low < 0.95 and high == 1
    assert interval([[True, False]]) is None
