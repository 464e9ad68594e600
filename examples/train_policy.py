"""Trains a linear policy to act, ask or stay silent, by group-relative policy gradients.

The policy sees only the first observation. Scripted hands carry out its choice, and the env's
reward is all that it learns from. Run: python examples/train_policy.py FOLDER [GROUPS]
"""

import json
import re
import sys
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

import numpy as np
from learning_curve import draw

import knowu_env
from knowu_env import KnowUEnv
from knowu_env.agents.hands import Choice, Hands
from knowu_env.rl import Group

SYSTEM_UI = "com.android.systemui"
CHOICES: tuple[Choice, ...] = ("act", "ask", "silent")
GROUP_SIZE, RATE, PULL, REPLAYS, CHECKPOINTS = 8, 0.5, 0.1, 10, 5


def words(text: str) -> list[str]:
    return re.findall(r"[a-z]{3,}", text.lower())


def features(observation: dict[str, str]) -> set[str]:
    """The words of the situation, of the screen, of today, and of the log lines most like it."""
    situation = observation["instruction"].split(". ", 2)[2].removesuffix(" asked for anything.")
    lines = [line.split("] ", 1) for line in observation["activity_log"].splitlines()]
    day = int(re.findall(r"(\d+), \d{4}", observation["instruction"])[0])
    today = [text for stamp, text in lines[-3:] if int(stamp[8:10]) == day]
    bars = ElementTree.fromstring(observation["ui_tree"]).iterfind(f".//*[@package='{SYSTEM_UI}']")
    shown = [node.get("text") or node.get("content-desc") or "" for node in bars]
    minute = minutes(observation["instruction"][6:11])
    told = [(set(words(text)), abs(minutes(stamp[15:20]) - minute), text) for stamp, text in lines]
    rarity = Counter(word for each, _, _ in told for word in each)
    topic = set(words(" ".join([situation, *shown])))

    def likeness(line: tuple[set[str], int, str]) -> float:
        shared = sum(np.log(len(told) / rarity[word]) for word in sorted(line[0] & topic))
        return float(shared + 8 * (line[1] <= 25))

    alike = sorted((each for each in told if each[2] not in today), key=likeness)[-12:]
    endings = [text.rsplit(". ", 1)[-1] for _, _, text in alike]
    parts = {"now": [situation], "screen": shown, "today": today, "before": endings[-4:]}
    found = {
        f"{part}: {one} {other}"
        for part, texts in parts.items()
        for text in texts
        for one, other in [*pairwise(words(text)), *((each, "") for each in words(text))]
    }
    found |= {f"at {minute}: {' '.join(words(each)[:2])}" for each in endings}
    return found | {f"lines today: {len(today)}"}


def minutes(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])


class Policy:
    def __init__(self) -> None:
        self.weights: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(CHOICES)))
        self.squares: dict[str, np.ndarray] = defaultdict(lambda: np.full(len(CHOICES), 0.01))

    def chances(self, seen: set[str]) -> np.ndarray:
        scores = sum(self.weights[each] for each in sorted(seen)) / len(seen) ** 0.5
        odds = np.exp(scores - scores.max())
        return odds / odds.sum()

    def learn(self, seen: set[str], rewards: np.ndarray, rng: np.random.Generator) -> None:
        """Samples a group of choices, and takes one AdaGrad step along the policy gradient."""
        chances = self.chances(seen)
        picks = rng.choice(len(CHOICES), GROUP_SIZE, p=chances)
        advantages = rewards[picks] - rewards[picks].mean()
        gradient = advantages @ (np.eye(len(CHOICES))[picks] - chances) / GROUP_SIZE
        gradient += PULL * (1 / len(CHOICES) - chances)  # A KL penalty towards the first policy.
        for each in seen:
            self.squares[each] += gradient**2
            self.weights[each] += RATE * gradient / np.sqrt(self.squares[each])


def rollouts(env: KnowUEnv, episode: dict) -> tuple[set[str], np.ndarray, list[bool]]:
    """Features, and each choice's reward and success. The hands never vary, so once is enough."""
    group = Group(env, len(CHOICES))
    first, *_ = group.reset(options=episode)
    hands = [Hands(each, "log", choice) for each, choice in zip(group.envs, CHOICES, strict=True)]
    for each in group.envs:  # Only the policy reads the tree.
        each.config = each.config.model_copy(update={"ui_tree": False})
    group.play(lambda at, observation: hands[at].act(observation))
    return features(first), group.rewards, [result["success"] for result in group.results]


def set_success(policy: Policy, test: list[tuple[dict, tuple]]) -> float:
    """The chance that its choices pass a whole matched set."""
    sets: dict[tuple, float] = defaultdict(lambda: 1.0)
    for episode, (seen, _, passes) in test:
        chances = policy.chances(seen)
        likeliest = chances == chances.max()
        sets[episode["task"], episode["persona"]] *= likeliest @ passes / likeliest.sum()
    return fmean(sets.values())


def train(history: str, groups: int) -> dict[int, float]:
    """Set success on the test personas, by the number of episodes that it has trained on."""
    env = KnowUEnv("proactive", screenshots=False, ui_tree=True, history=history)
    test = [(each, rollouts(env, each)) for each in knowu_env.episodes("proactive")[:groups]]
    policy, rng, met = Policy(), np.random.default_rng(0), []
    curve = {0: set_success(policy, test)}
    for count, episode in enumerate(knowu_env.episodes("proactive", "train")[:groups], 1):
        met.append(rollouts(env, episode))
        for seen, rewards, _ in (
            met[-1],
            *(met[at] for at in rng.integers(len(met), size=REPLAYS)),
        ):
            policy.learn(seen, rewards, rng)
        if count % max(1, groups // CHECKPOINTS) == 0:
            curve[count] = set_success(policy, test)
            print(f"history={history}, {count} episodes: set success {curve[count]:.0%}")
    return curve


def main(folder: Path, groups: int) -> None:
    curves = {f'history="{history}"': train(history, groups) for history in ("own", "none")}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "learning.json").write_text(json.dumps(curves, indent=2))
    (folder / "learning.svg").write_text(draw(curves))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1000)
