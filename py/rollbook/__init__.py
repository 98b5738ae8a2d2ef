"""Rollbook: rulebooks that roll. The names in `__all__` are its Python API."""

# Every import of the engine runs this file, in the browser too, so it imports nothing until asked.
TYPE_CHECKING = False

__all__ = [
    "Book",
    "InputError",
    "LimitError",
    "RollbookError",
    "RulesError",
    "game_ids",
    "load",
    "odds",
    "roll",
]

if TYPE_CHECKING:
    from rollbook.core.errors import InputError, LimitError, RollbookError, RulesError
    from rollbook.scripting import Book, game_ids, load, odds, roll
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'rollbook' has no attribute {name!r}")
        from importlib import import_module

        home = "rollbook.core.errors" if name.endswith("Error") else "rollbook.scripting"
        return getattr(import_module(home), name)

    def __dir__() -> list[str]:
        return __all__
