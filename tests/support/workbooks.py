"""Small xlsx files, written by hand so that a cell can be put anywhere."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"


def _cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return "" if value is None else f'<c r="{place}"><v>{value}</v></c>'


def _rows(rows):
    for number, row in enumerate(rows, 1):
        cells = (_cell(f"{chr(65 + at)}{number}", value) for at, value in enumerate(row))
        yield f'<row r="{number}">{"".join(cells)}</row>'


def _links(kind, targets):
    links = (
        f'<Relationship Id="r{at}" Type="{_LINKS}/{kind}" Target="{target}"/>'
        for at, target in enumerate(targets)
    )
    head = f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    return f"{head}{''.join(links)}</Relationships>"


def xlsx(sheets, more=""):
    """`sheets` has each name's rows. `more` is XML to put after them."""
    files = [f"worksheets/sheet{at}.xml" for at in range(len(sheets))]
    names = "".join(
        f'<sheet name={quoteattr(name)} sheetId="{at + 1}" r:id="r{at}"/>'
        for at, name in enumerate(sheets)
    )
    with zipfile.ZipFile(raw := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("_rels/.rels", _links("officeDocument", ["xl/workbook.xml"]))
        book.writestr("xl/_rels/workbook.xml.rels", _links("worksheet", files))
        listed = f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>{names}</sheets></workbook>'
        book.writestr("xl/workbook.xml", listed)
        for file, rows in zip(files, sheets.values(), strict=True):
            data = f"<sheetData>{''.join(_rows(rows))}{more}</sheetData>"
            book.writestr(f"xl/{file}", f"<worksheet {_MAIN}>{data}</worksheet>")
    return raw.getvalue()
