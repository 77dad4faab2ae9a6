"""Small worlds, and a plain Dijkstra that shares nothing with the library."""

import heapq
import itertools
import subprocess
import sys
from pathlib import Path

import numpy as np

import gridwend as gw

SOURCE = Path(__file__).parents[2]
KEEP = SOURCE / "examples/maps/keep.txt"


def world_of(*rows, grid=4):
    return gw.World(
        [[int(c) for c in row.replace("#", "0").replace(".", "1")] for row in rows], grid
    )


def open_world(width, height, grid=8):
    return gw.World(np.ones((height, width), np.uint8), grid)


def random_costs(seed, width=23, height=18):
    cost = np.random.default_rng(seed).choice([0, 1, 1, 1, 2, 7], (height, width))
    cost[0, 0] = 1
    return cost


def plain_distances(cost, goal):
    """Steps to the goal on the default grid: 8-way, 70 and 99, no cutting of corners."""
    height, width = cost.shape
    best = np.full(cost.shape, np.inf)
    queue = [(0, *goal)]
    while queue:
        so_far, x, y = heapq.heappop(queue)
        if so_far >= best[y, x]:
            continue
        best[y, x] = so_far
        for u, v in itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if 0 <= u < width and 0 <= v < height and cost[v, u] and cost[y, u] and cost[v, x]:
                length = 70 if u == x or v == y else 99
                heapq.heappush(queue, (so_far + length * int(cost[y, x]), u, v))
    return best / 70


def listed(cells):
    return [tuple(cell) for cell in cells.tolist()]


def run_python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=60, **options
    )
