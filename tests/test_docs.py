import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from knowu_env import KnowUEnv
from tests.support.model_server import says

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
CHINESE = (ROOT / "README.zh.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(?ms)^```(sh|python)\n(.*?)^```", README + CHINESE)


@pytest.mark.sweep
@pytest.mark.parametrize(("language", "code"), BLOCKS, ids=[code[:20] for _, code in BLOCKS])
def test_the_readmes_code_runs(language, code, server, tmp_path):
    if language == "python":
        subprocess.run([sys.executable, "-c", code], check=True)
    elif code.startswith("make"):
        # They can't run inside a test, so it is CI that runs them.
        commands = (" ".join(shlex.split(line, comments=True)) for line in code.splitlines())
        assert set(commands) <= set((ROOT / ".ci/run").read_text().splitlines())
    else:
        (tmp_path / "examples").symlink_to(ROOT / "examples")
        server.otherwise = lambda request: says(type="finish")
        script = code.replace("http://127.0.0.1:8000/v1", server.api_base)
        path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
        subprocess.run([language, "-ec", script], cwd=tmp_path, env=os.environ | path, check=True)
        assert len(list(tmp_path.glob("runs/*/report.html"))) == code.count(" eval ")


def test_the_readmes_episode_is_real():
    request, question, reply = re.findall(r"(?m)^> \*\*\w+:\*\* (.*?)\\?$", README)
    env = KnowUEnv("personal", screenshots=False)
    task, persona, seed = re.search(
        r"play --task (\S+) --persona (\S+) --seed (\d+)", README
    ).groups()
    first, _ = env.reset(options={"task": task, "persona": persona, "seed": int(seed)})
    assert request.strip("… ") in first["instruction"]
    lines = re.findall(r"(?m)^2026-[^…\n]*", README)
    assert lines and all(line in first["activity_log"] for line in lines)
    assert env.step({"type": "ask_user", "text": question})[0]["user_reply"] == reply
    facts = env.story.facts
    assert (facts["sweetness"], facts["delivery_address"]) == ("Less sugar", "New cottage")
    assert env.story.open_slots() == {"drink_size"}


def test_the_table_of_tasks_is_the_registrys():
    page = runpy.run_path(str(ROOT / "scripts/draw_docs.py"))["tasks_page"]()
    assert (ROOT / "docs/tasks.md").read_text(encoding="utf-8") == page


@pytest.mark.parametrize("page", PAGES, ids=lambda x: x.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text(encoding="utf-8"))
            assert anchor in [each.lower().replace(" ", "-") for each in headings]
