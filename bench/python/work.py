"""How much `Work`, the unit of every budget, this machine does in a millisecond."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np

import gridwend as gw

SIDE = 512
TRIES = 9
AMPLE = 10**12  # A search with a budget goes another way than one with none.


def rate(searcher: Any, job: Callable[[], object]) -> float:
    """The best of several tries, by the thread's own clock."""
    rates = []
    for _ in range(TRIES):
        work, start = searcher.work_done, time.thread_time()
        job()
        rates.append((searcher.work_done - work) / (time.thread_time() - start) / 1000)
    return max(rates)


def rates_on(cost: np.ndarray) -> dict[str, float]:
    world = gw.World(cost)
    open_cells = [(int(x), int(y)) for y, x in np.argwhere(cost)]
    home = world.field(open_cells[len(open_cells) // 2 + SIDE // 2]).cells_between(0, np.inf)
    trips = np.random.default_rng(1).permutation(home)[:400].reshape(-1, 2, 2).tolist()
    field, finder, crowd = gw.Field(world), gw.Finder(world), gw.Crowd(world)
    crowd.set_options(gw.CrowdOptions(budget=AMPLE))
    agents = [crowd.add(start) for start, _ in trips]
    goals = iter(np.random.default_rng(2).choice(home, TRIES * len(agents)).tolist())

    def give_orders() -> None:
        for agent in agents:
            crowd.go_to(agent, next(goals))
        crowd.advance()

    return {
        "field": rate(field, lambda: field.compute(trips[0][0])),
        "routes": rate(finder, lambda: [finder.find(*trip, budget=AMPLE) for trip in trips]),
        "crowd": rate(crowd, give_orders),
    }


def print_rates() -> None:
    dice = np.random.default_rng(0)
    patches = np.kron(dice.integers(1, 10, (86, 86)), np.ones((6, 6), int))[:SIDE, :SIDE]
    y, x = np.mgrid[:SIDE, :SIDE] % 16
    grounds = {
        "rooms": ((x > 0) & (y > 0)) | (x == 8) | (y == 8),
        "costs 1-9": patches,
        "scattered walls": dice.random((SIDE, SIDE)) > 0.2,
    }
    for name, cost in grounds.items():
        rates = rates_on(cost)
        search = gw.TurnSearch(gw.World(cost))
        unit = gw.Unit((8, 8), move_rate=9)
        rates["turns"] = rate(search, lambda search=search, unit=unit: search.table(unit))
        print(f"{name}:", ", ".join(f"{job} {value:,.0f}" for job, value in rates.items()))
