"""What the survey times. `s` is a `Scene`. Edits come last, since they change it."""

from collections.abc import Callable
from typing import NamedTuple

import gridwend as gw
from scenes import Scene, world_of

#: What an operation is set beside: a copy of the map's array; a copy of the arrays that it
#: returns; an empty native call; or such a call for each item that it returns.
MAP, RESULT, CALL, ITEMS = "map", "result", "call", "items"
PLAY = gw.TurnOptions()


class Operation(NamedTuple):
    name: str
    yardstick: str
    run: Callable[[Scene], object]
    widest: int = 8192  #: Wider maps would take too long.


def unit(s: Scene) -> gw.Unit:
    return gw.Unit(s.cell(), move_rate=5)


def flip(s: Scene) -> None:
    s.world.set_terrain(s.door, s.toggle())


TABLE = [
    ("World, add_floor", MAP, lambda s: world_of(s.sheets, s.stairs)),
    ("parse_map", MAP, lambda s: gw.parse_map(s.text)),
    ("world.copy", MAP, lambda s: s.world.copy()),
    ("world.add_mover", MAP, lambda s: s.world.remove_mover(s.world.add_mover(gw.Mover({1: 2})))),
    ("world.terrain_array", RESULT, lambda s: [s.world.terrain_array(f) for f in s.floors]),
    ("world.to_png", MAP, lambda s: s.world.to_png(), 1024),
    ("world.terrain", CALL, lambda s: s.world.terrain(s.cell())),
    ("world.entry_cost", CALL, lambda s: s.world.entry_cost(s.cell())),
    ("world.is_reachable", CALL, lambda s: s.world.is_reachable(s.cell(), s.goal)),
    ("world.would_cut_off", CALL, lambda s: s.world.would_cut_off(s.cell())),
    ("world.bounds", CALL, lambda s: s.world.bounds()),
    ("geometry.distance", CALL, lambda s: s.geometry.distance(s.point(), (0, 0))),
    ("geometry.range 3", RESULT, lambda s: s.geometry.range(s.point(), 3)),
    ("world.field", MAP, lambda s: s.world.field(s.cell())),
    ("world.field, range 10", CALL, lambda s: s.world.field(s.cell(), max_cost=10)),
    ("field.compute", MAP, lambda s: s.spare.compute(s.cell())),
    ("field.compute, range 10", CALL, lambda s: s.spare.compute(s.cell(), max_cost=10)),
    ("field.flee_from", MAP, lambda s: s.spare.flee_from(s.field)),
    ("field.blend", MAP, lambda s: s.spare.blend({s.field: 2})),
    ("field.distances", RESULT, lambda s: [s.field.distances_on(f) for f in s.floors]),
    ("field.exact_costs", RESULT, lambda s: [s.field.exact_costs(f) for f in s.floors]),
    ("field.arrows", RESULT, lambda s: [s.field.arrows(f) for f in s.floors]),
    ("field.to_text", MAP, lambda s: [s.field.to_text(f) for f in s.floors], 1024),
    ("field.farthest", MAP, lambda s: s.field.farthest()),
    ("field.cells_between", MAP, lambda s: s.field.cells_between(5, 10)),
    ("field.cost", CALL, lambda s: s.field.cost(s.cell())),
    ("field.next", CALL, lambda s: s.field.next(s.cell())),
    ("field.next_free", CALL, lambda s: s.field.next_free(s.cell(), bool)),
    ("field.best_steps", CALL, lambda s: s.field.best_steps(s.cell())),
    ("field.route", ITEMS, lambda s: s.field.route(s.cell())),
    ("field.next_each", ITEMS, lambda s: s.field.next_each(s.array)),
    ("field.next_each, 4 cells", CALL, lambda s: s.field.next_each(s.array[:4])),
    ("field.cost_each, a list", ITEMS, lambda s: s.field.cost_each(s.cells)),
    ("most_desired_step", CALL, lambda s: gw.most_desired_step({s.field: 1}, s.cell())),
    ("scout.nearest_cells", ITEMS, lambda s: s.scout.nearest_cells(s.cell(), bool, 20)),
    ("world.path", MAP, lambda s: s.world.path(s.cell(), s.goal)),
    ("world.path, no steps", CALL, lambda s: s.world.path(s.goal, s.goal)),
    ("world.path, overlay", CALL, lambda s: s.world.path(s.goal, s.goal, overlay=gw.Overlay())),
    ("world.paths, no steps", ITEMS, lambda s: s.world.paths(s.array, s.array)),
    ("path.cells", RESULT, lambda s: s.path.cells),
    ("finder.first_broken_step", CALL, lambda s: s.finder.first_broken_step(s.path)),
    ("landmarks.update", MAP, lambda s: gw.Landmarks(s.world).update(), 1024),
    ("path by landmarks", MAP, lambda s: s.world.path(s.cell(), s.goal, landmarks=s.marks), 1024),
    ("world.sight 10", CALL, lambda s: s.world.sight(s.cell(), 10)),
    ("sight.compute 10", CALL, lambda s: s.sight.compute(s.cell(), 10)),
    ("sight.cells", RESULT, lambda s: s.sight.cells),
    ("sight.mask", RESULT, lambda s: s.sight.mask),
    ("sight.is_visible", CALL, lambda s: s.sight.is_visible(s.cell())),
    ("sight.sees 10", CALL, lambda s: s.sight.sees(s.cell(), s.goal, 10)),
    ("sight.vantage_cells 5", CALL, lambda s: s.sight.vantage_cells(s.cell(), max_radius=5)),
    ("turns.range", ITEMS, lambda s: s.turns.range(unit(s))),
    ("turns.position, options", CALL, lambda s: s.turns.position(gw.Unit(s.goal), s.goal, PLAY)),
    ("turns.threats", ITEMS, lambda s: s.turns.threats([unit(s)])),
    ("turns.path", MAP, lambda s: s.turns.path(unit(s), s.goal), 1024),
    ("turns.explore", ITEMS, lambda s: list(s.turns.explore(unit(s))), 80),
    ("turns.table", MAP, lambda s: s.turns.table(unit(s)), 1024),
    ("layers.assign", MAP, lambda s: gw.TurnLayers(s.world).assign("price", s.sheets[0])),
    ("KdTree", CALL, lambda s: gw.KdTree(s.points)),
    ("tree.within 3", CALL, lambda s: s.tree.within(s.point(), 3)),
    ("tree.nearest", CALL, lambda s: s.tree.nearest(s.point())),
    ("tree.within_each 3", ITEMS, lambda s: s.tree.within_each(s.points, 3)),
    ("tree.nearest_each", ITEMS, lambda s: s.tree.nearest_each(s.points)[0]),
    ("quadtree.add, remove", CALL, lambda s: s.quadtree.remove(s.quadtree.add(s.point()))),
    ("quadtree.move_each", CALL, lambda s: s.quadtree.move_each(s.objects, s.points)),
    ("hunts.move, update", CALL, lambda s: (s.hunts.move(s.ids[1], s.cell()), s.hunts.update())),
    ("hunts.next", CALL, lambda s: s.hunts.next(s.ids[0])),
    ("crowd.step", ITEMS, lambda s: s.crowd.step()),
    ("crowd.advance", ITEMS, lambda s: s.crowd.advance()),
    ("crowd.agent_at", CALL, lambda s: s.crowd.agent_at(s.cell())),
    ("chase.step", CALL, lambda s: s.chase.step(16)),
    ("chase.orders", ITEMS, lambda s: s.chase.orders),
    ("chase.cells", ITEMS, lambda s: s.chase.cells),
    ("saving a chase", CALL, lambda s: gw.format_chase_save(s.chase.save())),
    ("restoring a chase", CALL, lambda s: s.chase.restore(gw.parse_chase_save(s.save))),
    ("world.set_terrain", CALL, flip),
    ("set_terrain, field.update", CALL, lambda s: (flip(s), s.field.update())),
    ("world.set_terrain_each", CALL, lambda s: s.world.set_terrain_each(s.array, s.toggle())),
    ("world.add_way", CALL, lambda s: s.world.remove_way(s.world.add_way(gw.Way(s.door, s.goal)))),
    ("world.fill 8x8", CALL, lambda s: s.world.fill((1, 1, 8, 8), s.toggle())),
    ("world.paste", MAP, lambda s: s.world.paste(s.sheets[0][:: s.toggle() or -1])),
]
OPERATIONS = [Operation(*row) for row in TABLE]
