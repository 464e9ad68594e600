"""Small real models in each role. They prove the wiring, and nothing about any model's skill."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from knowu_env import KnowUEnv
from knowu_env.evaluation import evaluate
from knowu_env.evaluation.audit import audit, build_balanced
from knowu_env.llm import Model, metered
from tests.support.real_models import needs_real_models

pytestmark = needs_real_models

TEXT, VISION = "HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolVLM-256M-Instruct"


@pytest.fixture(scope="module")
def model():
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    command = [Path(sys.executable).with_name("transformers"), "serve", "--host", address[0]]
    with subprocess.Popen([*command, "--port", str(address[1]), "--dtype", "float32"]) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(address) == 0:
                        break
                time.sleep(0.5)
            base = "http://{}:{}/v1".format(*address)
            yield lambda name: Model(f"openai/{name}", base, timeout=900, max_tokens=40)
        finally:
            server.kill()


def test_the_user(model):
    env = KnowUEnv("general", screenshots=False, user_model=model(TEXT))
    env.reset(options={"task": "order_lunch", "persona": "grandma", "seed": 0})
    with metered() as usage:
        observation, *_, info = env.step({"type": "ask_user", "text": "Which app do you use?"})
    print(observation["user_reply"], info, usage)
    assert usage["user"]["output_tokens"] > 0
    assert observation["user_reply"] or "no usable answer" in info["result"]["error"]["message"]


def test_the_agent(model, tmp_path):
    chosen = {"splits": ["general"], "tasks": ["low_battery"], "limit": 1, "history": "none"}
    run = evaluate("llm", tmp_path, model=model(VISION), image_size=256, max_steps=1, **chosen)
    (row,) = run.rows()
    (step,) = run.trajectory(row["id"])["steps"]
    print(step)
    assert row["error"] is None and step["output"].strip()


def test_the_auditor(model, tmp_path):
    done = audit([build_balanced(tmp_path, 1)], [model(VISION)], concurrency=1)
    (scores,) = done.summary["overall"].values()
    print(json.dumps(done.summary["usage"]), scores)
    assert scores["verdicts"] + scores["unparsable"] == 2


def test_one_step_of_grpo(tmp_path):
    script = Path(__file__).parents[1] / "examples" / "grpo_vision.py"
    options = f"--model {VISION} --out {tmp_path} --steps 1 --group 2 --tokens 24".split()
    done = subprocess.run([sys.executable, script, *options], capture_output=True, text=True)
    print(done.stdout[-2000:], done.stderr[-3000:])
    assert "Optimizer steps: 1" in done.stdout
