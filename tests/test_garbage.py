import gc

import pytest

from knowu_env import KnowUEnv
from knowu_env.garbage import collecting_afterwards


def test_the_collector_is_back_on_after_a_build_that_raises():
    with pytest.raises(ZeroDivisionError), collecting_afterwards():
        assert not gc.isenabled()
        raise ZeroDivisionError
    assert gc.isenabled()


@pytest.mark.parametrize("switch", [gc.enable, gc.disable])
def test_a_reset_leaves_the_collector_as_it_was(switch, request):
    request.addfinalizer(gc.enable)
    switch()
    before = gc.isenabled(), gc.get_threshold()
    KnowUEnv("personal", screenshots=False).reset(seed=0)
    assert (gc.isenabled(), gc.get_threshold()) == before
