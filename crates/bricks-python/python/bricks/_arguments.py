"""Checks what callers hand over, and writes their numbers as notation."""

import operator
import reprlib
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Real
from typing import Any, SupportsIndex, TypeAlias

from . import _native
from ._error import Error

Game: TypeAlias = str | SupportsIndex | Iterable[SupportsIndex]

# The core's own limits are lower than these.
_MOST_SIZE = 2**32 - 1
_MOST_BITS = 10_000
# By its bytes, where a narrow float of NumPy starts to skip whole numbers.
_EXACT_BELOW = {2: 2**11, 4: 2**24}


def is_collection(value: object) -> bool:
    """Whether it holds several things in a row. A NumPy array of no dimensions does not."""
    if type(value) in (int, list):
        return type(value) is list
    is_other = isinstance(value, str | bytes | bytearray | Mapping | Real) or getattr(value, "ndim", 1) == 0
    return isinstance(value, Iterable) and not is_other


def integer(value: Any, name: str) -> int:
    """A whole number of Python, NumPy, Sage or SymPy. A float will do if it is whole and cannot have been rounded."""
    if type(value) is int and value.bit_length() <= _MOST_BITS:
        return value
    if type(value).__name__ not in ("bool", "bool_"):
        try:
            number = operator.index(value)
        except TypeError:
            if isinstance(value, Real) and float(value).is_integer() and value == int(float(value)):
                if abs(float(value)) < _EXACT_BELOW.get(getattr(value, "itemsize", 8), 2**53):
                    return int(float(value))
                raise Error(f"The float {value} is too large to be exact. Give it as an int.", "limit") from None
        else:
            if number.bit_length() > _MOST_BITS:
                raise Error(f"{name} has too many digits.", "limit")
            return number
    raise Error(f"{name} must be a whole number, and {reprlib.repr(value)} is not.")


def size(value: SupportsIndex, name: str, least: int = 0, most: int | None = None) -> int:
    """An option that counts something. With no `most`, the limit is left for the core to name."""
    number = integer(value, name)
    if number < least:
        raise Error(f"{name} must be {least} or more.")
    if most is not None and number > most:
        raise Error(f"{name} is too large: the limit is {most:,}.", "limit")
    return min(number, _MOST_SIZE) if most is None else number


def optional(value: SupportsIndex | None, name: str, least: int = 0, most: int | None = None) -> int | None:
    """The same as `size`, for an option that may be left out."""
    return None if value is None else size(value, name, least, most)


def budget(max_heaps: SupportsIndex | None) -> int | None:
    return optional(max_heaps, "max_heaps", most=_native.MOST_HEAPS)


def text(value: object, name: str) -> str:
    """Notation, which only a string can hold."""
    if not isinstance(value, str):
        raise Error(f"{name} must be notation in a string, and {reprlib.repr(value)} is not.")
    # A lone surrogate becomes "?", which the core then points at.
    return value if value.isascii() else value.encode(errors="replace").decode()


def game_text(game: Any) -> str:
    """One game: notation, a collection of moves, or a lone move."""
    if isinstance(game, str):
        return text(game, "A game")
    if not is_collection(game):
        if isinstance(game, Real) and not isinstance(game, SupportsIndex) and game == game:
            raise Error(f'{game} is no game. Give an octal code as a string, such as ".77", and a move as an int.')
        if not isinstance(game, SupportsIndex):
            raise Error(f'A game is notation, such as "kayles", or a list of moves, and {reprlib.repr(game)} is not.')
        game = [game]
    # Any more would be refused as too long, and the collection may have no end.
    moves = list(islice(game, _native.MOST_BYTES))
    if moves and is_collection(moves[0]) or getattr(game, "ndim", 1) > 1:
        raise Error("This is a list of several sets. Only sweep and check take one.")
    return "{" + ", ".join([str(integer(move, "A move")) for move in moves]) + "}"


def assignments(values: Mapping[Any, SupportsIndex]) -> str:
    """The values of some variables, as in `a=402,b=992`."""
    return text(",".join(f"{name}={integer(value, str(name))}" for name, value in values.items()), "at")
