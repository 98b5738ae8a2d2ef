"""A random table as CSV, which a spreadsheet opens safely and a pack can read back."""

import csv
import re
from io import StringIO

from rollbook.core.tables import Table
from rollbook.export.rows import span

# Where a cell starts, or would in a spreadsheet that splits at semicolons or tabs.
FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[ "]*[-=+@－＝＋＠])""")
RANGE = re.compile(r"^(\s*[0-9]+ *)-( *[0-9]+\s*)$")


def to_csv(table: Table) -> bytes:
    out = StringIO()
    writer = csv.writer(out)
    writer.writerow(["Roll" if table.dice else "Weight", "Text", "Note", "Tags"])
    for row in table.rows:
        number = span(row.totals[0], row.totals[-1]) if table.dice else row.weight
        writer.writerow([number, *map(_inert, (row.text, row.note, ", ".join(row.tags)))])
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _inert(cell: str) -> str:
    return FORMULA.sub("'", RANGE.sub(r"\1–\2", cell))
