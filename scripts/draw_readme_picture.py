"""Redraw ``docs/phone.png`` from the screens of real episodes."""

from pathlib import Path

import cv2
import gymnasium as gym
import numpy as np

import knowu_env

OUT = Path(__file__).parent.parent / "docs" / "phone.png"
MOMENTS = (  # Split, task, persona, and how many of the oracle's steps to take.
    ("Proactive", "scam_message", "student", 0),
    ("General", "order_lunch", "student", 1),
    ("General", "order_lunch", "grandma", 5),
    ("General", "send_receipt", "developer", 1),
    ("General", "running_late", "researcher", 6),
)


def frame(split: str, task: str, persona: str, steps: int) -> np.ndarray:
    env = gym.make(f"KnowU-{split}-v0", screen_size=(432, 960))
    case = {"case": "act"} if split == "Proactive" else {}
    observation, _ = env.reset(seed=0, options={"task": task, "persona": persona, **case})
    actions = knowu_env.oracle(env)
    for _ in range(steps):
        observation, *_ = env.step(next(actions))
    return np.pad(observation["screenshot"], ((6, 6), (6, 6), (0, 0)), constant_values=60)


if __name__ == "__main__":
    cv2.imwrite(str(OUT), np.hstack([frame(*moment) for moment in MOMENTS])[:, :, ::-1])
