"""Numbers as Woah!'s pages write them."""


def number(value: int) -> str:
    return str(value).replace("-", "−")


def sessions(quarters: int) -> str:
    whole, part = divmod(quarters, 4)
    return f"{whole or ''}{['', '¼', '½', '¾'][part]} session{'s' * (quarters > 4)}"
