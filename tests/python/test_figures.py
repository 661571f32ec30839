"""The widget's side in Python. tests/site/jupyter.spec.js has its side in the page."""

from pathlib import Path

import bricks
import numpy as np
import pytest


def test_attributes_are_text_as_in_a_link():
    figure = bricks.show("mex", game=np.array([1, 500]), heap=np.int64(9), predict=False, from_=3, theme="dark")
    assert figure.state == {"game": "{1, 500}", "heap": "9", "predict": "off", "from": "3"}
    figure.heap, figure.max_heaps = None, 1000
    assert (figure.heap, figure.state["max-heaps"]) == (None, "1000")
    assert bricks.show("theorem", at={"a": 2, "b": 5}, center=(0.3, 0.7)).state == {
        "at": "a=2,b=5",
        "center": "0.3,0.7",
    }


def test_setting_the_state_replaces_it_and_keeps_the_settings():
    figure, heard = bricks.show("mex", game="2,4,7", heap=9, theme="dark"), []
    figure.observe(lambda change: heard.append(change.new), "game")
    figure.state = {"game": "kayles", "max-heaps": 500}
    assert (figure.state, figure.theme, heard) == ({"game": "kayles", "max-heaps": "500"}, "dark", ["kayles"])
    with pytest.raises(TypeError):
        figure.state["heap"] = 3


def test_a_wrong_name_is_refused_with_the_right_ones():
    with pytest.raises(bricks.Error, match="no view 'table'. .* mex, heatmap"):
        bricks.show("table")
    with pytest.raises(bricks.Error, match="no attribute 'haep'. It has game, heap"):
        bricks.show("mex", haep=9)


def test_without_the_figures_it_says_how_to_get_them(monkeypatch):
    from bricks import _view

    _view.view_type.cache_clear()
    monkeypatch.setattr(_view, "_HERE", Path("nowhere"))
    with pytest.raises(bricks.Error, match="make wheel"):
        bricks.show("mex")


def test_a_heatmap_takes_the_rows_of_a_sweep():
    assert bricks.show("heatmap", sets=bricks.sweep([[1, 2], "kayles"])).sets == "{1,2}\nkayles"


def test_the_wheel_carries_the_notices_of_its_crates():
    notices = (Path(bricks.__file__).parent / "figures/notices.txt").read_text("utf-8")
    assert "==== pyo3 " in notices and "==== clap " in notices
