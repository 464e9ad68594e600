"""``knowu recall``."""

from typing import Annotated

from typer import Option

from knowu_env.cli.printing import print_table
from knowu_env.config import Config
from knowu_env.evaluation.recall import recall as measure
from knowu_env.spec import Split

_SPLITS: tuple[Split, ...] = ("personal", "proactive")


def recall(
    retriever: Annotated[list[str] | None, Option(help="bm25 or embeddings. Repeatable.")] = None,
    top_k: Annotated[int, Option(help="Lines to retrieve.")] = Config.of({}).log_top_k,
    noise: Annotated[list[float] | None, Option(help="Share of noise. Repeatable.")] = None,
    limit: Annotated[int | None, Option(min=1, help="Episodes of each split.")] = None,
) -> None:
    """Measure how much of the needed evidence each way of retrieving log lines finds."""
    rows = []
    for name in retriever or ["bm25"]:
        for share in noise or [0.0]:
            settings = {"log_retriever": name, "log_top_k": top_k, "log_noise": share}
            config = Config.of({"log_mode": "retrieved", **settings})
            found = (f"{measure(split, config, limit):.0%}" for split in _SPLITS)
            rows.append([name, f"{share:.0%}", *found])
    print_table(["Retriever", "noise", *_SPLITS], rows, justify="right")
