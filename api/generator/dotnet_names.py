"""What the description's entries are called in C#, and their XML documentation."""

import re
import textwrap
from html import escape

from model import TYPES, Node, camel, functions

#: `Path`, `Object` and `Game` would clash with System.IO, System and MonoGame. The others have
#: their names only to stay apart from a type of another language.
RENAMED = {
    "Path": "Route",
    "Object": "SpatialObject",
    "Game": "KnownGame",
    "Target": "Destination",
    "RouteQuery": "PathQuery",
    "ObjectReached": "Reached",
    "grid_centres": "Centre",
}

#: For entries that have no text, or one in the terms of C.
DOCS = {
    "Cell": "A position on a floor.",
    "Arrow": "One move, as the change in a cell's coordinates.",
    "Desire": "A field, and how strongly it pulls. A negative weight pushes away.",
    "ErrorCode": "The kind of mistake for which a call was refused.",
    "Goal": "A cell that a field leads to.",
    "Hit": "An object that a query found, and its distance.",
    "HitTest": "Whether a unit on the first cell can strike the second.",
    "IdTest": "Whether a query keeps the object.",
    "Pair": "Two objects that are close to each other.",
    "RouteQuery": "Where a route starts, and where it may end.",
    "Surcharge": "What entering a cell costs on top of its terrain.",
    "TerrainCost": "What a terrain costs one mover.",
    "CellTest": "A question about a cell. It may read from gridwend, but not edit.",
    "FileReader": "Gives a file's bytes, or null if there is no such file.",
    "ObjectLocator": "Gives an object's cell, or null to pass the object over.",
    "World.create": "A world of one floor. Without `terrain`, all of it is plain floor.",
    "World.add_floor": "Add a floor, and return its number. Without `terrain`, it is plain floor.",
    "World.paste": "Replace the terrain of a rectangle.",
    "World.load_chunk": "Load a rectangle of an endless floor, from its terrain row by row.",
    "World.copy_terrain": "Copy the terrain of a rectangle.",
    "World.cell_info": "What a cell is, and what it means to one mover.",
    "World.passage": "What a way means to one mover.",
    "Field.copy_costs": "Copy a floor's costs, with `Gw.NoWay` where there is no way.",
    "Field.copy_arrows": "Copy the move of `next` from each cell of a floor; (0, 0) for none.",
    "Scout.nearest_cells": "The nearest cells that `is_wanted` accepts, nearest first.",
    "Path.create": "An empty route, for a finder to fill again and again.",
    "Path.cost": "The sum of its moves. `World.Steps` gives the cost of a step.",
    "Finder.find": "Find a cheapest route into `path`, whose memory is used again.",
    "Finder.resume": "Go on with the last search, whose status was `PathStatus.BudgetSpent`.",
    "Crowd.go_to_destination": "Send an agent to any kind of destination, until its next order.",
    "SpatialIndex.size": "The number of points or objects.",
    "SpatialIndex.memory_bytes": "The memory in use.",
    "SpatialIndex.within": "The ids within `radius` of a place.",
    "SpatialIndex.nearest": "Up to `wanted` objects, nearest first.",
    "SpatialIndex.in_box": "The ids within the box from `low` to `high`.",
    "SpatialIndex.nearest_first": "Visit the objects, nearest first, until `visit` returns false.",
    "SpatialIndex.close_pairs": "Each pair of objects that are at most `gap` apart.",
    "Quadtree.create": "An empty tree.",
    "TurnSearch.walk": "This turn's part of a planned path, on the true map, without fog.",
    "TurnSearch.attack_tiles": "The `listed` tiles of its range where it may stop and attack.",
    "TurnSearch.attack_tiles_where": "The tiles of its range that `can_attack` accepts.",
    "grid_distance": "The fewest moves between two cells.",
    "grid_centres": "The middle of a tile.",
    "read_map": "Read a text, Moving AI, CSV, Tiled or LDtk map: the file at `path`, or `bytes`.",
}

KEYWORDS = re.findall(
    r"\w+",
    """abstract as base bool break byte case catch char checked class const continue decimal default
    delegate do double else enum event explicit extern false finally fixed float for foreach goto if
    implicit in int interface internal is lock long namespace new null object operator out override
    params private protected public readonly ref return sbyte sealed short sizeof stackalloc static
    string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
    void volatile while""",
)


def pascal(name: str) -> str:
    return camel(f"_{name}")


def escaped(name: str) -> str:
    return "@" * (name in KEYWORDS) + name


def local(name: str) -> str:
    return escaped(camel(name))


def key(node: Node) -> str:
    """How the tables of hints name an entry."""
    return f"{node.owner.name}.{node.name}" if node.owner else node.name


def type_name(node: Node) -> str:
    return RENAMED.get(node.name, node.name)


def member_name(member: Node, owner: Node) -> str:
    """C# forbids a member to have the name of its type."""
    name = pascal(member.name)
    return name + "Value" * (name == type_name(owner))


def python_twin(name: str, *owners: str) -> Node | None:
    """Python's entry of the same name, which often has the text or a default that C's lacks."""
    twins = (f for f in functions("py") if (f.owner.name if f.owner else "") in owners)
    return next((each for each in twins if each.name == name), None)


def spelt_out(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).capitalize() + "."


def summary(*sentences: str, parameters: tuple[str, ...] = ()) -> list[str]:
    def quoted(match: re.Match[str]) -> str:
        word = match[1]
        if word in parameters:
            return f"<c>{camel(word)}</c>"
        if re.fullmatch(r"\w+(\.\w+)*", word):
            parts = (type_name(TYPES[p]) if p in TYPES else pascal(p) for p in word.split("."))
            word = ".".join(parts)
        return f"<c>{word}</c>"

    text = escape(" ".join(" ".join(sentences).split()), quote=False)
    text = re.sub(r"`([^`]+)`", quoted, re.sub(r"\bNone\b", "null", text))
    return [f"/// {line}" for line in textwrap.wrap(f"<summary>{text}</summary>", 96)]
