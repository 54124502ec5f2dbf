"""How the calendar gets harder through the week, who solves it, and how varied it is."""

from collections import Counter
from datetime import date
from math import inf
from statistics import median

import click

from benchmarks.likeness import likenesses
from benchmarks.players import greedy, sketcher
from enclose_tui import evaluate, solve
from enclose_tui.coach.catch import find_catch, plain_pens
from enclose_tui.coach.panel import PANEL, solvers
from enclose_tui.levels.packs import names_in, shipped_level
from enclose_tui.solver.work import finish

FIRST_DESIGNED = date(2027, 2, 1)
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
PARTS_OF_THE_WEEK = (WEEKDAYS[:1], WEEKDAYS[2:4], WEEKDAYS[4:])
_TWELVE_WEEKS = 84


def shipped_since(first, series="daily"):
    names = (name for name in names_in(series) if name >= str(first))
    return {date.fromisoformat(name): shipped_level(series, name) for name in names}


def reaches(player, level, optimum):
    walls = player(level)
    return walls is not None and evaluate(level, walls).score == optimum


def counts_in_twelve_weeks(is_solved, weekdays):
    """How many of these weekdays are solved, in each run of 84 days."""
    marks = [solved and WEEKDAYS[day.weekday()] in weekdays for day, solved in is_solved.items()]
    starts = range(len(marks) - _TWELVE_WEEKS + 1)
    return [sum(marks[start : start + _TWELVE_WEEKS]) for start in starts]


def measure(level):
    best = solve(level)
    catch = finish(find_catch(level, finish(plain_pens(level)), best.walls, inf))
    is_sketched = reaches(sketcher, level, best.score)
    return {
        **dict.fromkeys(finish(solvers(level, best.score)), True),
        "sketcher": is_sketched,
        "either": is_sketched or reaches(greedy, level, best.score),
        "share": (catch.obvious_score or 0) / best.score,
        "trades": catch.trades,
        "idea": catch.trades and max(catch.trades, key=lambda trade: trade.gain).idea,
    }


@click.command(help=__doc__)
@click.option("--since", type=click.DateTime(["%Y-%m-%d"]), default=str(FIRST_DESIGNED))
def main(since):
    levels = shipped_since(since.date())
    days = {day: measure(level) for day, level in levels.items()}
    for number, weekday in enumerate(WEEKDAYS):
        rows = [row for day, row in days.items() if day.weekday() == number]
        solved = (f"{who} {sum(row.get(who, 0) for row in rows)}" for who in (*PANEL, "sketcher"))
        click.echo(
            f"{weekday}, of {len(rows)}: {', '.join(solved)};"
            f" the greedy pen's median share {median(row['share'] for row in rows):.0%};"
            f" several trades on {sum(len(row['trades']) > 1 for row in rows)}"
        )
    for part in PARTS_OF_THE_WEEK:
        if counts := counts_in_twelve_weeks({d: row["either"] for d, row in days.items()}, part):
            click.echo(
                f"The greedy player or the sketcher, in any 12 weeks of {'+'.join(part)}:"
                f" {min(counts)} to {max(counts)} of {12 * len(part)}"
            )
    ideas = [row["idea"] for row in days.values()]
    click.echo(", ".join(f"{idea} {count}" for idea, count in Counter(ideas).most_common()))
    in_a_week = Counter(len({*ideas[day : day + 7]}) for day in range(0, len(ideas) - 6, 7))
    click.echo(f"Weeks by their number of ideas: {dict(sorted(in_a_week.items()))}")
    for series in ("daily", "bonus"):
        pairs = likenesses(list(shipped_since(since.date(), series).values()))
        likeness, one, other = max(pairs, key=lambda pair: pair[0])
        click.echo(f"Most alike in 8 weeks, {series}: {one.name} and {other.name}, {likeness:.0%}")


if __name__ == "__main__":
    main()
