"""Formulas that are text, and can be SymPy expressions."""

import operator
from collections.abc import Callable
from typing import Any

from . import _native


class Formula(str):
    """A formula in the notation of claims, such as `56s^3+52s^2+9s+1`."""

    def sympy(self) -> Any:
        """The same in SymPy, with a plain `Symbol` for each variable."""
        import sympy

        operators: dict[str, Callable[[Any, Any], Any]] = {
            "Add": operator.add,
            "Subtract": operator.sub,
            "Multiply": operator.mul,
            "Divide": operator.truediv,
            "Remainder": operator.mod,
            "Power": operator.pow,
            "Equal": sympy.Eq,
            "Unequal": sympy.Ne,
            "Less": operator.lt,
            "AtMost": operator.le,
            "Greater": operator.gt,
            "AtLeast": operator.ge,
            "And": sympy.And,
            "Or": sympy.Or,
        }

        def build(tree: "_native._Tree") -> Any:
            if isinstance(tree, tuple):
                return operators[tree[0]](*map(build, tree[1]))
            return sympy.Symbol(tree) if isinstance(tree, str) else sympy.Integer(tree)

        return build(_native.formula(self, isinstance(self, Condition)))

    def _sympy_(self) -> Any:
        """What `sympy.sympify` calls, which would misread the text."""
        return self.sympy()


class Condition(Formula):
    """A condition in the notation of claims, such as `c mod 6 = 1 and c >= 7`."""
