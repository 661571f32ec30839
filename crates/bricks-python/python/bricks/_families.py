"""Questions about many games."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, overload

from . import _native
from ._arguments import budget, optional, size, text
from ._error import Error
from ._lists import games_in
from ._progress import Progress, reporting
from .results import Fit, Summary, Verdict

if TYPE_CHECKING:
    import pandas as pd

    from ._lists import Games

_MOST_THREADS = 4096


@overload
def sweep(
    games: Games,
    *,
    summary: Literal[False] = False,
    columns: Sequence[Any] | None = None,
    max_heaps: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: Progress = True,
) -> pd.DataFrame: ...
@overload
def sweep(
    games: Games,
    *,
    summary: Literal[True],
    outcomes: bool = False,
    histogram: bool = False,
    columns: Sequence[Any] | None = None,
    max_heaps: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: Progress = True,
) -> Summary: ...
def sweep(
    games: Games,
    *,
    summary: bool = False,
    outcomes: bool = False,
    histogram: bool = False,
    columns: Sequence[Any] | None = None,
    max_heaps: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: Progress = True,
) -> pd.DataFrame | Summary:
    """Solves every game of a family or a list, and gives a DataFrame with the columns of the command's CSV.

    A figure that is not known is missing. The rows of a DataFrame or a Series keep their index.

    Args:
        games: A family such as "{a,b,256}", a list of games, or a DataFrame.
        summary: Gives the totals and the longest period in place of the rows.
        outcomes: Adds the records for each largest move to the summary, of the outcomes too.
        histogram: Adds the number of sets with each period to the summary, and the ten longest.
        columns: The columns of a DataFrame that hold moves. By default their headings decide.
        max_heaps: Where to give up on each game.
        threads: How many to use; one for each core by default.

    >>> sweep("{2,4,c} for c=6..7")["period"].tolist()
    [8, 3]
    """
    if (outcomes or histogram) and not summary:
        raise Error("outcomes and histogram add to a summary. Give summary=True too.")
    source, index = games_in(games, columns)
    request = source, budget(max_heaps), optional(threads, "threads", 1, _MOST_THREADS)
    with reporting(progress, "sets") as report:
        if not summary:
            return _frame(_native.rows(request, report), index)
        totals, family = _native.summary(request, outcomes, histogram, report)
    return Summary._of(json.loads(totals), family=family)


def _frame(rows: _native._Rows, index: pd.Index[Any] | None) -> pd.DataFrame:
    import numpy as np
    import pandas as pd

    standings = np.frombuffer(rows["standings"], np.uint8)
    table: dict[str, Any] = {
        "set": np.fromiter(rows["games"], object, len(standings)),
        "status": np.array(rows["statuses"], object)[standings],
    }
    for name, memory, large in rows["numbers"]:
        cells = np.frombuffer(memory, np.int64)
        table[name] = pd.arrays.IntegerArray(cells, cells == _native.MISSING)
        if large:
            table[name] = table[name].to_numpy(object)
            table[name][cells == _native.LARGE] = [int(digits) for digits in large]
    for letter, memory in rows["variables"]:
        table[letter] = np.frombuffer(memory, np.int64)
    frame = pd.DataFrame({name: table[name] for name in rows["header"].strip().split(",")}, index, copy=False)
    frame.attrs.update(family=rows["family"], skipped=rows["skipped"])
    return frame


def check(
    claim: str,
    games: Games,
    *,
    counterexamples: SupportsIndex = 10,
    columns: Sequence[Any] | None = None,
    max_heaps: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: Progress = True,
) -> Verdict:
    """Puts a claim to every set of a family or a list. That it holds proves nothing of any other set.

    Args:
        claim: A condition such as "max <= 2*min implies period = min+max".
        games: A family, a list of sets, or a DataFrame.
        counterexamples: How many of the smallest to list.
        columns: The columns of a DataFrame that hold moves. By default their headings decide.
        max_heaps: Where to give up on each set.
        threads: How many to use; one for each core by default.

    >>> check("period = a+b", "{a,b}").counterexamples[0].set
    [1, 3]
    """
    request = games_in(games, columns)[0], budget(max_heaps), optional(threads, "threads", 1, _MOST_THREADS)
    listed = size(counterexamples, "counterexamples")
    with reporting(progress, "sets") as report:
        verdict, read_claim, family = _native.check(text(claim, "A claim"), request, listed, report)
    return Verdict._of(json.loads(verdict), claim=read_claim, family=family)


def fit(family: str, *, max_heaps: SupportsIndex | None = None, progress: Progress = True) -> Fit:
    """Guesses formulas for the period and preperiod of a family of one variable. A guess is no proof.

    Args:
        family: Notation such as "{1,b}".
        max_heaps: Where to give up on each set.

    >>> fit("{s,4s,12s+1,16s+1} for s=1..30").period.claim
    'period = 56s^3+52s^2+9s+1'
    """
    with reporting(progress, "") as report:
        found, read = _native.fit(text(family, "A family"), budget(max_heaps), report)
    return Fit._of(json.loads(found), family=read)
