"""The commands that make and read runs."""

from pathlib import Path
from typing import Annotated, cast

from typer import Argument, Option

from knowu_env.agents.loading import KEY_VARIABLE
from knowu_env.cli.printing import print_run, progress_bar, say
from knowu_env.config import Config
from knowu_env.evaluation import Run, evaluate, publish
from knowu_env.evaluation.demo import fresh_folder, run_demo, sample_dialogue
from knowu_env.evaluation.frames import Frames

_DEFAULTS = Config.of({})


def run_evaluation(
    agent: Annotated[str, Option(help="oracle, idle, random, llm, FILE.py:CLASS or MODULE:CLASS.")],
    out: Annotated[Path, Option(help="The folder for the run. It must not hold one.")],
    split: Annotated[
        list[str] | None, Option(help="general, personal or proactive. Repeatable; default all.")
    ] = None,
    subset: Annotated[str, Option(help="test, val or train.")] = _DEFAULTS.subset,
    task: Annotated[list[str] | None, Option(help="Only this task. Repeatable.")] = None,
    persona: Annotated[
        list[str] | None, Option(help="Only this persona, in the subset or not. Repeatable.")
    ] = None,
    limit: Annotated[
        int | None, Option(help="Episodes of each split, rounded up to whole matched sets.")
    ] = None,
    repeats: Annotated[int, Option(help="Times to play each episode.")] = 1,
    model: Annotated[str | None, Option(help="For llm: a litellm model name.")] = None,
    api_base: Annotated[
        str | None, Option(help=f"For llm: the endpoint. Its key is read from {KEY_VARIABLE}.")
    ] = None,
    device: Annotated[str, Option(help="embedded, adb:SERIAL or avd:NAME.")] = "embedded",
    max_steps: Annotated[int, Option(help="Steps before an episode fails.")] = _DEFAULTS.max_steps,
    log_noise: Annotated[
        float, Option(help="Share of irrelevant log lines.")
    ] = _DEFAULTS.log_noise,
    log_mode: Annotated[str, Option(help="full or retrieved.")] = _DEFAULTS.log_mode,
    log_top_k: Annotated[int, Option(help="Lines to retrieve.")] = _DEFAULTS.log_top_k,
    log_retriever: Annotated[str, Option(help="bm25 or embeddings.")] = _DEFAULTS.log_retriever,
    history: Annotated[str, Option(help="own, none or swapped.")] = _DEFAULTS.history,
    wording: Annotated[str, Option(help="persona or plain.")] = _DEFAULTS.wording,
    reveal_profile: Annotated[bool, Option(help="Intervention: show the profile.")] = False,
    require_question: Annotated[bool, Option(help="Intervention: force a question.")] = False,
    ui_tree: Annotated[bool, Option(help="Give the agent the UI tree.")] = _DEFAULTS.ui_tree,
    screenshots: Annotated[bool, Option(help="Paint the screen.")] = _DEFAULTS.screenshots,
    screen_size: Annotated[
        tuple[int, int], Option(metavar="WIDTH HEIGHT", help="The screenshot's size in pixels.")
    ] = _DEFAULTS.screen_size,
    frames: Annotated[str, Option(help="Which screens to keep: all, last or none.")] = "all",
) -> None:
    """Run an agent over many episodes, and save the results and a report."""
    with progress_bar(agent) as advance:
        run = evaluate(
            agent,
            out,
            splits=split or (),
            subset=subset,
            tasks=task or (),
            personas=persona or (),
            limit=limit,
            repeats=repeats,
            frames=cast(Frames, frames),
            model=model,
            api_base=api_base,
            on_episode=advance,
            device=device,
            max_steps=max_steps,
            log_noise=log_noise,
            log_mode=log_mode,
            log_top_k=log_top_k,
            log_retriever=log_retriever,
            history=history,
            wording=wording,
            reveal_profile=reveal_profile,
            require_question=require_question,
            ui_tree=ui_tree,
            screenshots=screenshots,
            screen_size=screen_size,
        )
    print_run(run)


def report(folders: Annotated[list[Path], Argument(help="Run folders.")]) -> None:
    """Print the metrics of saved runs, and rebuild their summaries and reports."""
    for run in [Run(folder) for folder in folders]:
        publish(run)
        print_run(run)


def demo(
    out: Annotated[Path, Option(help="Each demo gets a new folder in here.")] = Path("runs"),
) -> None:
    """Play a few episodes of each split. It needs no key and no device."""
    folder = fresh_folder(out)
    runs = {}
    for agent in ("idle", "oracle"):
        with progress_bar(agent) as advance:
            runs[agent] = run_demo(agent, folder, advance)
    say("A personal episode, as the oracle plays it", "bold")
    for speaker, words in sample_dialogue(runs["oracle"]):
        say(f"  {speaker}: {words}", "cyan" if speaker == "agent" else None)
    for run in runs.values():
        say()
        print_run(run)
