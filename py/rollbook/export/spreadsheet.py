"""A random table as CSV, which a spreadsheet opens safely and a pack can read back."""

import csv
import re
from io import StringIO

from rollbook.core.rules.tables import Table
from rollbook.export.rows import shares, span

# Where a cell starts, or would in a spreadsheet that splits at semicolons.
FORMULA = re.compile(r'(?:^|;[ "]*)(?=[-=+@－＝＋＠])')
RANGE = re.compile(r"^([0-9]+ ?)-( ?[0-9]+)$")


def to_csv(table: Table) -> bytes:
    out = StringIO()
    writer = csv.writer(out)
    writer.writerow(["Roll" if table.dice else "Weight", "Text", "Note", "Tags"])
    for row, share in zip(table.rows, shares(table), strict=True):
        number = span(row.totals[0], row.totals[-1]) if table.dice else str(share)
        writer.writerow(map(_inert, (number, row.text, row.note, ", ".join(row.tags))))
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _inert(cell: str) -> str:
    line = " ".join(cell.split())  # A tab or a new line might start a cell too.
    return FORMULA.sub(r"\g<0>'", RANGE.sub(r"\1–\2", line))
