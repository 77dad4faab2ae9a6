"""The worlds of the C++ survey, and the things that live on them."""

import subprocess
from collections.abc import Iterator
from functools import cached_property
from itertools import cycle, pairwise
from pathlib import Path

import numpy as np

import gridwend as gw

SEED = 12
PRINTER = Path(__file__).parents[2] / "build/dev/bench/survey_worlds"


def scenes_of(width: int, height: int) -> Iterator[tuple[str, "Scene"]]:
    for printed in subprocess.check_output([PRINTER, str(width), str(height)]).split(b"\f")[:-1]:
        name, text = printed.split(b"\n", 1)
        yield name.decode(), Scene(text)


def world_of(sheets: list[np.ndarray], stairs: list[gw.Way]) -> gw.World:
    world = gw.World(sheets[0])
    for sheet in sheets[1:]:
        world.add_floor(sheet)
    world.add_ways(stairs)
    return world


class Scene:
    """Each part is made when an operation first asks for it."""

    def __init__(self, text: bytes):
        self.text = text
        self.world = gw.parse_map(text).world
        self.floors = self.world.floors
        self.sheets = [self.world.terrain_array(floor).astype(np.uint8) for floor in self.floors]
        self.stairs = [self.world.way(way) for way in self.world.ways]
        self.goal, self.door, *self.cells = self._joined_cells()
        self.array = np.array(self.cells)
        self.points = self.array[:, :2].astype(float)
        self.pack = self.cells[: min(200, len(self.cells) // 4)]
        self.toggle = cycle((0, 1)).__next__
        self.spare = gw.Field(self.world)
        self.finder = gw.Finder(self.world)
        self.sight = self.world.sight(self.goal, 10)
        self.turns = gw.TurnSearch(self.world)
        self.scout = gw.Scout(self.world)
        self.geometry = self.world.geometry()
        self.rewind()

    def rewind(self) -> None:
        """Gives each operation the same series of cells."""
        self.cell = cycle(self.cells).__next__
        self.point = cycle([cell[:2] for cell in self.cells]).__next__

    def _joined_cells(self) -> list[tuple[int, int, int]]:
        height, width = self.sheets[0].shape
        drawn = np.random.default_rng(SEED).integers(
            (width, height, len(self.sheets)), size=(999, 3)
        )
        cells = [
            cell for cell in dict.fromkeys(map(tuple, drawn.tolist())) if self.world.terrain(cell)
        ]
        parts = (
            [cell for cell in cells if self.world.is_reachable(cell, hub)] for hub in cells[:5]
        )
        return max(parts, key=len)

    @cached_property
    def field(self) -> gw.Field:
        return self.world.field(self.goal)

    @cached_property
    def path(self) -> gw.Path:
        return self.world.path(self.cells[0], self.goal)

    @cached_property
    def marks(self) -> gw.Landmarks:
        landmarks = gw.Landmarks(self.world)
        landmarks.update()
        return landmarks

    @cached_property
    def tree(self) -> gw.KdTree:
        return gw.KdTree(self.points)

    @cached_property
    def quadtree(self) -> gw.Quadtree:
        quadtree = gw.Quadtree()
        self.objects = quadtree.add_each(self.points)
        return quadtree

    @cached_property
    def hunts(self) -> gw.Hunts:
        hunts = gw.Hunts(self.world, max_steps=10)
        self.ids = [hunts.add(cell) for cell in self.pack]
        for hunter, target in pairwise(self.ids):
            hunts.hunt(hunter, target)
        hunts.update()
        return hunts

    @cached_property
    def crowd(self) -> gw.Crowd:
        crowd = gw.Crowd(self.world)
        for cell in self.pack:
            crowd.follow(crowd.add(cell), self.field)
        return crowd

    @cached_property
    def chase(self) -> gw.Pursuit:
        mover = self.world.add_mover(gw.Mover(body=gw.Body()))
        chase = gw.Pursuit(self.world)
        chase.move_party(self.goal)
        for cell in self.pack:
            chase.add(gw.Hunter(cell, mover))
        chase.step(16)
        return chase

    @cached_property
    def save(self) -> str:
        return gw.format_chase_save(self.chase.save())
