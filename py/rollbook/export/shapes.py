"""JSON Schema from the rules' dataclasses: what the schemas of data and of packs share."""

import inspect
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import Field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from rollbook.core.rules.records import Record

Schema = dict[str, Any]

ID = "[a-z0-9]+(-[a-z0-9]+)*"


class Shapes(ABC):
    """Walks types. A subclass says what each sort of type accepts."""

    def __init__(self) -> None:
        self._defs: dict[str, Schema] = {}
        self._names: dict[type, str] = {}

    @abstractmethod
    def scalar(self, hint: type, refers: str | None) -> Schema: ...

    @abstractmethod
    def sequence(self, item: Any, refers: str | None) -> Schema: ...

    @abstractmethod
    def mapping(self, key: Any, item: Any, refers: str | None) -> Schema: ...

    @abstractmethod
    def whole(self, shape: type) -> Schema: ...

    def of(self, hint: Any, refers: str | None = None) -> Schema:
        """`refers` is the kind of record whose ids the strings under `hint` are."""
        origin, args = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(arg, refers) for arg in args]}
        if origin is Literal:
            return {"enum": list(args)}
        if origin is tuple:
            return self.sequence(args[0], refers)
        if origin is dict:
            return self.mapping(args[0], args[1], refers)
        if hint is NoneType:
            return {"type": "null"}
        if isinstance(hint, type) and is_dataclass(hint):
            return self._defined(hint)
        return self.scalar(hint, refers)

    def properties(self, shape: type, without: tuple[str, ...] = ()) -> dict[str, Schema]:
        return {
            part.name: self.of(hint, part.metadata.get("ref")) | _described(shape, part.name)
            for part, hint in parts(shape)
            if part.name not in without
        }

    def keys(self, hint: Any) -> Schema:
        if hint is int:
            return {"propertyNames": {"pattern": "^-?[0-9]+$"}}
        return {} if hint is str else {"propertyNames": self.of(hint)}

    def define(self, name: str, schema: Schema) -> Schema:
        self._defs[name] = schema
        return {"$ref": f"#/$defs/{name}"}

    def published(self, title: str, top: Schema) -> Schema:
        dialect = "https://json-schema.org/draft/2020-12/schema"
        return {"$schema": dialect, "title": title, **top, "$defs": self._defs}

    def _defined(self, shape: type) -> Schema:
        if shape not in self._names:
            name = shape.__name__
            while name in self._names.values():
                name += "_"
            self._names[shape] = name
            # A dataclass with no docstring is given its signature as one.
            doc = inspect.cleandoc(shape.__doc__ or "")
            written = {} if doc.startswith(f"{shape.__name__}(") else {"description": doc}
            self.define(name, written | self.whole(shape))
        return {"$ref": f"#/$defs/{self._names[shape]}"}


def closed(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def parts(shape: type) -> Iterator[tuple[Field[Any], Any]]:
    hints = get_type_hints(shape)
    return ((part, hints[part.name]) for part in fields(shape))


def is_record(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Record)


def _described(shape: type, name: str) -> Schema:
    """The comment at the end of a field's line, so that a field is explained in one place."""
    owner = next(it for it in shape.__mro__ if name in inspect.get_annotations(it))
    comment = _comments(owner.__module__).get((owner.__name__, name))
    return {"description": comment} if comment else {}


@cache
def _comments(module: str) -> dict[tuple[str, str], str]:
    classes = re.split(r"^class ", inspect.getsource(sys.modules[module]), flags=re.M)[1:]
    return {
        (re.split(r"\W", body, maxsplit=1)[0], name): comment
        for body in classes
        for name, comment in re.findall(r"^    (\w+): .*?  # (.+)$", body, flags=re.M)
    }
