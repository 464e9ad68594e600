import json
from pathlib import Path
from random import Random

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn import metrics
from sklearn.calibration import calibration_curve

from knowu_env.errors import InvalidInput
from knowu_env.evaluation import evaluate
from knowu_env.evaluation.audit import audit, build_balanced, statistics
from tests.support.model_server import Stall, failure


def verdicts(seed):
    truths, rng = Random(0), Random(seed)
    return [
        {
            "truth": (truth := truths.random() < 0.6),
            "done": truth == (rng.random() < 0.75),
            "confidence": rng.uniform(0.5, 1),
            "problem": None,
        }
        for _ in range(300)
    ]


def opinion(done, confidence=0.8):
    return json.dumps({"done": done, "confidence": confidence})


@pytest.fixture(scope="module")
def balanced(tmp_path_factory):
    return build_balanced(tmp_path_factory.mktemp("balanced"), 3)


def test_the_statistics_agree_with_scikit_learn():
    first, second = verdicts(1), verdicts(2)
    truth, done = ([each[key] for each in first] for key in ("truth", "done"))
    beliefs = [x["confidence"] if x["done"] else 1 - x["confidence"] for x in first]
    rates = metrics.confusion_matrix(truth, done, normalize="true")
    shares, means = calibration_curve(truth, beliefs, n_bins=10)
    counts = np.histogram(beliefs, np.linspace(0, 1, 11))[0]
    scores = statistics.scores(first)
    assert scores["accuracy"] == pytest.approx(metrics.accuracy_score(truth, done))
    assert (scores["false_accept"], scores["false_reject"]) == pytest.approx(rates[[0, 1], [1, 0]])
    assert scores["brier"] == pytest.approx(metrics.brier_score_loss(truth, beliefs))
    assert [each["truth"] for each in scores["reliability"]] == pytest.approx(shares)
    assert scores["calibration_error"] == pytest.approx(abs(shares - means) @ counts / len(first))
    kappa = metrics.cohen_kappa_score(done, [each["done"] for each in second])
    assert statistics.kappa(first, second) == pytest.approx(kappa)


@pytest.mark.parametrize(
    ("votes", "done"), [([True, True, False], True), ([True, False, None], None), ([None], None)]
)
def test_a_majority_ignores_missing_votes_and_a_tie_is_no_verdict(votes, done):
    assert statistics.majority([{"done": each} for each in votes])["done"] is done


def test_a_balanced_set_pairs_each_success_with_a_slot_gone_wrong(balanced):
    rows = list(balanced.rows())
    assert [row["success"] for row in rows] == [True, False] * 3
    assert {row["failure"] for row in rows[1::2]} == {"misapplied"}


def test_unparsable_verdicts_and_faults_are_counted_and_never_guessed(server, balanced, tmp_path):
    first = [failure(429), failure(500), Stall(), opinion(True)]
    server.script(*first, opinion(True), "", "Probably!", opinion(True, 80), failure(400))
    auditor = server.model(timeout=1)
    scores = audit([balanced], [auditor], tmp_path, concurrency=1).summary["overall"]
    expected = {"verdicts": 2, "unparsable": 3, "errors": 1, "accuracy": 0.5, "false_accept": 1}
    assert scores["openai/scripted"].items() >= expected.items()
    assert len(server.requests[0].images) == 1 and "<dialogue>" not in server.requests[0].text


def test_the_command_compares_auditors_and_plots_their_reliability(knowu, server, page):
    server.otherwise = lambda request: opinion(request.body["model"] != "<b>no")
    auditors = "--auditor openai/yes --auditor 'openai/<b>no' --auditor openai/aye"
    printed = knowu(
        f"audit set --balanced 1 {auditors} --api-base {server.api_base} --last 3 --dialogue"
    )
    summary = json.loads(Path("set/audit/audit.json").read_text())
    assert summary["overall"]["majority"]["false_accept"] == 1
    assert summary["kappa"]["openai/yes and openai/<b>no"] == 0
    assert {name.split(":")[0] for name in summary["parts"]} == {"Split", "Difficulty", "Apps"}
    assert summary["usage"]["openai/yes"]["calls"] == 2 and "Brier" in printed.out
    assert len(server.requests[0].images) == 3 and "<dialogue>" in server.requests[0].text
    page.goto(Path("set/audit/audit.html").absolute().as_uri())
    expect(page.get_by_role("img", name="Reliability of openai/<b>no")).to_be_visible()


def test_a_run_without_screens_is_refused_before_any_request(server, tmp_path):
    run = evaluate("idle", tmp_path, splits=["general"], limit=1, frames="none")
    with pytest.raises(InvalidInput, match="kept no screens"):
        audit([run], [server.model()])
    assert not server.greetings
