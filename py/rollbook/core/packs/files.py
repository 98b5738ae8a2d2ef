"""Which files a pack is made of, and their text."""

import json
import re
import unicodedata
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from rollbook.core.errors import RulesError
from rollbook.core.rules.yaml_files import MOST_BYTES

YAML, TABLES, PAGES = (".yaml", ".yml"), (".csv", ".tsv", ".txt"), (".md",)
FOUNDRY, ZIP = ".json", ".zip"
SUFFIXES = (*YAML, *TABLES, *PAGES)
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")  # Not read, but their owner is told what to do.
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
NOTICED = (*SUFFIXES, *WORKBOOKS, FOUNDRY, *IMAGES)
MOST_FILES = 200
MOST_UNZIPPED = 20_000_000

Files = Mapping[str, bytes | None]  # A file that is too large is left unread, as None.


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def stem_of(name: str) -> str:
    path = PurePosixPath(name)
    return path.stem if suffix_of(name) in (*NOTICED, ZIP) else path.name


def is_pack_file(name: str) -> bool:
    """Not what a computer or an editor leaves in a folder, nor a licence."""
    path = PurePosixPath(name)
    litter = any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    notice = path.stem.lower() in ("license", "licence") and suffix_of(name) == ".txt"
    return suffix_of(name) in NOTICED and not litter and not notice


def called(wanted: str, names: list[str]) -> str:
    """The file that a pack means by this, or nothing."""
    end = "/" + wanted.replace("\\", "/").removeprefix("./").casefold()
    each = sorted(names, key=len)
    return next((it for it in each if f"/{_composed(it)}".casefold().endswith(end)), "")


def decoded(name: str, content: bytes | None) -> str:
    if content is None or len(content) > MOST_BYTES:
        raise RulesError([f"{name}: this is larger than the limit of {MOST_BYTES // 10**6} MB"])
    try:
        text = content.decode(json.detect_encoding(content))
        text.encode()
    except UnicodeError:
        cause = "this is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, “CSV UTF-8”)"
        raise RulesError([f"{name}: {cause}"]) from None
    if "\0" in text:
        raise RulesError([f"{name}: this is not a text file"])
    return _composed(re.sub(r"\r\n?", "\n", text))


def unzipped(name: str, content: bytes | None) -> tuple[str, Files]:
    """The name of the folder that it holds, or else its own, and that folder's files."""
    if content is None:
        raise RulesError([f"{name}: this is larger than the limit of {MOST_BYTES // 10**6} MB"])
    try:
        with ZipFile(BytesIO(content)) as archive:
            each = [it for it in archive.infolist() if is_pack_file(it.filename)]
            if sum(it.file_size for it in each) > MOST_UNZIPPED:
                limit = f"the limit of {MOST_UNZIPPED // 10**6} MB"
                raise RulesError([f"{name}: unzipped, this is larger than {limit}"])
            # With a size, since a damaged one may hold far more than it says.
            files = {f"{name}/{it.filename}": archive.open(it).read(it.file_size) for it in each}
    except (BadZipFile, RuntimeError, OSError, EOFError, ValueError, zlib.error):
        cause = "this zip is damaged, or has a password. Unzip it, and give the folder"
        raise RulesError([f"{name}: {cause}"]) from None
    top, *others = {it.filename.partition("/")[0] for it in each} or {""}
    return f"{name}/{top}" if not others and f"{name}/{top}" not in files and top else name, files


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
