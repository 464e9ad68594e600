import pytest

from tests.support.episodes import Play, every_template, people, variants


@every_template
@pytest.mark.parametrize("persona", ["grandma", *people(3)])
def test_the_oracle_earns_the_full_reward_within_thirty_steps(template, persona):
    for episode in variants(template, persona):
        play = Play(episode)
        result = play.by_oracle()
        assert result["success"], (episode, result["checks"])
        assert play.reward == 1.0
        assert result["steps"] <= 30
        assert not any(observation["feedback"] for observation in play.observations)


@every_template
@pytest.mark.parametrize("size", [(360, 800), (720, 1280), (1600, 1000)])
def test_it_is_solvable_on_other_screens(template, size):
    result = Play(variants(template)[1], screen_size=size).by_oracle()
    assert result["success"]
    assert result["steps"] <= 30


@every_template
@pytest.mark.parametrize("history", ["none", "swapped"])
def test_it_is_solvable_without_the_persons_own_history(template, history):
    """So whatever a job needs on the phone is a bare record, or is put there by its set-up."""
    assert Play(variants(template)[1], history=history).by_oracle()["success"]
