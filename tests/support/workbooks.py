"""Makes xlsx and ods files as Excel and LibreOffice lay them out. A sheet is a list of rows."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

OFFICE = "http://schemas.openxmlformats.org"
RELATION = f"{OFFICE}/officeDocument/2006/relationships"


class Merged:
    """A cell that covers so many rows and columns. Those that it covers are None."""

    def __init__(self, value, rows=1, columns=1):
        self.value, self.rows, self.columns = value, rows, columns


class Raw(str):
    """A cell's own XML, in which {} stands for its reference."""


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def _reference(row, column):
    return f"{chr(ord('A') + column)}{row + 1}"


def _worksheet(rows, strings):
    text, merges = "", ""
    for r, row in enumerate(rows):
        cells = ""
        for c, cell in enumerate(row):
            at = _reference(r, c)
            if isinstance(cell, Merged):
                merges += f'<mergeCell ref="{at}:{_reference(r + cell.rows - 1, c + cell.columns - 1)}"/>'
                cell = cell.value
            if isinstance(cell, Raw):
                cells += cell.format(at)
            elif isinstance(cell, bool):
                cells += f'<c r="{at}" t="b"><v>{cell:d}</v></c>'
            elif isinstance(cell, str):
                cells += f'<c r="{at}" t="s"><v>{strings.setdefault(cell, len(strings))}</v></c>'
            elif cell is not None:
                cells += f'<c r="{at}"><v>{cell:.17g}</v></c>'
        text += f'<row r="{r + 1}">{cells}</row>' if cells else ""
    return f"<worksheet><sheetData>{text}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"


def xlsx_members(sheets, hidden=()):
    members, strings, listed = {"[Content_Types].xml": "<Types/>"}, {}, ""
    relations = f'<Relationship Id="s" Type="{RELATION}/sharedStrings" Target="/xl/sharedStrings.xml"/>'
    for n, (name, rows) in enumerate(sheets.items()):
        members[f"xl/worksheets/sheet{n}.xml"] = _worksheet(rows, strings)
        relations += f'<Relationship Id="r{n}" Type="{RELATION}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        state = ' state="hidden"' * (name in hidden)
        listed += f'<sheet name={quoteattr(name)} sheetId="{n + 1}"{state} r:id="r{n}"/>'
    runs = "".join(f"<si><r><t>{escape(s[:2])}</t></r><r><t>{escape(s[2:])}</t></r></si>" for s in strings)
    members["xl/sharedStrings.xml"] = f"<sst>{runs}</sst>"
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{relations}</Relationships>"
    members["xl/workbook.xml"] = f'<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>'
    return members


def xlsx(sheets, hidden=()):
    return zipped(xlsx_members(sheets, hidden))


def _ods_cell(cell):
    span = ""
    if isinstance(cell, Merged):
        span = f' table:number-rows-spanned="{cell.rows}" table:number-columns-spanned="{cell.columns}"'
        cell = cell.value
    if isinstance(cell, Raw):
        return cell
    if cell is None:
        return "<table:covered-table-cell/>"
    if isinstance(cell, bool):
        value, shown = f'"boolean" office:boolean-value="{str(cell).lower()}"', "IGAZ" if cell else "HAMIS"
    elif isinstance(cell, str):
        value, shown = '"string"', escape(cell).replace(" ", "<text:s/>")
    else:
        value, shown = f'"float" office:value="{cell}"', round(cell)
    note = "<office:annotation><text:p>A comment</text:p></office:annotation>"
    return f"<table:table-cell office:value-type={value}{span}>{note}<text:p>{shown}</text:p></table:table-cell>"


def flat_ods(sheets, hidden=(), root="office:document"):
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    style = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>'
    tables = ""
    for name, rows in sheets.items():
        tables += f'<table:table table:name={quoteattr(name)} table:style-name="{"off" * (name in hidden)}">'
        tables += "".join(f"<table:table-row>{''.join(map(_ods_cell, row))}{rest}</table:table-row>" for row in rows)
        tables += f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row></table:table>'
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return f'<?xml version="1.0"?>\n<{root} office:version="1.3">{style}{body}</{root}>'


def ods(sheets, hidden=()):
    content = flat_ods(sheets, hidden, "office:document-content")
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})
