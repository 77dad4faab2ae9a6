"""Rows, races and reports, in the form of the C++ benchmarks."""

import json
import math
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass
class Row:
    name: str
    peer: float
    ours: float
    unit: str
    target: float | None = None

    @property
    def ratio(self) -> float:
        return self.peer / self.ours


def mean_of(rows: Sequence[Row], name: str, target: float | None = None) -> Row:
    peer = statistics.geometric_mean(row.peer for row in rows)
    ours = statistics.geometric_mean(row.ours for row in rows)
    return Row(name, peer, ours, rows[0].unit, target)


def race(contenders: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """The best microseconds of each. They take turns, so a busy moment hits all alike."""
    best = [math.inf] * len(contenders)
    for _ in range(rounds):
        for index, work in enumerate(contenders):
            start = time.thread_time_ns()
            work()
            best[index] = min(best[index], (time.thread_time_ns() - start) / 1000)
    return best


def require_agreement(agree: object, what: str) -> None:
    if not agree:
        sys.exit(f"the answers differ: {what}")


def print_table(rows: Sequence[Row]) -> None:
    width = max(len(row.name) for row in rows)
    print(f"{'':{width}} {'peer':>11} {'gridwend':>11} {'':10} {'ratio':>8} {'target':>7}")
    for row in rows:
        line = (
            f"{row.name:{width}} {row.peer:11.2f} {row.ours:11.2f} {row.unit:10} {row.ratio:8.2f}"
        )
        if row.target is not None:
            line += f" {row.target:7.4g}{' MISS' if row.ratio < row.target else ''}"
        print(line)


def print_json(rows: Sequence[Row]) -> None:
    keys = ("name", "ratio", "target", "peer", "ours", "unit")
    print(json.dumps([{key: getattr(row, key) for key in keys} for row in rows], indent=1))
