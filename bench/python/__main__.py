"""Times the Python package beside its peers, conversion to NumPy included."""

import argparse
import sys

import fields
import paths
import trees
import views
from harness import Row, mean_of, print_json, print_table
from maps import maps_of
from survey import survey
from work import print_rates


def time_size(width: int, height: int, goals: int, trips: int) -> list[Row]:
    print(f"timing python on {width}x{height}...", file=sys.stderr)
    plain, weighted = maps_of(width, height)
    every = plain + weighted
    contests = [
        ("field, dijkstra2d", 20, [fields.beside_tcod(each, goals) for each in every]),
        ("rescan, dijkstra2d", 5, [fields.rescan_beside_tcod(each, goals) for each in every]),
        (
            "field, dijkstra3d or MCP",
            3,
            [fields.beside_image_libraries(each, goals) for each in every],
        ),
        ("path, python-tcod", 10, [paths.beside_tcod(each, trips) for each in weighted]),
        ("path, pyastar2d", 5, [paths.beside_pyastar2d(each, trips) for each in weighted]),
        ("next, indexing an array", 0.5, [fields.next_beside_indexing(each) for each in every]),
        ("rescan a door and view", 5, [views.beside_tcod(each, trips, False) for each in plain]),
        ("rescan all and view", 5, [views.beside_tcod(each, trips, True) for each in plain]),
    ]
    report = []
    for name, target, rows in contests:
        report += [*rows, mean_of(rows, f"python {width}x{height}: {name}", target)]
    return report + trees.beside_scipy(width, height)


parser = argparse.ArgumentParser(prog="scripts/bench python", description=__doc__)
parser.add_argument("--json", action="store_true", help="print a list of {name, ratio, target}")
parser.add_argument("--detail", action="store_true", help="also list the single maps")
parser.add_argument("--survey", action="store_true", help="time every operation, with no peers")
parser.add_argument("--work", action="store_true", help="print the Work done in a millisecond")
arguments = parser.parse_args()

if arguments.work:
    print_rates()
    sys.exit()
if arguments.survey:
    survey(arguments.json)
    sys.exit()
results = time_size(80, 50, goals=100, trips=200) + time_size(1024, 1024, goals=2, trips=8)
show = print_json if arguments.json else print_table
show([row for row in results if arguments.detail or row.target is not None])
