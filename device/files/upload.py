"""A file that someone wants imported, and their choices on how to read it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from device.common.messages import Message, Term
from device.files.grids import SAMPLE_ROWS, Fit, Grid, from_csv
from device.files.remarks import Remarks
from device.files.tables import FileTable, IsHeader, having, left_out, table_in
from device.files.text import ENCODINGS, LARGEST_FILE, decode_naming, within
from device.files.workbooks import is_workbook, read_workbook
from device.games.commands import choice
from device.games.offers import Choice, Field
from device.games.refusal import Malformed
from device.games.text import listing, quoted

_SHOWN = 20


@dataclass
class Upload:
    raw: bytes
    options: Mapping[str, str] = field(default_factory=dict)  # none of them empty
    fields: list[Field] = field(default_factory=list)  # the options that a preview offers
    asked: set[str] = field(default_factory=set)  # those that would settle a doubt
    remarks: Remarks = field(default_factory=Remarks)  # what was assumed, or left out
    sheet_name: str = ""  # of the workbook's sheet that was read

    @property
    def is_workbook(self) -> bool:
        return is_workbook(self.raw)

    def text(self, *, limit: int = LARGEST_FILE) -> str:
        named = self.options.get("encoding")
        self.offer("encoding", Message("Encoding, if the names look wrong"), ENCODINGS.items())
        try:
            text, used = decode_naming(self.raw, limit=limit, encoding=named)
        except Malformed:
            self.asked.add("encoding")
            raise
        if not named and not used.startswith("utf"):
            self.remarks.append(
                Message(
                    "The text was read as {encoding}. If names look wrong, choose its encoding.",
                    encoding=used,
                    hint="Only then, add an option such as `--encoding windows-1250`.",
                )
            )
        return text

    def grid(self, fit: Fit, *, limit: int = LARGEST_FILE) -> Grid:
        """Of a CSV file, or of a workbook's one sheet that fits."""
        if not self.is_workbook:
            return from_csv(self.text(limit=limit), fit)
        sheets = read_workbook(within(self.raw, limit))
        if not sheets:
            return []
        chosen = self.sheet_name = self._sheet(sheets, fit)
        if others := [quoted(name) for name in sheets if name != chosen]:
            self.remarks.append(
                Message("Left out these sheets: {sheets}.", sheets=listing(others[:_SHOWN]))
            )
        return sheets[chosen]

    def table(self, is_header: IsHeader, *, wanted: str, limit: int = LARGEST_FILE) -> FileTable:
        table = table_in(self.grid(having(is_header), limit=limit), is_header, wanted=wanted)
        self.remarks.extend(left_out(*line) for line in table.above)
        return table

    def offer(self, name: str, label: str, choices: Iterable[tuple[str, str]]) -> None:
        """Let a preview change this option. Left blank, it is Tallymate's to work out."""
        offered = tuple(Choice(*each) for each in choices)
        given = self.options.get(name)
        self.fields.append(Field(name, label, "choice", offered, default=given, optional=True))

    def _sheet(self, sheets: Mapping[str, Grid], fit: Fit) -> str:
        if len(sheets) > 1:
            names = ((name, name) for name in sheets)
            self.offer("sheet", Term("workbook", "Sheet"), names)
        if "sheet" in self.options:
            return choice(self.options["sheet"], Message("The sheet"), list(sheets))
        fitting = [name for name, grid in sheets.items() if fit(grid[:SAMPLE_ROWS])]
        if len(fitting) > 1:
            raise Malformed(
                "which_sheet",
                Message(
                    "The workbook has the sheets {sheets}. Choose which to read.",
                    sheets=listing(map(quoted, fitting[:_SHOWN])),
                    hint="Add `--sheet NAME`.",
                ),
            )
        return next(iter(fitting or sheets))
