"""Checked, C-ordered copies of the caller's arrays, for the native module."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridwend.errors import InvalidArgumentError, WrongTypeError


def _numbers(source: ArrayLike) -> NDArray[Any]:
    if type(source) is not np.ndarray and np.ma.is_masked(source):
        raise WrongTypeError("the array is masked: say what is under the mask, with `filled`")
    try:
        array = np.asarray(source)
    except ValueError as error:
        raise InvalidArgumentError(f"expected an array: {error}") from None
    if array.dtype.kind not in "biuf":
        raise WrongTypeError(f"expected an array of numbers, but its dtype is {array.dtype}")
    return array


def _cast(array: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    """With no warning for a float that does not fit: it is refused later."""
    if array.dtype.kind != "f" or array.dtype == dtype:
        return array.astype(dtype, order="C")
    with np.errstate(invalid="ignore", over="ignore"):
        return array.astype(dtype, order="C")


def _whole(array: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    copy = _cast(array, dtype)
    if array.dtype <= dtype or not np.count_nonzero(changed := copy != array):
        return copy
    index = [int(part) for part in np.unravel_index(changed.argmax(), array.shape)]
    limits = np.iinfo(dtype)
    raise InvalidArgumentError(
        f"the array holds {array[tuple(index)]} at {index}, "
        f"which is not a whole number from {limits.min} to {limits.max}"
    )


def _rows(source: ArrayLike, widths: tuple[int, ...], form: str) -> NDArray[Any]:
    array = _numbers(source)
    if array.shape == (0,):
        return array.reshape(0, 2)
    if array.dtype.kind == "b":
        raise WrongTypeError(f"expected rows of {form}; for a mask, use np.argwhere(mask)[:, ::-1]")
    if array.ndim != 2 or array.shape[1] not in widths:
        raise InvalidArgumentError(f"expected rows of {form}, but the shape is {array.shape}")
    return array


def sheet_view(source: ArrayLike) -> NDArray[Any]:
    """A view of its own, whose shape no other thread can change."""
    array = _numbers(source).view()
    if array.ndim != 2:
        raise InvalidArgumentError(f"expected a 2-D array [y, x], but the shape is {array.shape}")
    return array


sheet = _whole


def step_sheets(source: ArrayLike, dtype: np.dtype[Any]) -> NDArray[Any]:
    """As [floor, y, x]. The highest integer, which tcod's `maxarray` holds, becomes infinity."""
    array = _numbers(source)
    if array.ndim not in (2, 3) or array.dtype.kind == "b":
        raise InvalidArgumentError(
            f"expected numbers as [y, x] or [floor, y, x], but got {array.dtype} of {array.shape}"
        )
    steps = _cast(array, dtype)
    if array.dtype.kind != "f":
        np.putmask(steps, array == np.iinfo(array.dtype).max, np.inf)
    return steps if steps.ndim == 3 else steps[np.newaxis]


def flags(source: ArrayLike) -> NDArray[Any]:
    return sheet_view(source).astype(bool, order="C")


def column(source: ArrayLike, dtype: np.dtype[Any]) -> NDArray[Any]:
    array = np.atleast_1d(_numbers(source))
    if array.ndim != 1:
        raise InvalidArgumentError(f"expected a flat array, but the shape is {array.shape}")
    return _whole(array, dtype)


def cells(source: ArrayLike, dtype: np.dtype[Any]) -> NDArray[Any]:
    return _whole(_rows(source, (2, 3), "(x, y) or (x, y, floor)"), dtype)


def points(source: ArrayLike, dtype: np.dtype[Any]) -> NDArray[Any]:
    return _cast(_rows(source, (2,), "(x, y)"), dtype)
