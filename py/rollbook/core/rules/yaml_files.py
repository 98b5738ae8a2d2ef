"""YAML as plain data. Every scalar stays text, so that the model says what `no` and `1-3` mean."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from rollbook.core.errors import RulesError
from rollbook.core.rules.places import Place, Written, everything_in, written

MOST_BYTES = 5_000_000
DEEPEST = 32
NULLS = ("null", "~")

Progress = Callable[[float], None]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NEEDS_QUOTES = re.compile(r""": [^"'{\[].*: |(^\s*-|:) +(\[\[|[*@`%])""")
# Text copied from a web page may have no-break spaces where YAML needs plain ones.
_PASTED_SPACES = re.compile(r"(?:^|(?<=[\w][:,])|(?<= -))[ \xa0]+", re.MULTILINE)


def parse(
    name: str, text: str, problems: list[str], progress: Progress = lambda _: None
) -> dict[str, Any]:
    """A file's sections. Mistakes that it can be read past are added to `problems`."""
    text = _PASTED_SPACES.sub(lambda found: " " * len(found[0]), text)
    try:
        data = _Reader(name, text, problems, progress).document()
    except yaml.MarkedYAMLError as error:
        line = (error.problem_mark.line if error.problem_mark else 0) + 1
        cause = f"this is not YAML: {error.problem}{_hint(text, line)}"
        raise RulesError([f"{Place(name, line)}: {cause}"]) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        raise RulesError([f"{Place(name, line)}: this line holds a control character"]) from None
    if not isinstance(data, dict):
        raise RulesError([f"{name}: expected keys such as “tables:” at the top"])
    return data


def rows_cut_short(sections: dict[str, Any], text: str) -> Iterator[str]:
    """YAML takes “ #” for the start of a comment, which in “Room #3” it surely isn't."""
    lines = text.split("\n")
    for it in everything_in(sections.get("tables")):
        line = lines[it.place.line - 1] if it.place.line <= len(lines) else ""
        if " #" in line and it and re.search(rf"[-:] +{re.escape(it)} +#(\S| [0-9])", line):
            yield f"{it.place}: “#” cuts this short, after “{it[-40:]}”. Put quotes round the row"


def _hint(text: str, number: int) -> str:
    line = "".join(text.split("\n")[number - 1 : number])
    if re.match(r" *\t", line):
        return ". Indent with spaces, not tabs"
    if line.startswith("```"):
        return ". Take out the lines of backticks"
    if _NEEDS_QUOTES.search(line):
        return ". Put quotes round text that holds “: ”, or starts with a sign such as [ or *"
    return ""


class _Reader:
    """Builds data from the parser's events, so that a limit is met as soon as it is passed."""

    def __init__(self, name: str, text: str, problems: list[str], progress: Progress) -> None:
        self._name, self._length = name, len(text)
        self._problems, self._progress = problems, progress
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # Each with its size and its depth.
        self._place = Place(name, 1)
        self._size = self._aliased = self._deepest = 0

    def document(self) -> Any:
        documents = [
            self._value(self._next(), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        if len(documents := [it for it in documents if it != ""]) > 1:
            raise self._refusal("“---” starts a second document. Give each a file of its own")
        return documents[0] if documents else {}

    def _next(self) -> Any:
        event = next(self._events)
        if event.start_mark.line + 1 != self._place.line:
            self._place = Place(self._name, event.start_mark.line + 1)
            self._progress(event.start_mark.index / max(1, self._length))
        return event

    def _refusal(self, cause: str) -> RulesError:
        return RulesError([f"{self._place}: {cause}"])

    def _reach(self, depth: int) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST:
            raise self._refusal(f"this nests deeper than the limit of {DEEPEST} levels")

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth)
        if event.tag:
            cause = "a pack is only data, and takes no tags. Put quotes round text that starts “!”"
            self._problems.append(f"{self._place}: {cause}")
        size, outer, self._deepest = self._size, self._deepest, 0
        self._reach(depth)
        self._size += 2
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value)
            value = written(event.value, self._place)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._until(yaml.SequenceEndEvent)]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size, self._deepest - depth
        self._deepest = max(outer, self._deepest)
        return value

    def _alias(self, anchor: str, depth: int) -> Any:
        if anchor not in self._anchors:
            raise self._refusal(f"*{anchor} names no anchor. Put quotes round text that starts “*”")
        value, size, height = self._anchors[anchor]
        self._reach(depth + height)
        self._size += size
        self._aliased += size
        if self._length + self._aliased > MOST_BYTES:
            limit = f"the limit of {MOST_BYTES // 10**6} MB"
            raise self._refusal(f"with its aliases written out, this file is larger than {limit}")
        return value

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := self._next(), end):
            yield event

    def _mapping(self, depth: int) -> dict[str, Any]:
        found: dict[str, Any] = {}
        firsts: dict[str, Place] = {}
        for event in self._until(yaml.MappingEndEvent):
            if not isinstance(key := self._value(event, depth), Written):
                raise self._refusal("expected a key. Put quotes round text that starts “{” or “[”")
            after = self._next()
            value = self._value(after, depth)
            if key in firsts:
                cause = f"“{key}” is given twice, first on line {firsts[key].line}"
                self._problems.append(f"{key.place}: {cause}")
            elif key == "<<" and isinstance(value, dict):
                found = value | found
            else:
                firsts[key] = key.place
                found[key] = None if value in NULLS and not getattr(after, "style", "") else value
        return found
