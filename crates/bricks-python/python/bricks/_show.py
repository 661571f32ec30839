"""Live figures in a notebook."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._view import View


def show(view: str, /, **attributes: Any) -> View:
    """A live figure for a notebook, which needs no network.

    Args:
        view: "mex", "heatmap", "play", "octal", "lab", "theorem", "wythoff", "word" or "worksheet".
        attributes: The keys of the view's link, with `_` for `-` and `from_` for `from`,
            and the settings `theme`, `size`, `controls` and `show`.

    Each attribute can then be read, set and observed, as in `figure.heap = 9`, and `figure.state`
    holds those that are set. They are text, as in a link.
    """
    from ._view import view_type

    return view_type(view)(attributes)
