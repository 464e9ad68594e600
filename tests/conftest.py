import gc
import shlex

import pytest

from knowu_env.cli import main
from tests.support.model_server import ModelServer
from tests.support.ordering import by_life


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items[:] = by_life(items)


def pytest_collection_finish():
    """Or every collection walks all that the tests import, which costs a fifth of their time."""
    gc.freeze()


def pytest_runtest_setup():
    """The lives that are kept make each collection dear. A command's test sets its own pace."""
    gc.set_threshold(400_000)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with ModelServer() as running:
        yield running


@pytest.fixture
def knowu(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")

    def run(line, status=0):
        with pytest.raises(SystemExit) as ended:
            main(shlex.split(line))
        printed = capsys.readouterr()
        assert ended.value.code == status, printed.err
        return printed

    return run
