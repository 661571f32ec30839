"""Theorems about infinite families."""

import json
import warnings
from collections.abc import Mapping
from typing import Any, Literal, SupportsIndex, TypeAlias, get_args, overload

from . import _native
from ._arguments import assignments, optional, text
from ._error import Error
from ._progress import Progress, reporting
from .results import Areas, Theorem

Format: TypeAlias = Literal["latex", "markdown", "smt", "certificate"]
Member: TypeAlias = str | Mapping[Any, SupportsIndex]


@overload
def prove(
    family: str, *, at: Member | None = None, max_cases: SupportsIndex | None = None, progress: Progress = True
) -> Theorem: ...
@overload
def prove(
    family: str,
    *,
    format: Format,
    statement: bool = False,
    at: Member | None = None,
    max_cases: SupportsIndex | None = None,
    progress: Progress = True,
) -> str: ...
@overload
def prove(
    family: str, *, areas: Literal[True], max_cases: SupportsIndex | None = None, progress: Progress = True
) -> Areas: ...
def prove(
    family: str,
    *,
    at: Member | None = None,
    max_cases: SupportsIndex | None = None,
    format: Format | None = None,
    statement: bool = False,
    areas: bool = False,
    progress: Progress = True,
) -> Theorem | Areas | str:
    """Proves the period, preperiod and nimbers of every set of an infinite family, or says what is left.

    Args:
        family: Notation such as "{2,4,c}". A variable that nothing bounds goes on for ever.
        at: Gives only the case of one set, as in {"a": 402, "b": 992, "c": 1000}.
        max_cases: Gives at most so many cases, those with the most sets first.
        format: Gives the proof as text: "latex", "markdown", "smt" for z3, or "certificate".
            It warns if that covers only a part of the family.
        statement: Leaves the proof out of the LaTeX or the Markdown.
        areas: For three variables, gives only the exact shares of the sets that are proved.

    >>> prove("{2,4,c}").sympy("period").subs("c", 10**30 + 1)
    1000000000000000000000000000003
    """
    family, most = text(family, "A family"), optional(max_cases, "max_cases")
    member = None if at is None else assignments(at) if isinstance(at, Mapping) else text(at, "at")
    if format is not None and format not in get_args(Format):
        raise Error(f"There is no format {format!r}. Give one of {', '.join(get_args(Format))}.")
    if statement and format not in ("latex", "markdown"):
        raise Error('statement goes with the format "latex" or "markdown".')
    if areas and (format is not None or member is not None):
        raise Error("Areas are of the whole family, and have no format.")
    if format == "certificate" and (member is not None or most is not None):
        raise Error("A certificate covers the whole family. To narrow it, use “for” or “where”.")
    with reporting(progress, "polygons" if areas else "cases") as report:
        if areas:
            return Areas._of(json.loads(_native.areas(family, most, report)))
        if format is None:
            theorem, table = _native.theorem((family, member, most), report)
            return Theorem._of(json.loads(theorem), _table=table)
        if format == "certificate":
            written, left_out = _native.certificate(family, report)
        else:
            name = f"{format}-statement" if statement else format
            written, left_out = _native.written((family, member, most), name, report)
    if left_out and member is None:
        warnings.warn(f"This covers only a part of the family. {left_out}", stacklevel=2)
    return written
