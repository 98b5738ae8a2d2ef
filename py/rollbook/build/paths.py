"""Where the site's sources are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# What a wheel carries from the checkout, beside the packed engine.
SITE = ("mkdocs.yml", "docs", "macros", "site-overrides", "constraints.txt")


def site_source() -> Path:
    """The folder with `mkdocs.yml`: inside the package once installed, else the checkout."""
    installed = PACKAGE / "site"
    return installed if installed.is_dir() else PACKAGE.parent.parent


def rules_folders() -> list[Path]:
    """The games' rules, and the packs that ship with them."""
    return [*PACKAGE.glob("games/*/rules"), *PACKAGE.glob("games/*/packs")]
