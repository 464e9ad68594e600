"""A batch evaluation from Python. Run: python examples/batch.py FOLDER"""

import sys
from pathlib import Path

from custom_agent import BatteryAgent

from knowu_env.evaluation import evaluate


def main(folder: Path) -> None:
    for name, agent in (("idle", "idle"), ("battery", BatteryAgent())):
        run = evaluate(
            agent,  # A baseline's name, or any object with act().
            folder / name,
            splits=["proactive"],
            tasks=["low_battery"],
            personas=["researcher", "grandma", "senior:17"],
        )
        sets = run.summary["set_success"]
        print(f"{name}: {sets['value']:.0%} of {sets['count']} matched sets. See {run.report}")
        for row in run.rows():
            if not row["success"]:
                print(f"  {row['persona']}, {row['case']}: {row['failure']}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "runs/batch"))
