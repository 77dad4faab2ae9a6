"""A roguelike's turn, with cells annotated as pairs. It passes mypy --strict and pyright."""

import gridwend as gw

Cell = tuple[int, int]


def move_monsters(field: gw.Field, monsters: list[Cell]) -> None:
    taken: set[Cell] = set(monsters)

    def is_free(cell: Cell) -> bool:
        return cell not in taken

    for index, monster in enumerate(monsters):
        step: Cell | None = field.next_free(monster, is_free)
        if step is not None:
            taken.remove(monster)
            taken.add(step)
            monsters[index] = step


def reach(world: gw.World, knight: Cell, mud: dict[Cell, int]) -> list[Cell]:
    play = gw.TurnOptions(overlay=gw.Overlay(dearer=mud))
    return [tile.cell for tile in gw.TurnSearch(world).range(gw.Unit(knight, 2), play)]


world = gw.World([[1, 1, 1, 1, 1]])
goals: dict[Cell, int] = {(0, 0): 0}
hunt = world.field(goals)
monsters: list[Cell] = [(4, 0), (3, 0)]
move_monsters(hunt, monsters)
step: Cell | None = hunt.next((4, 0))
print(monsters, step, reach(world, (0, 0), {(2, 0): 5}))

crowd = gw.Crowd(world)
crowd.follow(crowd.add(monsters[0]), hunt)
places: list[Cell] = [move.end for move in crowd.step()]
print(places)
