"""The progress bar of a long call."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

Report: TypeAlias = Callable[[int, int | None], object]
Progress: TypeAlias = bool | Report

_SECONDS_UNSEEN = 1.0


@contextmanager
def reporting(progress: Progress, unit: str) -> Iterator[Report]:
    """Gives the function that the core reports to. A bar appears late, in a notebook or on a terminal."""
    if callable(progress):
        yield progress
        return
    start = time.monotonic()
    bar: Any = None

    def report(done: int, total: int | None) -> None:
        nonlocal bar
        if not progress or time.monotonic() - start < _SECONDS_UNSEEN:
            return
        if bar is None:
            from tqdm.auto import tqdm

            # Work that counts nothing shows only its time.
            form = None if unit else "working, {elapsed}"
            settings: dict[str, Any] = {"unit": f" {unit}", "unit_scale": True, "bar_format": form, "miniters": 0}
            bar = tqdm(initial=done, total=total, leave=False, disable=None, **settings)
        bar.update(done - bar.n)

    try:
        yield report
    finally:
        if bar is not None:
            # In a notebook, a bar that closes short of its total stays, in red.
            bar.total = bar.n
            bar.close()
