"""The types of results. Their fields are those of the commands' JSON, which the manual describes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from ._error import Error
from ._formula import Condition, Formula
from ._record import Record

if TYPE_CHECKING:
    from numpy.typing import NDArray

__all__ = [
    "Areas",
    "Condition",
    "Count",
    "Fit",
    "Formula",
    "Outcomes",
    "Period",
    "Record",
    "Solution",
    "Summary",
    "Theorem",
    "Verdict",
    "Word",
]


class Cycle(Record):
    """Where a sequence starts to repeat, how often it does, and how much it rises each time."""

    preperiod: int
    period: int
    saltus: int | None


class HeapStretch(Record):
    """A run of heaps in which one block of nimbers repeats."""

    start: int
    length: int
    block: list[int]


class Expansion(Record):
    """The moves that would change no nimber: `once`, and `recurring` plus any multiple of `every`."""

    once: list[int]
    more_once: bool
    recurring: list[int]
    more_recurring: bool
    every: int


class Period(Record):
    """What `period` finds. `status` is "periodic", "arithmetic", "aperiodic" or "unknown".

    `period` and `preperiod` are `None` unless they are proved. `seems` is only seen, and may break later.
    """

    game: str
    status: str
    preperiod: int | None
    period: int | None
    saltus: int | None
    outcome: Cycle | None
    max_nimber: int | None
    p_positions: int | None
    searched: int | None
    seems: Cycle | None
    proof: str | None
    formula: str | None
    reason: str | None
    stretches: list[HeapStretch] | None
    expansion: Expansion | None


class Outcomes(Record):
    """A "P" or an "N" for each heap from 0, and the heaps that are P-positions.

    For a rule on several numbers, `outcomes` is a grid, and each P-position is a row of numbers.
    """

    game: str
    outcomes: NDArray[Any]
    p_positions: NDArray[Any]
    spelling: Record | None


class Count(Record):
    """What `count` finds: all the positions, those that the player to move loses, and those that are won."""

    positions: int
    p: int
    n: int


class Move(Record):
    """A move in the part at place `part`, which leaves `sizes` of it and the position `to`."""

    to: str
    part: int
    text: str
    sizes: list[int]


class Option(Record):
    """A legal move, the nimber that it leaves of its part, and the outcome after it."""

    move: Move
    nimber: int | None
    outcome: str


class Part(Record):
    """One heap or board of a position. `game` is its place in the solution's `games`."""

    game: int
    text: str
    sizes: list[int]
    nimber: int | None
    options: list[Option]
    more_options: bool


class Rules(Record):
    """A game of a position."""

    name: str
    rules: str
    splits: bool


class Misere(Record):
    """How a position is decided when the last move loses."""

    value: int | None
    searched: bool
    normal_outcome: str
    normal_nimber: int | None
    reason: str
    departure: str


class Reply(Record):
    """A move from a P-position, and the winning answer to it."""

    move: Move
    reply: Move | None
    words: list[str]


class Solution(Record):
    """What `solve` finds. `outcome` is "N" if the player to move wins, and else "P" or "unknown"."""

    outcome: str
    nimber: int | None
    moves: list[Move]
    more: bool
    unchecked: bool
    over: bool
    deciding_bit: int | None
    position: str
    parts: list[Part]
    games: list[Rules]
    misere: Misere | None
    replies: list[Reply] | None


class Holder(Record):
    """A set, or another game, with a long period."""

    set: list[int] | None
    game: str | None
    period: int


class Summary(Record):
    """The totals of a sweep. The sums and the records cover only the periods that are proved."""

    sets: int
    unknown: int
    aperiodic: int | None
    skipped: int
    sum_preperiod: int
    sum_period: int
    sum_saltus: int | None
    longest: Holder | None
    longest_game: Holder | None
    records: list[Holder] | None
    outcome_records: list[Holder] | None
    leaders: list[Holder] | None
    histogram: list[list[int]] | None
    family: str


class Example(Record):
    """A set that a verdict lists, with the figures that the claim needs and the family's variables."""

    set: list[int]
    period: int | None
    preperiod: int | None
    outcome_period: int | None
    outcome_preperiod: int | None
    max_nimber: int | None
    p_positions: int | None
    saltus: int | None
    variables: Record | None


class Verdict(Record):
    """What `check` finds. With no counterexample, `holds` is `None` if a set is unknown or none was tested."""

    holds: bool | None
    checked: int
    premise_held: int
    failed: int
    unknown: int
    skipped: int
    counterexamples: list[Example]
    unknown_sets: list[Example]
    claim: str
    family: str

    def __bool__(self) -> bool:
        raise TypeError("A verdict may be true, false or undecided. Ask for its .holds")


class Piece(Record):
    """The polynomial that a guess gives for some remainders of the variable."""

    residues: list[int]
    polynomial: Formula


class Guess(Record):
    """A formula that agrees with the solved sets from `from_` on. It is no proof."""

    from_: int
    modulus: int
    pieces: list[Piece]
    fitted: int
    confirmed: int
    claim: str


class Fit(Record):
    """What `fit` finds. A figure that no formula fits is `None`."""

    variable: str
    sets: int
    unknown: int
    period: Guess | None
    preperiod: Guess | None
    saltus: Guess | None
    searched: str
    family: str


class Law(Record):
    """The least period and preperiod of the sets that meet `when`. `condition` says that in words."""

    when: Condition
    condition: str
    preperiod: Formula
    period: Formula


class Stretch(Record):
    """A block of nimbers that repeats over `length` heaps."""

    block: list[int]
    length: Formula


class Case(Law):
    """Sets that share one sequence of nimbers."""

    stretches: list[Stretch]
    repeats_from: int
    sequence: str
    example: str
    share: float


class Variable(Record):
    """A variable of a family, and its range."""

    name: str
    least: int
    most: int | None


class Credit(Record):
    """The known law that gives a theorem."""

    name: str
    source: str
    is_cited: bool
    sentence: str


class Theorem(Record):
    """What `prove` finds. `status` is "proved", "partial" or "unknown". A notebook shows it as a table."""

    status: str
    reason: str | None
    left_out: str | None
    summary: str | None
    credit: Credit | None
    cases: list[Case]
    family: str
    members: str
    variables: list[Variable]
    laws: list[Law]
    _table: str

    def sympy(self, figure: Literal["period", "preperiod"] = "period") -> Any:
        """The period or the preperiod as a SymPy `Piecewise`, which is `nan` for any set that is not proved."""
        import sympy

        if figure not in ("period", "preperiod"):
            raise Error(f'A theorem has formulas for "period" and "preperiod", and none for {figure!r}.')
        pieces = [(law[figure].sympy(), law.when.sympy()) for law in self.laws or self.cases]
        # Simplifying a hundred cases would take SymPy many seconds.
        return sympy.Piecewise(*pieces, evaluate=False) if pieces else sympy.nan

    def _repr_markdown_(self) -> str:
        return self._table


class Share(Record):
    """An exact fraction as text, and the same as a rounded percentage."""

    percent: str
    fraction: str


class Areas(Record):
    """The shares of a family of three variables about which something is proved."""

    family: str
    polygons: int
    most_stretches: int
    proved: Share
    sum_of_two_moves: Share
    immediately_periodic_at_least: Share
    immediately_periodic_at_most: Share


class Word(Record):
    """What `word` finds."""

    word: str
    period: str | None
    factors: Record | None
    game: Record | None
