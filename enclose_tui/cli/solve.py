import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path

import click

from enclose_tui.cli import inputs, options
from enclose_tui.cli.failures import BadInput, explained
from enclose_tui.cli.output import print_json, terminal
from enclose_tui.imports import heavy_imports
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.render import sentences
from enclose_tui.render.scene import scene_of
from enclose_tui.rules import Level, cell_names, evaluate, plain_text
from enclose_tui.solver.results import Optima, Solution, SolverError, consistent
from enclose_tui.solver.work import deadline_after, finish, until

_LEVEL_SUFFIXES = (
    ".txt",
    ".json",
    ".html",
    ".htm",
    ".csv",
    ".tsv",
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
)
_PROGRESS_AFTER_SECONDS = 0.2
_EXPLAIN_SECONDS = 10.0


@click.command()
@click.argument(
    "sources", metavar="LEVEL...", nargs=-1, required=True, shell_complete=options.complete_level
)
@click.option(
    "--time-limit",
    type=click.FloatRange(0),
    metavar="S",
    help="Stop each level, explanation and all, after S seconds.",
)
@click.option(
    "--explain", is_flag=True, help="Say if the best pen is unique, and what each wall buys."
)
@options.rule_options
@options.json_option
@options.ascii_option
def solve(
    sources: tuple[str, ...],
    time_limit: float | None,
    explain: bool,
    budget: int | None,
    mode: str | None,
    as_json: bool,
) -> None:
    """Find the best answer to levels, or folders of them.

    Ctrl+C stops the search and prints the best answer so far.
    """
    files = [file for source in sources for file in _levels_in(source)]
    with heavy_imports():
        import_module("enclose_tui.solver.solve")
    status = 0
    with _progress(len(files)) as report:
        for done, file in enumerate(files):
            try:
                puzzle = inputs.load(file, budget, mode)
                best, seconds, stopped = _search(puzzle.level, time_limit, report, done)
            except (BadInput, SolverError) as error:
                report(None, "")
                failure = error if isinstance(error, BadInput) else explained(error, f"{file}: ")
                failure.show()
                status = max(status, failure.exit_code)
                continue
            extras = None
            if explain and not stopped:
                left = _EXPLAIN_SECONDS if time_limit is None else time_limit - seconds
                try:
                    extras = _explain(puzzle.level, best, left)
                except KeyboardInterrupt:
                    stopped = True
            report(None, "")
            if as_json:
                _print_json(file, puzzle.level, best, seconds, extras)
            else:
                _draw(file, puzzle, best, extras, brief=len(files) > 1)
            if best.score is None and not best.proven:
                status = max(status, 1)
            if stopped:
                status = max(status, int(done + 1 < len(files)))
                break
    sys.exit(status)


type Report = Callable[[int | None, str], None]
type Extras = tuple[Optima, dict[int, Solution]]


def _levels_in(source: str) -> list[str]:
    if not os.path.isdir(source):
        return [source]
    files = sorted(str(f) for f in Path(source).rglob("*") if f.suffix.lower() in _LEVEL_SUFFIXES)
    return files or [source]


@contextmanager
def _progress(total: int) -> Iterator[Report]:
    """A bar that appears only if there is a wait. Reporting None hides it, to print a result."""
    appears = deadline_after(_PROGRESS_AFTER_SECONDS)
    bar = None

    def report(done: int | None, news: str) -> None:
        nonlocal bar
        if done is None:
            showing.close()
            bar = None
        elif sys.stderr.isatty() and time.monotonic() > appears:
            from rich.console import Console
            from rich.progress import Progress

            if bar is None:
                bar = Progress(console=Console(stderr=True), transient=True)
                bar.add_task(news, total=total if total > 1 else None, completed=done)
                showing.enter_context(bar)
            bar.update(bar.task_ids[0], description=news)

    with ExitStack() as showing:
        yield report


def _search(
    level: Level, time_limit: float | None, report: Report, done: int
) -> tuple[Solution, float, bool]:
    """The best answer, the seconds taken, and whether Ctrl+C cut it short."""
    from enclose_tui.solver.solve import Solver

    started, deadline = time.perf_counter(), deadline_after(time_limit)
    solver = Solver(level)
    stopped = False
    try:
        report(done, "Solving")
        for _ in until(deadline, solver.run()):
            if time.perf_counter() - started > _PROGRESS_AFTER_SECONDS:
                report(done, sentences.verdict(level, solver.solution))
    except KeyboardInterrupt:
        stopped = True
    return solver.solution, time.perf_counter() - started, stopped


def _explain(level: Level, best: Solution, seconds: float) -> Extras:
    """The other best pens and the budget chart. Either may fail or run out of time alone."""
    from enclose_tui.solver.budgets import best_by_budget
    from enclose_tui.solver.optima import find_optima

    deadline = deadline_after(seconds)
    optima = Optima((best.walls,) if best.proven and best.score is not None else ())
    by_budget: dict[int, Solution] = {}
    if best.proven and seconds > 0:
        with _side_job():
            optima = finish(find_optima(level, best, deadline_after(seconds / 2)))[1]
    with _side_job():
        by_budget.update(filter(None, best_by_budget(level, best, seconds / 4, deadline)))
    return optima, consistent(by_budget, level.budget, best)


@contextmanager
def _side_job() -> Iterator[None]:
    try:
        yield
    except SolverError as error:
        explained(error, "part of the explanation is missing: ").show()


def _print_json(
    file: str, level: Level, best: Solution, seconds: float, extras: Extras | None
) -> None:
    more: dict[str, object] = {}
    if extras:
        optima, by_budget = extras
        more = {
            "optima": [sorted(walls) for walls in optima.answers],
            "all_optima_listed": optima.complete,
            "by_budget": [
                {"budget": walls, "score": answer.score, "status": answer.status}
                for walls, answer in sorted(by_budget.items())
            ],
        }
    answer = {"status": best.status, "score": best.score, "bound": best.bound}
    print_json(
        file=file,
        name=level.name,
        **answer,
        walls=sorted(best.walls),
        seconds=round(seconds, 6),
        **more,
    )


def _draw(file: str, puzzle: Puzzle, best: Solution, extras: Extras | None, brief: bool) -> None:
    console, painter = terminal()
    level = puzzle.level
    if brief and not extras:
        console.print(f"{plain_text(file, 200)}: {sentences.verdict(level, best)}")
        return
    console.print(painter.tiles.plain(puzzle.title), style="bold")
    console.print(painter.picture(level, scene_of(level, best.walls, evaluate(level, best.walls))))
    console.print(sentences.verdict(level, best), cell_names(best.walls))
    if extras:
        from enclose_tui.render.charts import budget_lines

        optima, by_budget = extras
        if optima.answers:
            console.print(sentences.uniqueness(optima))
        if len(optima.answers) > 1:
            console.print(*(f"  {cell_names(walls)}" for walls in optima.answers), sep="\n")
        if by_budget:
            console.print("Best score for each budget:")
            lines = budget_lines(by_budget, level.budget, level.budget, painter.tiles, 50)
            console.print(*lines.values(), sep="\n")
