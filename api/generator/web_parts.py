"""Which part of the web package each entry is in. A game downloads only the parts it imports."""

from model import Node

PARTS = (
    *("core", "grid", "spatial", "hunts", "scout", "landmarks", "turns", "crowd"),
    *("pursuit", "maps", "files", "checks", "cost_layers", "goal_sets"),
)
# `World` has a method for each of these four modules, so no bundler could leave one out.
BY_MODULE = dict.fromkeys(("world", "field", "path", "sight"), "core") | {"io": "files"}
BY_NAME = {"Hunts": "hunts", "Scout": "scout", "Landmarks": "landmarks", "Grid": "core"}
BY_NAME |= {"Hierarchy": "landmarks", "RegionMap": "scout"}
BY_NAME |= dict.fromkeys(("MapFile", "load_map", "read_map"), "maps")
BY_NAME |= dict.fromkeys(("Glyph", "MapRule", "LoadLimits", "MapOptions"), "maps")
BY_NAME |= dict.fromkeys(("check_level", "CheckOptions"), "checks")
BY_NAME |= {"CostLayer": "cost_layers", "GoalSet": "goal_sets", "GoalSetOptions": "goal_sets"}


def part_of(node: Node) -> str:
    entry = node.owner or node
    return BY_NAME.get(entry.name) or BY_MODULE.get(entry.module, entry.module)
