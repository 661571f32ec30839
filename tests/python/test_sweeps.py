"""Sweeps as DataFrames, and DataFrames as lists."""

import io

import bricks
import numpy as np
import pandas as pd
import pytest

GAMES = [[2, 4, 7], ".77", "nim", "all but {2,3}", ".007", [1, 10**18]]


def as_csv(frame):
    return pd.read_csv(io.StringIO(frame if isinstance(frame, str) else frame.to_csv(index=False)), dtype=str)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(
    "family",
    ["sets with max 16", "{a,b,200}", "all but {a,b} for b=2..9", "sink {a,b} for b=2..9", "{a,b} where a > b+999"],
)
def test_the_rows_are_those_of_the_csv(family, threads, command):
    frame = bricks.sweep(family, max_heaps=900, threads=threads)
    pd.testing.assert_frame_equal(as_csv(frame), as_csv(command("sweep", family, "--max-heaps=900").stdout))


def test_the_rows_of_any_games_are_those_of_the_csv(command):
    lines = "\n".join(map(str, GAMES)).replace("[", "{").replace("]", "}")
    written = command("sweep", "--sets=-", "--max-heaps=900", feed=lines).stdout
    pd.testing.assert_frame_equal(as_csv(bricks.sweep(GAMES, max_heaps=900)), as_csv(written))


def test_what_is_unknown_is_missing():
    frame = bricks.sweep([[2, 4, 7], [3, 24, 91, 112, 115]], max_heaps=1000)
    assert frame["period"].dtype == "Int64"
    assert frame[["period", "searched"]].to_dict("list") == {"period": [3, None], "searched": [None, 1000]}


def test_a_period_past_64_bits_is_exact():
    s = 10**7
    periods = bricks.sweep([[2, 4, 7], "nim", [s, 4 * s, 12 * s + 1, 16 * s + 1]])["period"].tolist()
    assert periods[1] is pd.NA
    assert periods[::2] == [3, 56 * s**3 + 52 * s**2 + 9 * s + 1]


@pytest.mark.parametrize(
    "games",
    [
        [(2, 4, 7), {1, 3}],
        ["2,4,7", "1,3"],
        (moves for moves in [[2, 4, 7], [1, 3]]),
        np.array([[2, 4, 7], [1, 3, np.nan]]),
        pd.Series([[2, 4, 7], [1, 3]]),
        pd.DataFrame([[2, 4, 7], [1, 3, None]]),
        pd.DataFrame({"id": [8, 9], "a": [2, 1], "b": [4, 3], "c": [7, None]}),
        pd.DataFrame({"a": [2, 1], "b": [4, 3], "c": pd.array([7, None], "Int64"), "name": ["x, y", "z"]}),
        pd.DataFrame({"mark": [5, 6], "moves": [np.array([2, 4, 7]), {1, 3}]}),
        bricks.sweep([[2, 4, 7], [1, 3]]),
    ],
)
def test_a_list_comes_in_many_shapes(games):
    assert bricks.sweep(games)["set"].tolist() == ["{2,4,7}", "{1,3}"]


def test_a_flat_list_is_one_set_and_an_empty_list_has_no_rows():
    assert bricks.sweep([2, 4, 7])["set"].tolist() == ["{2,4,7}"]
    assert len(bricks.sweep([])) == 0
    assert bricks.check("period > 0", []).holds is None


def test_a_move_beside_a_column_of_floats_is_not_rounded():
    frame = pd.DataFrame({"a": [2.0], "b": [10**18 - 1]})
    assert bricks.sweep(frame, columns=["a", "b"])["set"][0] == "{2,999999999999999999}"


def test_the_rows_keep_their_index():
    rows = bricks.sweep("{a,b,12}").query("preperiod > 0")
    assert len(rows) > 0
    assert bricks.sweep(rows)["period"].equals(rows["period"])
    assert bricks.check("preperiod > 0", rows).holds


def test_in_doubt_about_the_columns_it_asks():
    frame = pd.DataFrame({"a": [2, 1], "b": [4, 3], "p": [6, 2]})
    with pytest.raises(bricks.Error, match=r"columns=\['a', 'b'"):
        bricks.sweep(frame)
    assert bricks.sweep(frame, columns=["a", "b"])["period"].tolist() == [6, 2]
    with pytest.raises(bricks.Error, match="one column 'c'"):
        bricks.sweep(frame, columns=["a", "c"])


def test_a_bad_row_is_named():
    with pytest.raises(bricks.Error, match="Row 70, counted from 0: 0 is not a move"):
        bricks.sweep([[1, 2]] * 70 + [[0, 2]])
    with pytest.raises(bricks.Error, match="Row 1, counted from 0: .* 2.5 is not"):
        bricks.sweep([[1, 2], [1, 2.5]])
    with pytest.raises(bricks.Error, match="Row 1, .* not a set of moves"):
        bricks.check("period > 0", [[1, 2], "kayles"])


def test_too_many_rows_are_refused():
    with pytest.raises(bricks.Error, match="16,777,216"):
        bricks.sweep("sets with max 40")
