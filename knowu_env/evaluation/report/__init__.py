"""``report.html``: a run's tables, and a player for its episodes."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from knowu_env.evaluation import tables
from knowu_env.evaluation.folder import REPORT, REPORT_FILES, Run, as_json
from knowu_env.evaluation.metrics import Row

_LISTED = ("id", "split", "task", "persona", "case", "repeat", "success", "failure")


def write_report(run: Run) -> None:
    listing = []
    for row in run.rows():
        _write_episode(run, row)
        listing.append({key: row[key] for key in _LISTED})
    run.write(REPORT, _page(run, listing).encode(errors="backslashreplace"))


def _write_episode(run: Run, row: Row) -> None:
    """The page loads only what it shows. On disk it may load a script, but not fetch JSON."""
    trajectory = run.trajectory(row["id"]) if run.has_trajectory(row["id"]) else None
    script = f"showEpisode({as_json({'result': row, 'trajectory': trajectory})});\n"
    run.write(f"{REPORT_FILES}/{row['id']}.js", script.encode())


def _page(run: Run, listing: list[dict[str, Any]]) -> str:
    templates = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    summary = run.summary
    return templates.get_template("report.html").render(
        title=tables.title_of(run.manifest),
        manifest=run.manifest,
        summary=summary,
        caveats=tables.caveats(run.manifest, summary),
        headlines=tables.headline_tables(summary),
        breakdowns=tables.breakdown_tables(summary),
        listing=listing,
    )
