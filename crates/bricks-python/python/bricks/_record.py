"""Turns the JSON of a result into objects, as their annotations say."""

import keyword
import sys
from collections.abc import Mapping
from types import NoneType
from typing import Any, TypeVar, get_args, get_type_hints

_Self = TypeVar("_Self", bound="Record")
_KINDS: dict[type, dict[str, type]] = {}


class Record:
    """A result, with the fields of the command's JSON as attributes.

    A field that the JSON leaves out is `None`. `result["name"]` is `result.name`, and
    `result.to_dict()` gives plain dicts and lists.
    """

    @classmethod
    def _of(cls: type[_Self], fields: Mapping[str, Any], **more: Any) -> _Self:
        record, kinds = cls(), _kinds(cls)
        for name, value in {**fields, **more}.items():
            vars(record)[_attribute(name)] = _read(value, kinds.get(_attribute(name)))
        return record

    def __getattr__(self, name: str) -> Any:
        if name in _kinds(type(self)):
            return None
        raise AttributeError(f"{type(self).__name__} has no field {name!r}", name=name, obj=self)

    def __dir__(self) -> list[str]:
        return list({*super().__dir__(), *_kinds(type(self))})

    def __getitem__(self, name: str) -> Any:
        try:
            return getattr(self, _attribute(name))
        except AttributeError:
            raise KeyError(name) from None

    # Without this, Python would iterate by calling the method above with 0, 1, 2, ...
    __iter__ = None

    def _fields(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON as dicts and lists, but with every whole number as an int."""
        return {name.rstrip("_"): _plain(value) for name, value in self._fields().items()}

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, Record) else NotImplemented

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"


def _attribute(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def _kinds(record: type) -> dict[str, type]:
    """For each field, the type inside any `list[...]` or `... | None`."""

    def innermost(hint: Any) -> Any:
        inner = [part for part in get_args(hint) if part is not NoneType]
        return innermost(inner[0]) if inner else hint

    if record not in _KINDS:
        hints = get_type_hints(record, vars(sys.modules[record.__module__]), {"NDArray": list})
        _KINDS[record] = {name: innermost(hint) for name, hint in hints.items()}
    return _KINDS[record]


def _read(value: Any, kind: Any) -> Any:
    if isinstance(value, list):
        return [_read(item, kind) for item in value]
    if isinstance(value, dict):
        return (kind if isinstance(kind, type) and issubclass(kind, Record) else Record)._of(value)
    # JSON has a large whole number, and a formula, as a string.
    return kind(value) if isinstance(value, str) and kind is not None else value


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, Record):
        return value.to_dict()
    return value.tolist() if hasattr(value, "tolist") else str(value) if isinstance(value, str) else value
