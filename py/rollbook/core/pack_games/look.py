"""A game's colours, from the two that its pack gives. Each is shifted until words on it read."""

from colorsys import hls_to_rgb, rgb_to_hls

from rollbook.core.pack_games.model import Look

# Relative luminance, at which each keeps a contrast of 4.5 with what it meets.
BY_DAY, BY_NIGHT, DEEP, GLEAM = 0.11, 0.45, 0.05, 0.55


def css(game: str, look: Look) -> str:
    day, night = _shifted(look.colour, BY_DAY, -1), _shifted(look.colour, BY_NIGHT, 1)
    deep, gleam = _shifted(look.colour, DEEP, -1), _shifted(look.gleam, GLEAM, 1)
    own = f'[data-look="{game}"],body:has([data-page="{game}"])'
    # Not `light-dark()`, which the build lowers for older browsers, and this never meets the build.
    accent = f"var(--lightningcss-light,{day}) var(--lightningcss-dark,{night})"
    return f"{own}{{--accent:{accent};--accent-deep:{deep};--gleam:{gleam}}}"


def luminance(colour: tuple[float, ...]) -> float:
    linear = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in colour)
    return sum(it * share for it, share in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def _shifted(colour: str, bound: float, way: int) -> str:
    digits = colour[1:] if len(colour) == 7 else "".join(it * 2 for it in colour[1:])
    hue, light, saturation = rgb_to_hls(*(it / 255 for it in bytes.fromhex(digits)))
    while way * (luminance(hls_to_rgb(hue, light, saturation)) - bound) < 0:
        light = max(0, min(1, light + way / 100))
    return "#" + bytes(round(it * 255) for it in hls_to_rgb(hue, light, saturation)).hex()
