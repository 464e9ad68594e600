import pickle

import gymnasium as gym
import numpy as np
import pytest

from knowu_env import KnowUEnv, oracle
from knowu_env.errors import InvalidInput
from knowu_env.seeding import stream
from tests.support.episodes import every_template, job

SMALL = {"screen_size": (180, 400), "ui_tree": True}


def same(one, other):
    first, second = one[0], other[0]
    return one[1:] == other[1:] and all(np.array_equal(first[x], second[x]) for x in first)


@every_template
@pytest.mark.sweep
def test_a_fork_and_a_pickle_stay_identical_and_apart_from_any_step(template):
    env = KnowUEnv(template.split, **SMALL)
    env.reset(options=job(template, "student").options())
    rng, twins = stream(template.name), []
    moment = rng.randrange(1, 3)
    for number, action in enumerate(oracle(env)):
        if number == moment or action["type"] == "finish":
            twins += [env.fork(), pickle.loads(pickle.dumps(env))]
        vandal = env.fork()
        for harm in (
            {"type": "ask_user", "text": "Shall I call a taxi?"},
            {"type": "tap", "x": 90, "y": 200},
        ):
            vandal.step(harm)
        step = env.step(action)
        assert all(same(twin.step(action), step) for twin in twins)
    assert step[4]["result"]["success"]


def test_a_fork_draws_the_same_next_episode_and_needs_no_reset_first():
    env = KnowUEnv("personal", screenshots=False)
    assert (
        pickle.loads(pickle.dumps(env)).reset(seed=3)
        == env.fork().reset(seed=3)
        == env.reset(seed=3)
    )
    assert env.fork().reset() == env.reset()


def test_only_the_embedded_phone_forks():
    class Other:
        pass

    with pytest.raises(InvalidInput, match="embedded phone"):
        KnowUEnv("personal", Other()).fork()


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_env_takes_any_seed_list(mode):
    envs = gym.make_vec("KnowU-Proactive-v0", 3, mode, screenshots=False)
    for seeds in ([7, 7, 2**70], [np.int64(7), 7, None]):
        logs = envs.reset(seed=seeds, options={"persona": "nurse"})[0]["activity_log"]
        assert logs[0] == logs[1] != logs[2]
    envs.close()
