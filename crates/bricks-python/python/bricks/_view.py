"""The widget that holds one of the site's elements."""

import json
import keyword
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar

import anywidget
import traitlets

from ._arguments import assignments, game_text, is_collection, text
from ._error import Error
from ._lists import games_in

_HERE = Path(__file__).parent
_SETTINGS = ["theme", "size", "controls", "show"]
_NO_FIGURES = (
    "This copy of Bricks was built without its figures, as one from a git URL is. Install a wheel of a release, "
    "or run `make wheel` in a checkout and install the file that it leaves in dist/."
)


class _Attribute(traitlets.TraitType[str | None, Any]):
    """The text of an attribute, or `None` for its default."""

    default_value = None
    allow_none = True

    def validate(self, obj: Any, value: Any) -> str:
        if isinstance(value, str):
            return text(value, "An attribute")
        if type(value).__name__ in ("bool", "bool_"):
            return "on" if value else "off"
        if isinstance(value, Mapping):
            return assignments(value)
        if self.name in ("game", "pin"):
            return game_text(value)
        if self.name == "sets" and is_collection(value):
            games, _ = games_in(value, None)
            return games if isinstance(games, str) else "\n".join(games)
        return ",".join(map(str, value)) if is_collection(value) else str(value)


class View(anywidget.AnyWidget):
    """A live figure, with a trait for each attribute of its element. `bricks.show` makes one."""

    _tag = traitlets.Unicode().tag(sync=True)
    _attributes = traitlets.Dict().tag(sync=True)
    """The name of each attribute in the page, by that of its trait."""
    _names: ClassVar[dict[str, str]]
    _view: ClassVar[str]

    def __init__(self, attributes: Mapping[str, Any]) -> None:
        super().__init__(_tag=f"bricks-{self._view}", _attributes=self._names, **self._checked(attributes))

    def _checked(self, attributes: Mapping[str, Any]) -> dict[str, Any]:
        for name in attributes:
            if _trait(name) not in self._names:
                raise Error(f"The view {self._view} has no attribute {name!r}. It has {', '.join(self._names)}.")
        return {_trait(name): value for name, value in attributes.items()}

    @property
    def state(self) -> Mapping[str, str]:
        """The keys of the view's link. To change one, set it as an attribute. Setting `state` replaces them all."""
        keys = {name: getattr(self, trait) for trait, name in self._names.items() if name not in _SETTINGS}
        return MappingProxyType({name: value for name, value in keys.items() if value is not None})

    @state.setter
    def state(self, state: Mapping[str, Any]) -> None:
        changes = dict.fromkeys(map(_trait, self.state)) | self._checked(state)
        with self.hold_sync(), self.hold_trait_notifications():
            for trait, value in changes.items():
                setattr(self, trait, value)

    def __repr__(self) -> str:
        attributes = "".join(f", {_trait(name)}={value!r}" for name, value in self.state.items())
        return f"bricks.show({self._view!r}{attributes})"


def _trait(attribute: str) -> str:
    return f"{attribute}_" if keyword.iskeyword(attribute) else attribute.replace("-", "_")


@cache
def view_type(view: str) -> type[View]:
    """The widget for one view."""
    try:
        views = json.loads((_HERE / "figures/attributes.json").read_text("utf-8"))
        elements = (_HERE / "figures/bricks.js").read_text("utf-8")
    except FileNotFoundError:
        raise Error(_NO_FIGURES) from None
    if view not in views:
        raise Error(f"There is no view {view!r}. Give one of {', '.join(views)}.")
    names = {_trait(name): name for name in views[view] + _SETTINGS}
    # Each figure brings the script, so that it shows while the kernel is busy. Only the first one runs it.
    script = f'if (!customElements.get("bricks-{view}")) {{\n{elements}\n}}\n' + (_HERE / "view.js").read_text("utf-8")
    traits = {trait: _Attribute().tag(sync=True) for trait in names}
    return type(f"{view.title()}View", (View,), {"_esm": script, "_view": view, "_names": names, **traits})
