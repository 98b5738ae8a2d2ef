"""HTML from templates: the same ones in the build and in the browser."""

from collections.abc import Mapping, MutableMapping
from functools import cache
from importlib import import_module
from types import CodeType
from typing import Any
from zipimport import zipimporter

from jinja2 import (
    BaseLoader,
    BytecodeCache,
    ChoiceLoader,
    Environment,
    ModuleLoader,
    PackageLoader,
    StrictUndefined,
    Template,
    TemplateNotFound,
)
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from rollbook.core import words
from rollbook.core.rules.records import Text
from rollbook.core.rules.text import to_html, to_plain
from rollbook.core.views.wording import Namer, Phrasebook, Wording

COMPILED = "compiled_templates"
SLOT = "slot_"
UNCHANGED = Markup("<!-- unchanged -->")  # What a slot's macro gives, to leave that slot as it is.


class _Precompiled(BaseLoader):
    """As Jinja's `ModuleLoader`, but without importing, which takes longer than all the rest."""

    def __init__(self, folder: str) -> None:
        self._files = zipimporter(folder)

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        try:
            code = self._files.get_code(ModuleLoader.get_template_key(name))
        except ImportError:
            raise TemplateNotFound(name) from None
        exec(code, module := {"__file__": name})
        return Template.from_module_dict(environment, module, {} if globals is None else globals)


def _loader(package: str) -> BaseLoader:
    """In the browser the package is in a zip, where the build has compiled its templates."""
    folder = import_module(package).__path__[0]
    return _Precompiled(f"{folder}/{COMPILED}") if ".zip/" in folder else PackageLoader(package)


class _CompiledOnce(BytecodeCache):
    """Each game, and each set of packs, has its own Jinja. They share the compiling."""

    _known: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._known.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._known[bucket.key, bucket.checksum] = bucket.code


class Views:
    def __init__(
        self, *packages: str, texts: Mapping[str, str] | None = None, **names: Any
    ) -> None:
        """Look in each package's `templates/`, then the core's. `texts` are already rendered."""
        self._texts = dict(texts or {})
        self._loaders = {name: _loader(name) for name in (*packages, "rollbook.core")}
        self.jinja = Environment(
            loader=ChoiceLoader(list(self._loaders.values())),
            autoescape=lambda name: not str(name).endswith(".txt"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_CompiledOnce(),
        )
        self._phrasebook = Phrasebook(self.jinja)
        self.jinja.globals.update(names, say=self.wording(), UNCHANGED=UNCHANGED)
        self.jinja.tests["rules_text"] = lambda value: isinstance(value, Text)
        self.jinja.filters["prose"] = self.prose
        self.jinja.filters["plain"] = to_plain
        for tool in (words.capitalized, words.counted, words.listed, words.percent, words.signed):
            self.jinja.filters[tool.__name__] = tool

    def include(self, package: str) -> None:
        """Look in its `templates/` too, last."""
        if package not in self._loaders:
            self._loaders[package] = _loader(package)
            self.jinja.loader = ChoiceLoader(list(self._loaders.values()))

    def prose(self, text: str) -> Markup:
        """Rules text as HTML. Any other string is only escaped."""
        if not isinstance(text, Text) or not text:
            return escape(text)
        if text not in self._texts:
            self._texts[text] = to_html(text)
        return Markup(self._texts[text])

    def macro(self, template: str, name: str, /, *args: Any, **kwargs: Any) -> Markup:
        module = self.jinja.get_template(template).module
        return Markup(getattr(module, name)(*args, **kwargs).strip())

    def has_macro(self, template: str, name: str) -> bool:
        return hasattr(self.jinja.get_template(template).module, name)

    def slots(self, template: str, /, *args: Any) -> dict[str, str]:
        """The HTML of each of a template's macros whose name starts with `slot_`."""
        # Jinja keeps them in a set, whose order differs from one process to the next.
        macros = sorted(vars(self.jinja.get_template(template).module).items())
        made = {name: Markup(it(*args).strip()) for name, it in macros if name.startswith(SLOT)}
        return {name.removeprefix(SLOT): html for name, html in made.items() if html != UNCHANGED}

    def wording(self, name: Namer | None = None) -> Wording:
        """`name` takes the place of the rules' own, for a character whose records may be gone."""
        return Wording(self._phrasebook, name)

    def render(self, *templates: str, **context: Any) -> Markup:
        """The first of `templates` that exists."""
        return Markup(self.jinja.select_template(templates).render(context).strip())


@cache
def plain_views() -> Views:
    """The core's templates, for what belongs to no game."""
    return Views()
