"""Decides which C# overloads a function of the C interface has, and documents each.

One function may give several: for one item and for many, for spans and for [y, x] arrays, and one
that returns a new array beside one that fills the caller's memory.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import c_layout as c
import dotnet_values as v
from dotnet_names import DOCS, key, local, python_twin, spelt_out, summary
from model import Node, Type

#: C has only the form for many. C# also has one for a single item, as it does with `batch`.
BATCHED = {"Quadtree.add", "Quadtree.move", "SpatialIndex.within", "SpatialIndex.nearest"}
BATCHED |= {"grid_centres"}
#: The room for the list says how many items are wanted.
COUNTED = ("Scout.nearest_cells", "Scout.nearest_objects", "TurnSearch.read_tiles")
#: The array that C takes NULL for.
OMISSIBLE = {"World.create": "terrain", "World.add_floor": "terrain", "KdTree.build": "teams"}
OMISSIBLE |= {"read_map": "bytes"}
#: A call's `radius` has no limit unless one is given.
UNLIMITED = ("SpatialIndex.nearest", "SpatialIndex.nearest_first")
#: The length of a result of the kind `Each` that follows no list.
LENGTHS = {"grid_side": "2"}
#: A hand-written member of bindings/dotnet/src stands in front of these.
INTERNAL = ("Finder.first_broken_step", "TurnSearch.explore", "TurnSearch.read_tiles")
#: A hand-written member takes the place of these.
REPLACED = ("Path.cells", "Path.waypoints")
#: The members of `Geometry` and `Projection`, which C passes to every call.
GRID_MEMBERS = ("grid", "bounds", "tile")
SPANS = ("list", "Array", "Buffer", "bytes")


@dataclass(frozen=True)
class Form:
    """One overload."""

    is_single: bool  # It takes one item in place of a list.
    fills: bool  # The result goes to the caller's memory.
    is_sheet: bool  # It takes a [y, x] array in place of a span.
    omits: bool  # It lacks the array that may be NULL.
    is_text: bool  # It takes a string in place of its UTF-8 bytes.


def host_of(function: Node) -> str:
    """The C# type of a function that has no class."""
    if not function.name.startswith("grid_"):
        return "Gw"
    return "Projection" if any(each.name == "tile" for each in function.members) else "Geometry"


def plain_name(function: Node) -> str:
    return function.name if function.owner else function.name.removeprefix("grid_")


def twin_of(function: Node) -> Node | None:
    owner = function.owner.name if function.owner else host_of(function).replace("Gw", "")
    return python_twin(plain_name(function), owner)


def is_constructor(function: Node) -> bool:
    return bool(function.owner) and function.name in ("__init__", "create")


def is_property(function: Node) -> bool:
    """A list is never one, since reading it again would copy it again."""
    if function.mode != "const" or function.members or function.type.item:
        return False
    is_getter = function.has("getter") or function.type.name == "size"
    return is_getter and function.type.kind not in ("class", "bytes")


def is_batched(function: Node) -> bool:
    return bool(function.get("c", "batch")) or key(function) in BATCHED


def has_goals(function: Node) -> bool:
    """Whether it takes a list of cells that is often only one."""
    spans = [(each.name, each.type.item) for each in function.members if is_span(each, function)]
    return spans in ([("goals", Type("Cell"))], [("from", Type("Cell"))])


def is_span(variable: Node, function: Node) -> bool:
    of = variable.type
    is_numbers = of.name == "Out" and not of.core.node and extent(variable, function)
    return of.name in SPANS or bool(is_numbers)


def extent(variable: Node, function: Node) -> str:
    """The length that C assumes of a bare array, as the other arguments give it."""
    others = [each for each in function.members if each is not variable]
    names = [each.name for each in others]
    if area := next((local(each.name) for each in others if each.type == Type("Rect")), ""):
        return f"Arguments.Area({area}.Width, {area}.Height)"
    if "width" in names and "height" in names:
        return "Arguments.Area(width, height)"
    leaders = [each for each in others if each.type.name == "list"]
    if any(each.type.name == "Length" for each in others):
        leaders = [each for each in function.members if each.type.name == "Array"]
    return f"{local(leaders[0].name)}.Length" if leaders else ""


def sheet_area(variable: Node, function: Node) -> str:
    """The rectangle that an array of numbers covers, if it covers one."""
    of = variable.type
    if not is_span(variable, function) or of.name == "bytes" or not v.is_same(of.core):
        return ""
    if of.core.node and of.name != "Buffer":
        return ""
    areas = [local(each.name) for each in function.members if each.type == Type("Rect")]
    has_floor = function.mode and any(each.name == "floor" for each in function.members)
    return areas[0] if areas else "BoundsOf(call, floor)" * bool(has_floor)


def forms(function: Node) -> Iterator[Form]:
    result = c.result_of(function)
    choices = (
        is_batched(function) or has_goals(function),
        result.name in ("list", "Each"),
        any(sheet_area(each, function) for each in function.members),
        key(function) in OMISSIBLE,
        any(each.has("text") for each in function.members),
    )
    for flags in product(*([False, True][: 1 + is_open] for is_open in choices)):
        form = Form(*flags)
        is_one_result = form.is_single and is_batched(function) and result.name == "Each"
        if not (form.fills and is_one_result) and not (form.is_sheet and form.omits):
            yield form


def doc_of(function: Node, form: Form) -> list[str]:
    twin, notes = twin_of(function), []
    text = DOCS.get(key(function)) or function.doc or (twin and twin.doc)
    if is_batched(function) and not form.is_single:
        notes.append("This does so for each of many.")
        if any(each.name == "starts" for each in function.members):
            notes.append("The answers go end to end, and `starts` gets the position of each first.")
    if form.fills and key(function) in COUNTED:
        notes.append("It finds as many as fit in `results`, and returns their number.")
    elif form.fills:
        notes.append("The answer replaces what is in `results`, so a warm call makes no garbage.")
    if any(sheet_area(each, function) for each in function.members) and not form.omits:
        notes.append("The array is [y, x]." if form.is_sheet else "The span goes row by row.")
    names = ("results", *(each.name for each in function.members))
    return summary(text or spelt_out(plain_name(function)), *notes, parameters=names)
