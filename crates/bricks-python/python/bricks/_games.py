"""Questions about one game, its positions or one word."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Literal, SupportsIndex, overload

from . import _native
from ._arguments import Game, budget, game_text, optional, size, text
from ._error import Error
from ._progress import Progress, reporting
from .results import Count, Outcomes, Period, Solution, Word

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def period(
    game: Game,
    *,
    max_heaps: SupportsIndex | None = None,
    stretches: SupportsIndex = 0,
    expansion: bool = False,
    progress: Progress = True,
) -> Period:
    """Proves the least period and preperiod of a game, or says how far the search went.

    Args:
        game: Notation such as "2,4,7", ".77" or "kayles", or a list of moves.
        max_heaps: Where to give up. By default that is after a few seconds of work.
        stretches: How many stretches to list of the preperiod, and of the repeating block.
        expansion: Works out the moves that would change no nimber even if the period is long.

    >>> period([2, 4, 7]).preperiod
    8
    """
    listed = size(stretches, "stretches", most=_native.MOST_STRETCHES)
    with reporting(progress, "heaps") as report:
        return Period._of(json.loads(_native.period(game_text(game), budget(max_heaps), listed, expansion, report)))


@overload
def values(
    game: Game, count: SupportsIndex = 40, *, outcomes: Literal[False] = False, progress: Progress = True
) -> NDArray[np.int64]: ...
@overload
def values(
    game: Game, count: SupportsIndex = 40, *, outcomes: Literal[True], progress: Progress = True
) -> Outcomes: ...
def values(
    game: Game, count: SupportsIndex = 40, *, outcomes: bool = False, progress: Progress = True
) -> NDArray[np.int64] | Outcomes:
    """The nimbers of a game's first `count` heaps, from heap 0.

    A rule on two numbers gives `count` rows of `count` nimbers, in which `[y, x]` is that of (x,y).
    Each further number adds an axis in front.

    Args:
        game: Notation, or a list of moves.
        outcomes: Gives who wins each heap, and the P-positions, in place of the nimbers.

    >>> values("kayles", 8).tolist()
    [0, 1, 2, 3, 1, 4, 3, 2]
    """
    import numpy as np

    notation, heaps = game_text(game), size(count, "count")
    with reporting(progress, "positions") as report:
        grid = _native.grid(notation, heaps, outcomes, report)
    if grid is not None:
        shape = (heaps,) * grid["numbers"]
        if grid["outcomes"] is None:
            return np.frombuffer(grid["nimbers"], np.int64).reshape(shape)
        found = json.loads(grid["outcomes"])
        losses = np.array(found["p_positions"], np.int64).reshape(-1, len(shape))
        return Outcomes._of(found, outcomes=np.array(found["outcomes"], str).reshape(shape), p_positions=losses)
    with reporting(progress, "heaps") as report:
        if not outcomes:
            return np.frombuffer(_native.values(notation, heaps, report), np.int64)
        name, flags = _native.outcomes(notation, heaps, report)
    is_lost = np.frombuffer(flags, np.bool_)
    return Outcomes._of({"game": name}, outcomes=np.where(is_lost, "P", "N"), p_positions=np.flatnonzero(is_lost))


def solve(
    position: str,
    *,
    max_heaps: SupportsIndex | None = None,
    options: SupportsIndex | None = None,
    replies: bool = False,
    progress: Progress = True,
) -> Solution:
    """Who wins a sum of games, the nimber of each part, and the winning moves.

    Args:
        position: Notation such as "nim(3,4,5) + {2,4,7}(10^100)".
        max_heaps: Where to give up on each game.
        options: How many moves of each part to list; 24 by default.
        replies: If the player to move loses, gives the winning reply to each listed option.

    >>> solve("nim(3,4,5)").moves[0].to
    'nim(1,4,5)'
    """
    listed = optional(options, "options", most=_native.MOST_OPTIONS)
    with reporting(progress, "") as report:
        found = _native.solve(text(position, "A position"), budget(max_heaps), listed, replies, report)
    return Solution._of(json.loads(found))


def count(positions: str, *, max_heaps: SupportsIndex | None = None, progress: Progress = True) -> Count:
    """How many of the positions in some ranges the player to move loses, and how many that player wins.

    Args:
        positions: A position with letters, and their ranges, such as "nim(a,b,c) for 0 <= a <= b <= c <= 29".
        max_heaps: Where to give up on each game.

    >>> count("{1,4}(n) for n=1..2024")
    Count(positions=2024, p=809, n=1215)
    """
    with reporting(progress, "") as report:
        return Count._of(json.loads(_native.count(text(positions, "A position"), budget(max_heaps), report)))


def word(
    word: str,
    length: SupportsIndex = 60,
    *,
    factors: SupportsIndex | None = None,
    prefix: SupportsIndex | None = None,
    board: SupportsIndex | None = None,
    horizon: SupportsIndex | None = None,
    progress: Progress = True,
) -> Word:
    """The first `length` letters of an infinite word.

    Args:
        word: Notation such as "fibonacci" or "a->ab,b->ba".
        factors: Also lists the factors of this length, and counts those of each length up to it.
        prefix: Looks for factors only in this many first letters.
        board: Also tests whether a game has the letters' places as its P-positions, on heaps up to this.
        horizon: Forbids each move from one P-position to another with heaps up to this; 2,000 by default.

    >>> word("fibonacci", 8).word
    'abaababa'
    """
    if (prefix is not None and factors is None) or (horizon is not None and board is None):
        raise Error("prefix goes with factors, and horizon with board.")
    with reporting(progress, "") as report:
        found = _native.word(
            text(word, "A word"),
            size(length, "length"),
            optional(factors, "factors"),
            optional(prefix, "prefix"),
            optional(board, "board"),
            optional(horizon, "horizon"),
            report,
        )
    return Word._of(json.loads(found))
