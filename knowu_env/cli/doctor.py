"""``knowu doctor``."""

from collections.abc import Iterable
from typing import Annotated

import typer

from knowu_env.cli.printing import say
from knowu_env.devices.checkup import Finding, check_device
from knowu_env.env import KnowUEnv

_STYLES = {"ok": "green", "failed": "red", "skipped": "dim"}


def doctor(
    device: Annotated[str, typer.Option(help="embedded, adb:SERIAL or avd:NAME.")] = "embedded",
) -> None:
    """Check that a device works, and name the fix for whatever doesn't."""
    healthy = [_report(f"Device {device}", _check_device(device))]
    if not all(healthy):
        raise typer.Exit(1)


def _check_device(name: str) -> Iterable[Finding]:
    with KnowUEnv("general", screenshots=False) as env:
        env.reset(seed=0, options={"task": "order_lunch", "persona": "grandma"})
    return check_device(name, env.world)


def _report(title: str, findings: Iterable[Finding]) -> bool:
    """Prints each as it comes, and gives whether all were well."""
    say(title, "bold")
    healthy = True
    for name, status, detail, fix in findings:
        say(f"  {status:8}{name}: {detail}", _STYLES[status])
        if fix:
            say(f"  {'':8}Fix: {fix}")
        healthy &= status == "ok"
    return healthy
