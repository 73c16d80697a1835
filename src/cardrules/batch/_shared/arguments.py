"""Checks on the arrays that users pass. Kernels trust what has been through them."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ...errors import InvalidArgument
from .compiler import Array

_KINDS = {"iu": "whole number", "b": "boolean"}


def as_array(name: str, values: ArrayLike, each: str = "whole number") -> Array:
    """A copy, which nobody else can change once it has been checked."""
    try:
        return np.array(values)
    except ValueError:  # lists of unequal length
        raise InvalidArgument(f"{name} must have one {each} for each game") from None


def per_game(name: str, values: ArrayLike, games: int, kinds: Literal["iu", "b"] = "iu") -> Array:
    """An argument that has a whole number, or a boolean, for each game."""
    array = as_array(name, values, _KINDS[kinds])
    if array.shape != (games,):
        raise InvalidArgument(f"{name} must have the shape ({games},), one for each game, not {array.shape}")
    if games and array.dtype.kind not in kinds:
        raise InvalidArgument(f"{name} must be {_KINDS[kinds]}s, not {array.dtype}")
    return array
