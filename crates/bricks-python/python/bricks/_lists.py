"""Reads a family, a list of games or a DataFrame."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._arguments import Game, game_text, is_collection, text
from ._error import Error

if TYPE_CHECKING:
    import pandas as pd

    Games: TypeAlias = Game | Iterable[Game] | pd.DataFrame

# The core chooses the columns of a file from so many rows.
_SAMPLE_ROWS = 200


def games_in(games: Any, columns: Sequence[Any] | None) -> tuple[str | list[str], pd.Index[Any] | None]:
    """A family as notation, or each game of a list as notation. With it comes any index that the rows had."""
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(games, pandas.DataFrame):
        chosen = games.iloc[:, _places(games, columns)]
        # An array of objects keeps each column's whole numbers from becoming floats.
        rows = chosen.iloc[:, 0] if chosen.shape[1] == 1 else chosen.astype(object).to_numpy().tolist()
        return _each(rows), games.index
    if columns is not None:
        raise Error("Only a DataFrame has columns to choose from.")
    if isinstance(games, str):
        return text(games, "A family"), None
    # A `range` holds the moves of one set, and may be too long to list.
    if not is_collection(games) or isinstance(games, range):
        return game_text(games), None
    # NumPy's own whole numbers are slow to check one by one.
    rows = games.tolist() if getattr(getattr(games, "dtype", None), "kind", None) in ("i", "u") else list(games)
    index = games.index if pandas and isinstance(games, pandas.Series) else None
    if rows and not any(isinstance(row, str) or is_collection(row) for row in rows):
        if index is not None:
            raise Error("This Series may be one set or many. Give list(series) for one, or series.to_frame() for many.")
        return game_text(rows), None
    return _each(rows), index


def _each(rows: Iterable[Any]) -> list[str]:
    games = []
    for place, row in enumerate(rows):
        try:
            games.append(game_text(_unpadded(row)))
        except Error as error:
            raise Error(f"Row {place}, counted from 0: {error}", error.kind) from None
    return games


def _unpadded(row: Any) -> Any:
    """In a table, missing values fill up the rows of the smaller sets."""
    if not isinstance(row, list | tuple) and getattr(row, "ndim", 0) != 1:
        return row
    missing = getattr(sys.modules.get("pandas"), "NA", None)
    return [move for move in row if move is not None and move is not missing and (is_collection(move) or move == move)]


def _places(frame: pd.DataFrame, columns: Sequence[Any] | None) -> list[int]:
    """The places of the columns that hold moves. In doubt it asks, as the command does of a file."""
    labels: list[Any] = list(frame.columns)
    if columns is not None:
        wanted = list(columns) if is_collection(columns) else [columns]
        for label in wanted:
            if labels.count(label) != 1:
                raise Error(f"The DataFrame must have one column {label!r}, and has these: {labels}.")
        return [labels.index(label) for label in wanted]
    # It was made from rows with no headings.
    if labels == list(range(len(labels))):
        return labels
    sample = frame.head(_SAMPLE_ROWS).convert_dtypes().astype(object)
    sample = sample.map(lambda cell: "{" + ", ".join(map(str, cell)) + "}" if is_collection(cell) else cell)
    places, doubt = _native.columns_of_moves(text(sample.to_csv(index=False), "A table"))
    places = [place for place in places if place < len(labels)]
    if len(frame) > 0 and (doubt or not places):
        likely = [labels[place] for place in places] or labels[:1]
        advice = f"Nothing was solved. Name the columns that hold moves, as in columns={likely}."
        raise Error(f"{doubt or 'No column holds moves.'} {advice}")
    return places
