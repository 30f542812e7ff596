"""Timing, and the rows of the table."""

import operator
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path

SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]


def pinned(core: int, *command: str) -> list[str]:
    return ["taskset", "-c", str(core), *command]


def withheld_seconds() -> float:
    """How long a core of this virtual machine has waited for its host, on average."""
    stolen_ticks = int(Path("/proc/stat").read_text().split()[8])
    return stolen_ticks / os.sysconf("SC_CLK_TCK") / (os.cpu_count() or 1)


def report(measure: str, figures: str, value: float, least: float = 0, most: float = 0) -> None:
    target = f"≥ {least:g}" if least else f"≤ {most:g}" if most else "none"
    missed = (least and value < least) or (most and value > most)
    print(f"| {measure} | {figures} | {value:.2f}{' MISSED' if missed else ''} | {target} |", flush=True)


def report_ratio(
    measure: str, ours: list[float], theirs: list[float], unit: str, least: float = 0, most: float = 0
) -> None:
    """The median of the ratios within each round, so that a slow spell of the machine falls on both sides alike."""
    digits = 0 if statistics.median(theirs) >= 100 else 1
    figures = " / ".join(f"{statistics.median(side):,.{digits}f}" for side in (ours, theirs))
    report(measure, f"{figures} {unit}", statistics.median(map(operator.truediv, ours, theirs)), least, most)


def milliseconds(works: list[Callable[[], object]], rounds: int) -> list[list[float]]:
    """Each work's time in each round."""

    def timed(work: Callable[[], object]) -> float:
        started = time.perf_counter()
        work()
        return (time.perf_counter() - started) * 1000

    runs = [[timed(work) for work in works] for _ in range(rounds)]
    return [list(times) for times in zip(*runs, strict=True)]


def report_growth(what: str, times: list[list[float]]) -> None:
    report_ratio(f"ten times the {what}", times[1], times[0], "ms", most=11)
