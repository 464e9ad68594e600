"""Saved episodes as chat examples with images, one for each step, for supervised warm-up."""

import json
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from knowu_env.agents.dialects import GENERIC, dialect_named
from knowu_env.agents.prompting import PastStep, Prompter
from knowu_env.errors import InvalidInput
from knowu_env.evaluation import Run
from knowu_env.evaluation.folder import as_json, write_whole

EXAMPLES = "metadata.jsonl"
"""The name by which Hugging Face's ``imagefolder`` finds it."""


def export(run: Run, out: str | PathLike[str], failures: bool = False) -> int:
    """Gives the number of examples. Unless ``failures`` is set, only successes are taken."""
    folder, settings, written = Path(out), run.manifest["settings"], 0
    if (folder / EXAMPLES).exists():
        raise InvalidInput(f"{folder} already holds an export. Choose another folder.")
    if settings.get("frames") != "all" or not settings["env"].get("screenshots"):
        raise InvalidInput(f"{run.path} didn't keep every screen. Run it with --frames all.")
    # The screens were kept at another size than the model saw, so pixels can't be taken over.
    own = dialect_named(settings.get("dialect", "pixels"))
    prompter = Prompter(own if own.grid else GENERIC)

    def lines() -> Iterator[bytes]:
        nonlocal written
        for row in run.rows():
            if row["success"] or (failures and not row["error"]):
                for example in _examples(row, run.trajectory(row["id"]), prompter, bool(own.grid)):
                    if not (image := folder / example["file_name"]).exists():
                        write_whole(image, [run.frame(image.name)])
                    written += 1
                    yield as_json(example).encode()
        if not written:
            raise InvalidInput(f"{run.path} has no episode to export.")

    write_whole(folder / EXAMPLES, lines())
    return written


def _examples(
    row: Mapping[str, Any], trajectory: Mapping[str, Any], prompter: Prompter, own_words: bool
) -> Iterator[dict[str, Any]]:
    past: list[PastStep] = []
    about = {key: row[key] for key in ("id", "task", "persona", "success")}
    for step in trajectory["steps"]:
        action = step["parsed"] or {}
        reply = str(step["output"]) if own_words else _in_words(action, trajectory["screen_size"])
        if not step["feedback"] and step["frame"]:
            turns = {
                "system": [_text(prompter.system)],
                "user": [_text(prompter.text(dict(trajectory), past)), _text(None, "image")],
                "assistant": [_text(reply)],
            }
            messages = [{"role": role, "content": parts} for role, parts in turns.items()]
            yield {**about, "file_name": f"images/{step['frame']}", "messages": messages}
        asked = action["text"] if action.get("type") == "ask_user" else None
        past.append(PastStep(reply, asked, step["reply"], step["feedback"]))


def _in_words(action: Mapping[str, Any], size: list[int]) -> str:
    """In the generic dialect."""
    lengths = {"x": size[0], "x2": size[0], "y": size[1], "y2": size[1]}
    points = {name: round(action[name] * 1000 / n) for name, n in lengths.items() if name in action}
    return f"Action: {json.dumps({**action, **points}, ensure_ascii=False)}"


def _text(text: str | None, kind: str = "text") -> dict[str, str | None]:
    """Every part has the same keys, or ``datasets`` finds no schema."""
    return {"type": kind, "text": text}
