"""The words and results of the two trees."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

#: (x, y); on hex maps, axial (q, r).
Point: TypeAlias = "Sequence[float] | NDArray[Any]"
#: The low corner and the high one.
Box: TypeAlias = tuple[Point, Point]
Metric: TypeAlias = Literal["euclidean", "chebyshev", "manhattan", "hex"]
IdTest: TypeAlias = Callable[[int], object]
#: Given an id and its distance, whether to go on.
HitVisitor: TypeAlias = Callable[[int, float], object]


@dataclass(frozen=True)
class Object:
    """What a `Quadtree` knows of an object. `teams` has a bit for each team that it is on."""

    at: Point
    radius: float = 0
    teams: int = 0xFFFF_FFFF


@dataclass(frozen=True, eq=False)
class Batch:
    """The answers to many queries, end to end: `batch[i]` is `ids[starts[i]:starts[i + 1]]`."""

    ids: "NDArray[np.int64]"
    starts: "NDArray[np.int64]"

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, query: int) -> "NDArray[np.int64]":
        query = range(len(self))[query]
        return self.ids[self.starts[query] : self.starts[query + 1]]

    def __iter__(self) -> Iterator["NDArray[np.int64]"]:
        return (self[query] for query in range(len(self)))
