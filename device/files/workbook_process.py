"""A program that turns the workbook on its input into JSON lines: sheets' names, and their rows.

One stray cell in a far corner makes calamine ask for gigabytes, and Rust ends a process that is
refused them. So this runs apart from the table, under a limit, and imports nothing of Tallymate's.
"""

import io
import json
import resource
import sys

MOST_MEMORY = 100 * 2**20
UNREADABLE, LOCKED, TOO_LARGE = 3, 4, 5  # exit statuses


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() and abs(value) < 1e15 else f"{value:.15g}"
    return str(value)


def main() -> int:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for each in book.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(each.name)
                print(json.dumps(each.name))
                margin = [""] * (sheet.start or (0, 0))[1]
                for number, row in enumerate(sheet.iter_rows() if sheet.start else (), 1):
                    cells = [*map(_text, row)]
                    if any(cells):
                        print(json.dumps([number, margin + cells]))
                del sheet
    except PasswordError:
        return LOCKED
    except BaseException as error:  # a panic in Rust is not an Exception
        is_large = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        return TOO_LARGE if is_large else UNREADABLE
    return 0


if __name__ == "__main__":
    sys.exit(main())
