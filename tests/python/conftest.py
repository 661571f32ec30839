"""These tests use the installed wheel, and compare it with the command that the wheel installs."""

import json
import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture
def project():
    return Path(__file__).parents[2]


@pytest.fixture
def program():
    return Path(sysconfig.get_path("scripts")) / "bricks"


@pytest.fixture
def command(program):
    def run(*words, feed=None):
        return subprocess.run([program, *words], input=feed, capture_output=True, encoding="utf-8")

    return run


@pytest.fixture
def command_json(command):
    return lambda *words: json.loads(command(*words, "--json").stdout)
