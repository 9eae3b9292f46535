"""Small workbooks, written as spreadsheets write them."""

import io
import zipfile
from xml.sax.saxutils import escape

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx_rows(*rows):
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    return "".join(f"<row>{''.join(cell(escape(one)) for one in row)}</row>" for row in rows)


def xlsx(sheets, strings="", hidden=(), prolog=""):
    """`sheets` has the XML of each one's rows, by its name."""
    links = f'<Relationship Id="s" Type="{LINKS}/sharedStrings" Target="/xl/sharedStrings.xml"/>'
    parts, listed = {"xl/sharedStrings.xml": f"{prolog}<sst {MAIN}>{strings}</sst>"}, ""
    for n, (name, rows) in enumerate(sheets.items()):
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" state="{state}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{LINKS}/worksheet" Target="worksheets/{n}.xml"/>'
        parts[f"xl/worksheets/{n}.xml"] = (
            f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>"
        )
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    parts["xl/workbook.xml"] = (
        f'<workbook {MAIN} xmlns:r="{LINKS}"><sheets>{listed}</sheets></workbook>'
    )
    return zipped(parts)


def ods_cell(text="", repeats=1):
    content = text and f"<text:p>{text}</text:p>"
    repeated = f'table:number-columns-repeated="{repeats}"'
    return f"<table:table-cell {repeated}>{content}</table:table-cell>"


def ods_row(*cells, repeats=1):
    repeated = f'table:number-rows-repeated="{repeats}"'
    return f"<table:table-row {repeated}>{''.join(cells)}</table:table-row>"


def ods(*rows, hidden=""):
    style = (
        '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
    )
    tables = (
        f'<table:table table:name="Old" table:style-name="h">{hidden}</table:table>'
        f'<table:table table:name="Players">{"".join(rows)}</table:table>'
    )
    content = (
        f"<office:document-content {ODF}><office:automatic-styles>{style}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
        "</office:document-content>"
    )
    return zipped({"content.xml": content})
