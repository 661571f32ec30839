"""The examples of the manual and of the docstrings. tests/site/jupyter.spec.js runs the notebook."""

import doctest
import inspect
import re

import bricks
import pytest


def run(text, name, names):
    examples = doctest.DocTestParser().get_doctest(text.replace("```", ""), names, name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert failed == 0 < tried


def sections(project):
    return re.split(r"^(?=## Figures)", (project / "docs/python.md").read_text("utf-8"), flags=re.MULTILINE)


def test_the_examples_of_the_manual(project):
    run(sections(project)[0], "python.md", {})


def test_the_examples_of_figures(project):
    run(sections(project)[1], "python.md", {"bricks": bricks})


@pytest.mark.parametrize("name", ["period", "values", "solve", "count", "sweep", "check", "fit", "prove", "word"])
def test_the_example_of_a_docstring(name):
    run(inspect.getdoc(getattr(bricks, name)), name, dict(vars(bricks)))
