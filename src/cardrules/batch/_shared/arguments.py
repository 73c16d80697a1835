"""Checks on the arrays that users pass. Kernels trust what has been through them."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ...errors import InvalidArgument
from .primitives import Array

_KINDS = {"iu": "whole number", "b": "boolean"}


def per_game(name: str, values: ArrayLike, games: int, kinds: Literal["iu", "b"] = "iu") -> Array:
    """An argument that has a whole number, or a boolean, for each game. It is a copy, so nobody can change it."""
    try:
        array = np.array(values)
    except ValueError:  # lists of unequal length
        raise InvalidArgument(f"{name} must have one {_KINDS[kinds]} for each game") from None
    if array.shape != (games,):
        raise InvalidArgument(f"{name} must have the shape ({games},), one for each game, not {array.shape}")
    if games and array.dtype.kind not in kinds:
        raise InvalidArgument(f"{name} must be {_KINDS[kinds]}s, not {array.dtype}")
    return array
