"""Seeded maps, as entry costs [y, x]."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage


@dataclass
class Map:
    name: str
    cost: np.ndarray

    def open_cells(self, count: int) -> list[tuple[int, int]]:
        cells = np.argwhere(self.cost)
        return [(int(x), int(y)) for y, x in np.random.default_rng(count).choice(cells, count)]

    def as_floats(self) -> np.ndarray:
        return np.where(self.cost > 0, self.cost, np.inf).astype(np.float32)


def largest_part(is_open: np.ndarray) -> np.ndarray:
    parts, _ = ndimage.label(is_open)
    return (parts == np.bincount(parts[is_open]).argmax()).astype(np.uint8)


def caves_of(random: np.random.Generator, width: int, height: int) -> np.ndarray:
    caves = random.random((height, width)) > 0.42
    for _ in range(4):
        caves = ndimage.convolve(caves.astype(np.uint8), np.ones((3, 3)), mode="constant") >= 5
    return largest_part(caves)


def maps_of(width: int, height: int) -> tuple[list[Map], list[Map]]:
    """Caves and scattered walls: at one cost, and with costs from 1 to 9."""
    random = np.random.default_rng(width)
    caves = caves_of(random, width, height)
    scatter = largest_part(random.random((height, width)) > 0.2)
    per_cell = random.integers(1, 10, (height, width), dtype=np.uint8)
    patches = per_cell.repeat(8, axis=0)[:height].repeat(8, axis=1)[:, :width]
    plain = [Map("caves", caves), Map("scatter", scatter)]
    weighted = [
        Map(f"{base.name}, costs by {name}", base.cost * costs)
        for base in plain
        for name, costs in (("patch", patches), ("cell", per_cell))
    ]
    return plain, weighted
