"""Exact nimbers, proved periods and theorems of impartial games.

`period`, `values`, `solve`, `count`, `sweep`, `check`, `fit`, `prove` and `word` answer as the
commands of those names do, and `show` puts a live figure in a notebook.

Bad input raises `Error`. What is not known is `None`, or missing in a DataFrame, and never 0.
A long call shows a progress bar, lets other threads run, and stops on Ctrl-C. Its `progress`
may be `False`, or a function that is called with what is done and the total, if that is known.
"""

# NumPy, pandas, SymPy and anywidget are imported where they are first used, so that the command starts at once.

from . import results
from ._error import Error
from ._families import check, fit, sweep
from ._games import count, period, solve, values, word
from ._native import VERSION
from ._prove import prove
from ._show import show

__version__ = VERSION
__all__ = ["Error", "check", "count", "fit", "period", "prove", "results", "show", "solve", "sweep", "values", "word"]
