"""Each function gives the answer of its command, with Python's own numbers."""

import itertools
import json
import pickle

import bricks
import numpy as np
import pytest
import sympy

TEXTS = {"text", "game", "example", "polynomial", "fraction"}


def leaves(value, name=""):
    if isinstance(value, dict):
        return [leaf for key in sorted(value) for leaf in leaves(value[key], key)]
    return [leaf for item in value for leaf in leaves(item, name)] if isinstance(value, list) else [(name, value)]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: bricks.period([2, 4, 7]), "period|2,4,7"),
        (lambda: bricks.period([1, 10**18], stretches=2), "period|1,10^18|--stretches=2"),
        (lambda: bricks.period("all but {2,3}"), "period|all but {2,3}"),
        (lambda: bricks.period("nim"), "period|nim"),
        (lambda: bricks.period(".007", max_heaps=500), "period|.007|--max-heaps=500"),
        (lambda: bricks.values("2,4,7", 12, outcomes=True), "values|2,4,7|--count=12|--outcomes"),
        (lambda: bricks.solve("nim(10^30,4) + kayles(9)", options=3), "solve|nim(10^30,4) + kayles(9)|--options=3"),
        (lambda: bricks.solve("misere nim(2,2)", replies=True), "solve|misere nim(2,2)|--replies"),
        (lambda: bricks.sweep("{a,b,30}", summary=True, outcomes=True), "sweep|{a,b,30}|--summary|--outcomes"),
        (lambda: bricks.check("period = b", "{a,b}", counterexamples=3), "check|period = b|{a,b}|--counterexamples=3"),
        (lambda: bricks.values("{(1,2),(2,1)}", 9, outcomes=True), "values|{(1,2),(2,1)}|--count=9|--outcomes"),
        (lambda: bricks.solve("fibonacci nim(11)"), "solve|fibonacci nim(11)"),
        (lambda: bricks.count("{1,4}(n) for n=1..10^18"), "count|{1,4}(n) for n=1..10^18"),
        (lambda: bricks.fit("{1,b}"), "fit|{1,b}"),
        (lambda: bricks.word("tribonacci", factors=3, board=4), "word|tribonacci|--factors=3|--board=4"),
        (lambda: bricks.prove("{a,b,c}", areas=True, max_cases=5), "prove|{a,b,c}|--areas|--max-cases=5"),
    ],
)  # fmt: skip
def test_a_result_is_the_json_of_its_command_with_every_number_an_int(call, words, command_json):
    result = call()
    expected = [
        (name, int(value) if isinstance(value, str) and value.isdigit() and name not in TEXTS else value)
        for name, value in leaves(command_json(*words.split("|")))
    ]
    assert [leaf for leaf in leaves(result.to_dict()) if leaf[1] is not None] == [
        leaf for leaf in expected if leaf[1] is not None
    ]
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize(("rule", "axes"), [("{(1,0),(0,2)}", 2), ("{(x,y,z) -> (x-k,y,z); (x,y-2,z); (x,y,z-1)}", 3)])
def test_a_rule_on_several_numbers_has_a_grid(rule, axes, command_json):
    assert bricks.values(rule, 5).tolist() == command_json("values", rule, "--count=5")
    assert bricks.values(rule, 0).shape == bricks.values(rule, 0, outcomes=True).outcomes.shape == (0,) * axes


def test_what_is_unknown_is_none():
    found = bricks.period([3, 24, 91, 112, 115], max_heaps=1000)
    assert (found.status, found.period, found.preperiod, found.searched) == ("unknown", None, None, 1000)
    verdict = bricks.check("period > 0", [[3, 24, 91, 112, 115]], max_heaps=1000)
    assert (verdict.holds, verdict.unknown_sets[0].period) == (None, None)
    with pytest.raises(TypeError, match="holds"):
        bool(verdict)
    with pytest.raises(AttributeError, match="peroid"):
        _ = found.peroid


class Integer:
    """As in Sage, it is no int and has `__index__`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.mark.parametrize(
    "game",
    [
        (7, 2, 4),
        {2, 4, 7},
        iter([2, 4, 7]),
        np.array([2, 4, 7], np.uint8),
        np.array([2.0, 4.0, 7.0]),
        sympy.FiniteSet(2, 4, 7),
        [Integer(2), Integer(4), Integer(7)],
    ],
)
def test_a_game_is_any_collection_of_whole_numbers(game):
    assert bricks.period(game, max_heaps=Integer(100)).game == "{2,4,7}"


def test_numbers_are_never_joined_into_one():
    assert [bricks.period(game).game for game in ([1, 500], [2, 5, 100], 4)] == ["{1,500}", "{2,5,100}", "{4}"]


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: bricks.period([2, 0, 7]), "invalid", "0 is not a move"),
        (lambda: bricks.period([2, -4]), "invalid", "negative"),
        (lambda: bricks.period([]), "invalid", "move"),
        (lambda: bricks.period([2, 4.5]), "invalid", "4.5 is not"),
        (lambda: bricks.period([2, True]), "invalid", "True is not"),
        (lambda: bricks.period([2, float("nan")]), "invalid", "nan is not"),
        (lambda: bricks.period([2, "4,7"]), "invalid", "whole number"),
        (lambda: bricks.period([2, 1e18]), "limit", "too large to be exact"),
        (lambda: bricks.period([2, np.float32(2**24 + 1)]), "limit", "too large to be exact"),
        (lambda: bricks.period([2, 10**5000]), "limit", "too many digits"),
        (lambda: bricks.period(0.77), "invalid", "octal code as a string"),
        (lambda: bricks.period(None), "invalid", "None is not"),
        (lambda: bricks.period(b"247"), "invalid", "list of moves"),
        (lambda: bricks.period([[2, 4], [1, 3]]), "invalid", "several sets"),
        (lambda: bricks.period(itertools.count(1)), "limit", "limit"),
        (lambda: bricks.period("2,\ud800"), "syntax", "?"),
        (lambda: bricks.period("2,4", max_heaps=2**51), "limit", "max_heaps is too large"),
        (lambda: bricks.values("2,4", -1), "invalid", "count must be 0 or more"),
        (lambda: bricks.values("2,4", 10**30), "limit", "134,217,728"),
        (lambda: bricks.values("{(1,2),(2,1)}", 10**30), "limit", "Too many positions"),
        (lambda: bricks.solve([3, 4, 5]), "invalid", "position must be notation"),
        (lambda: bricks.word("fibonacci", 10**30), "limit", "100,000,000"),
        (lambda: bricks.word("fibonacci", prefix=9), "invalid", "prefix goes with factors"),
        (lambda: bricks.sweep("{a,b}", threads=0), "invalid", "threads must be 1 or more"),
        (lambda: bricks.sweep("{a,b}", histogram=True), "invalid", "summary=True"),
        (lambda: bricks.check("period = 1/(a-3)", "{a,b}"), "arithmetic", "zero"),
        (lambda: bricks.prove("{2,4,c}", format="pdf"), "invalid", "no format 'pdf'"),
        (lambda: bricks.prove("{2,4,c}", format="certificate", at="c=7"), "invalid", "whole family"),
    ],
)
def test_bad_input_names_its_cause(call, kind, cause):
    with pytest.raises(ValueError) as caught:
        call()
    assert (type(caught.value), caught.value.kind) == (bricks.Error, kind)
    assert cause in str(caught.value)


def test_a_span_counts_characters_and_survives_pickling():
    claim = "a ≤ b implies period = z"
    with pytest.raises(bricks.Error) as caught:
        bricks.check(claim, "{a,b}")
    assert claim[slice(*pickle.loads(pickle.dumps(caught.value)).span)] == "z"


@pytest.mark.parametrize("family", ["{2,4,c}", "{a,b}", "{a,2a,c}", "{s,4s,12s+1,16s+1}", "{1,2e+1}", "{a,b,c}"])
def test_the_formulas_in_sympy_give_the_computed_figures(family, command_json):
    theorem = bricks.prove(family, max_cases=12)
    assert theorem.to_dict() == command_json("prove", family, "--max-cases=12")
    letters = [variable.name for variable in theorem.variables]
    rows = bricks.sweep(f"{family} for {letters[-1]}=5..12")
    compared = 0
    for figure in ("period", "preperiod"):
        formula = theorem.sympy(figure)
        for row in rows.tail(8).to_dict("records"):
            value = formula.xreplace({sympy.Symbol(letter): sympy.Integer(row[letter]) for letter in letters})
            assert value == row[figure] or (value is sympy.nan and theorem.status == "partial"), row
            compared += value == row[figure]
    assert compared >= 8


def test_a_formula_is_text_that_sympy_reads_rightly():
    s = sympy.Symbol("s")
    guess = bricks.fit("{s,4s,12s+1,16s+1} for s=1..15").period.pieces[0].polynomial
    assert guess == "56s^3+52s^2+9s+1"
    assert guess.sympy() == sympy.sympify(guess) == 56 * s**3 + 52 * s**2 + 9 * s + 1
    assert bricks.prove("{2,4,c}").sympy().subs("c", 3) is sympy.nan


def test_a_theorem_shows_as_a_table_that_says_what_it_leaves_out():
    assert "| $3$ | $c+1$ | $c \\bmod 6 = 1$ and $c \\ge 7$ |" in bricks.prove("{2,4,c}")._repr_markdown_()
    partial = bricks.prove("{a,b,c}", max_cases=3)._repr_markdown_()
    assert partial.count("\n| $") == 3
    assert "proved in part" in partial and "limit on cases" in partial


@pytest.mark.parametrize("form", ["latex", "markdown", "smt", "certificate"])
def test_a_written_proof_is_that_of_the_command_and_names_the_version(form, command):
    written = bricks.prove("{2,4,c}", format=form)
    assert written == command("prove", "{2,4,c}", "--format", form).stdout
    if form == "certificate":
        assert json.loads(written)["bricks"] == bricks.__version__
    else:
        assert f"Written by Bricks {bricks.__version__}." in written


def test_a_script_for_a_part_of_the_family_comes_with_a_warning():
    with pytest.warns(UserWarning, match="only a part"):
        bricks.prove("{a,b,c}", format="smt", max_cases=2)
