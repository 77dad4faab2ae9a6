"""Times every operation on every size and kind of map, beside the least that it could take."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gridwend import CostOverflowError
from harness import Row, mean_of, print_json, time_once
from operations import CALL, ITEMS, MAP, OPERATIONS, RESULT, Operation
from scenes import Scene, scenes_of

SIZES = [(20, 20), (80, 50), (1024, 1024), (8192, 8192)]
ROUND_NS = 2_000_000


def timed_call(work: Callable[[], object]) -> tuple[object, int]:
    start = time.thread_time_ns()
    return work(), time.thread_time_ns() - start


def microseconds(work: Callable[[], object]) -> float:
    """The best of three rounds, or the one time of a call that is too slow for that."""
    _, once_ns = timed_call(work)
    if once_ns > 10 * ROUND_NS:
        return once_ns / 1000
    calls = ROUND_NS // once_ns + 1

    def repeat():
        for _ in range(calls):
            work()

    return min(time_once(repeat) for _ in range(3)) / calls


def copying(arrays) -> float:
    arrays = arrays if isinstance(arrays, list) else [arrays]
    return microseconds(lambda: [array.copy() for array in arrays])


def measure(operation: Operation, scene: Scene, kind: str) -> Row:
    scene.rewind()
    work, parts = partial(operation.run, scene), len(vars(scene))
    result, first_ns = timed_call(work)
    is_enough = first_ns > 100 * ROUND_NS and len(vars(scene)) == parts  # It made no part.
    empty_call = microseconds(lambda: callable(None))
    yardstick = {
        MAP: lambda: copying(scene.sheets),
        RESULT: lambda: copying(result),
        CALL: lambda: empty_call,
        ITEMS: lambda: empty_call * max(1, len(result)),
    }[operation.yardstick]()
    return Row(kind, yardstick, first_ns / 1000 if is_enough else microseconds(work), "us")


def time_size(width: int, height: int) -> dict[str, list[Row]]:
    """For each operation, a row for each kind of map."""
    print(f"surveying python on {width}x{height}...", file=sys.stderr)
    rows = defaultdict(list)
    for kind, scene in scenes_of(width, height):
        for operation in (each for each in OPERATIONS if width <= each.widest):
            try:
                rows[operation.name].append(measure(operation, scene, kind))
            except CostOverflowError:
                print(f"  {operation.name} overflows on {kind}", file=sys.stderr)
    return rows


def mean_and_worst(name: str, rows: list[Row]) -> tuple[Row, Row]:
    return mean_of(rows, name), max(rows, key=lambda row: row.ours)


def column(rows: list[Row]) -> str:
    if not rows:
        return "-"
    mean, worst = mean_and_worst("", rows)
    return f"{mean.ours:.3g} {f'x{1 / mean.ratio:.1f}':>9} {worst.ours:9.3g} {worst.name:6.6}"


def print_columns(sizes: dict[str, dict[str, list[Row]]]) -> None:
    print("Microseconds: the geometric mean, how many yardsticks that is, and the worst kind.")
    print(f"{'':27}{'yardstick':9}" + "".join(f"{size:>37}" for size in sizes))
    for name, yardstick, *_ in OPERATIONS:
        print(f"{name:27}{yardstick:9}" + "".join(f"{column(s[name]):>37}" for s in sizes.values()))


def listed(sizes: dict[str, dict[str, list[Row]]]) -> list[Row]:
    report = []
    for size, operations in sizes.items():
        for name, rows in operations.items():
            mean, worst = mean_and_worst(f"python {size}: {name}", rows)
            report += [mean, replace(worst, name=f"{mean.name}, worst: {worst.name}")]
    return report


def survey(as_json: bool) -> None:
    sizes = {f"{width}x{height}": time_size(width, height) for width, height in SIZES}
    if as_json:
        print_json(listed(sizes))
    else:
        print_columns(sizes)
