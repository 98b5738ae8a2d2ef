"""Plain data into typed values, and back. cattrs is imported on demand: rolls need none of it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from inspect import get_annotations
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, get_args, get_origin

from rollbook.core.errors import RulesError
from rollbook.core.rules.records import Text
from rollbook.core.words import did_you_mean, listed, plain_signs

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")
Data = dict[str, Any]  # Plain JSON.
READ_FROM = "_read_from"

FLAGS = {"true": True, "yes": True, "false": False, "no": False}
AMOUNT = re.compile(r"[-+]?(?=\.?[0-9])[0-9]{0,15}(\.[0-9]*)?([eE][-+]?[0-9]{1,2})?")


class Scores(dict[str, int]):
    """Numbers by id. A subclass annotates those that code names, to be read as `scores.fury`."""

    def __getattr__(self, id: str) -> int:
        if not any(id in get_annotations(shape) for shape in type(self).__mro__):
            raise AttributeError(id)
        return self.get(id, 0)


class AsStored(dict[str, Any]):
    """Plain data that is neither typed nor copied, as there may be a great deal of it."""


_PLAIN = (str, int, float, type(None), AsStored)


def structure(data: object, shape: type[T], *, strict: bool = True) -> T:
    """`data` as a `shape`. Unless `strict`, keys that the shape lacks are kept for `to_data`."""
    from cattrs import BaseValidationError, transform_error

    try:
        return _converter(strict).structure(data, shape)
    except BaseValidationError as error:
        lines = transform_error(error, "", _cause)
        raise RulesError([problem for line in lines for problem in _place_first(line)]) from None


def prepare(shape: Any, seen: set[Any] | None = None) -> None:
    """Compile what reads a stored `shape`, which cattrs leaves until each part is first met."""
    seen = set() if seen is None else seen
    if get_origin(shape) is Annotated:
        shape = get_args(shape)[0]
    if shape in seen:
        return
    seen.add(shape)
    _converter(False).get_structure_hook(shape)
    inner = () if get_origin(shape) is Literal else get_args(shape)
    for it in [part.type for part in fields(shape)] if is_dataclass(shape) else inner:
        if it not in (..., type(None)):
            prepare(it, seen)


def read_from(value: object) -> Data:
    """What a dataclass was structured from, with the keys that it has no field for."""
    source: Data = vars(value).get(READ_FROM, {})
    return source


def to_data(value: Any) -> Any:
    """A typed value as plain data. A `sparse` dataclass adds no key only to hold its default."""
    if isinstance(value, _PLAIN):
        return value
    # Most items are plain, and a call for each would be most of the work.
    if isinstance(value, dict):
        return {key: it if isinstance(it, _PLAIN) else to_data(it) for key, it in value.items()}
    if isinstance(value, (list, tuple)):
        return [it if isinstance(it, _PLAIN) else to_data(it) for it in value]
    data, sparse = dict(read_from(value)), getattr(value, "sparse", False)
    for name, default in _defaults(value.__class__).items():
        held = getattr(value, name)
        if not sparse or name in data or held != default:
            data[name] = held if isinstance(held, _PLAIN) else to_data(held)
    return data


def changed_at(data: Data, path: tuple[str, ...], change: Callable[[Any], Any]) -> Data:
    """A copy, with `change` made to a copy of what is at `path`. What is damaged stays as it is."""
    try:
        held = data[path[0]]
        return data | {
            path[0]: changed_at(held, path[1:], change) if path[1:] else change(held.copy())
        }
    except (AttributeError, LookupError, TypeError):
        return data


@cache
def _defaults(shape: Any) -> Data:
    each = fields(shape)
    return {
        it.name: it.default if it.default_factory is MISSING else it.default_factory()
        for it in each
    }


@cache
def _converter(strict: bool) -> "Converter":
    from cattrs import Converter
    from cattrs.cols import list_structure_factory

    converter = Converter(forbid_extra_keys=strict)
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(Text, _text)
    converter.register_structure_hook(int, _number)
    converter.register_structure_hook(bool, _flag)

    def only_lists(shape: Any) -> Callable[[Any, Any], Any]:
        items = list_structure_factory(shape, converter)

        def hook(data: Any, _: Any) -> Any:
            # Left alone, cattrs would read "abc" as a list of three letters.
            if not isinstance(data, list | tuple):
                raise ValueError("expected a list")
            return shape.__origin__(items(data, shape))

        return hook

    converter.register_structure_hook_factory(lambda t: _origin(t) in (list, tuple), only_lists)
    (_speak_plainly if strict else _keep_what_is_stored)(converter)
    # The marks beside a field's type say nothing of how it is stored.
    converter.register_structure_hook_factory(
        lambda t: _origin(t) is Annotated,
        lambda t: lambda data, _: converter.structure(data, get_args(t)[0]),
    )
    return converter


def _keep_what_is_stored(converter: "Converter") -> None:
    from cattrs.gen import make_dict_structure_fn

    @cache  # cattrs forgets its own hooks whenever it meets a new kind of mapping.
    def remembering(shape: Any) -> Callable[[Any, Any], Any]:
        whole = make_dict_structure_fn(shape, converter)

        def hook(data: Any, _: Any) -> Any:
            if not isinstance(data, dict):
                raise ValueError("expected keys, each with its value")
            made = whole(data, shape)
            vars(made)[READ_FROM] = data
            return made

        return hook

    converter.register_structure_hook_factory(is_dataclass, remembering)
    converter.register_structure_hook_factory(
        lambda shape: isinstance(shape, type) and issubclass(shape, Scores),
        lambda shape: lambda data, _: shape(converter.structure(data, dict[str, int])),
    )
    converter.register_structure_hook(AsStored, lambda data, _: AsStored(data))
    # Whole dollars stay whole.
    converter.register_structure_hook(float, lambda it, _: it if type(it) is int else float(it))


def _speak_plainly(converter: "Converter") -> None:
    """For whoever writes rules: cattrs' own messages speak of Python's types."""
    from cattrs.gen import make_dict_structure_fn, make_mapping_structure_fn

    def only_mappings(shape: Any) -> Callable[[Any, Any], Any]:
        whole: Callable[[Any, Any], Any]
        if is_dataclass(shape):
            whole = make_dict_structure_fn(shape, converter, _cattrs_forbid_extra_keys=True)  # type: ignore[arg-type]
        else:
            whole = make_mapping_structure_fn(shape, converter)

        def hook(data: Any, _: Any) -> Any:
            if isinstance(data, str) and hasattr(shape, "shorthand"):
                data = {shape.shorthand: data}
            if not isinstance(data, dict):
                raise ValueError("expected keys, each with its value")
            return whole(data, shape)

        return hook

    def one_of(value: Any, shape: Any) -> Any:
        if value not in (options := get_args(shape)):
            words = [str(option) for option in options]
            raise ValueError(f"expected {listed(words, 'or')}{did_you_mean(str(value), words)}")
        return value

    converter.register_structure_hook_factory(
        lambda t: is_dataclass(t) or _origin(t) is dict, only_mappings
    )
    converter.register_structure_hook_func(lambda t: _origin(t) is Literal, one_of)
    converter.register_structure_hook(float, _amount)


def _origin(shape: object) -> object:
    return get_origin(shape)


def _text(value: object, shape: type[str]) -> str:
    if not isinstance(value, str):
        raise ValueError("expected text")
    return shape(value)


def _number(value: object, _: object) -> int:
    if type(value) is int and abs(value) < 10**15:  # As every stored one is.
        return value
    if not re.fullmatch(r"[-+]?[0-9]{1,15}", digits := plain_signs(str(value))):
        raise ValueError("expected a whole number")
    return int(digits)


def _amount(value: object, _: object) -> float:
    if not AMOUNT.fullmatch(digits := plain_signs(str(value))):
        raise ValueError("expected a number, such as 1200 or 0.5")
    if (amount := float(digits)) < 0:
        raise ValueError("this can't be below 0")
    return amount


def _flag(value: object, _: object) -> bool:
    if (flag := FLAGS.get(str(value).lower())) is None:
        raise ValueError("expected true or false")
    return flag


def _cause(error: BaseException, shape: type | None) -> str:
    from cattrs import ForbiddenExtraKeysError
    from cattrs.v import format_exception

    if isinstance(error, ForbiddenExtraKeysError):
        known = [field.name for field in fields(error.cl)]
        extra = sorted(map(str, error.extra_fields))
        hints = {key: did_you_mean(key, known) or f". It may have {listed(known)}" for key in extra}
        return "\0".join(f"{key}\1there is no such key{hint}" for key, hint in hints.items())
    if isinstance(error, ValueError) or type(error) is Exception:
        return str(error)
    return format_exception(error, shape)


def _place_first(line: str) -> Iterator[str]:
    """Turn "cause @ .moves['rage'].roll" into "moves.rage.roll: cause". Each extra key gets one."""
    causes, _, path = line.rpartition(" @ ")
    for key, _, cause in (it.rpartition("\1") for it in causes.split("\0")):
        place = re.sub(r"\['?(.*?)'?\]", r".\1", f"{path}.{key}").strip(".")
        yield f"{place}: {cause}" if place else cause
