"""A workbook reads as its CSV would, and one that unpacks to too much is refused."""

import random

import pytest

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster.workbooks import MAX_TAGS, MAX_UNPACKED_BYTES
from tests.hosting.tournaments.roster.books import ods, ods_cell, ods_row, xlsx, xlsx_rows, zipped
from tests.hosting.tournaments.roster.reading import BOTH, names, refused

PLAYERS = xlsx_rows(("Name", "Vorname"), ("Mora", "Inés"), ("Kolb", "Jan"))
HEADER = ods_row(ods_cell("Name"))


def test_xlsx_cells_may_be_shared_styled_worked_out_or_left_out():
    strings = (
        "<si><t>Name</t></si>"
        "<si><r><t>Inés </t></r><r><rPr><b/></rPr><t>Mora</t></r><rPh><t>hint</t></rPh></si>"
    )
    rows = (
        '<row r="3"><c r="C3" t="s"><v>0</v></c></row>'
        '<row r="4"><c r="A4"><v>1</v></c><c r="C4" t="s"><v>1</v></c></row>'
        '<row r="5"><c r="C5" t="str"><f>E5</f><v>Jan Kolb</v></c></row>'
        '<row r="1048576"><c r="XFD1048576" s="1"/></row>'
    )
    assert names(xlsx({"One": rows}, strings)) == BOTH


def test_ods_cells_may_be_repeated_styled_or_hidden():
    noted = "<office:annotation><text:p>late</text:p></office:annotation><text:p>Jan Kolb</text:p>"
    book = ods(
        ods_row(ods_cell(repeats=2), ods_cell("Name"), ods_cell(repeats=16381)),
        ods_row(ods_cell("x", 2), ods_cell("Inés<text:s/><text:span>Mo</text:span>ra")),
        ods_row(ods_cell(repeats=2), f"<table:table-cell>{noted}</table:table-cell>"),
        ods_row(ods_cell(repeats=16384), repeats=1048573),
        hidden=HEADER + ods_row(ods_cell("Last year")),
    )
    assert names(book) == BOTH


def test_the_visible_sheet_with_names_is_read_and_between_two_the_host_chooses():
    sheets = {
        "Notes": xlsx_rows(["Bring snacks"]),
        "May": PLAYERS,
        "June": xlsx_rows(["Name"], "Z"),
    }
    assert names(xlsx(sheets, hidden=["June"])) == BOTH
    with refused("any of the sheets 'May', 'June'"):
        names(xlsx(sheets))
    assert names(xlsx(sheets), sheet="june") == ["Z"]
    with refused("no sheet 'July' with rows; the sheets are 'Notes', 'May', 'June'"):
        names(xlsx(sheets), sheet="July")


FAR = '<row r="{1}"><c r="{0}{1}"><v>1</v></c></row>'.format
SHARED = '<row><c t="s"><v>0</v></c></row>'
TOO_MUCH = {
    "bytes when unpacked": lambda: xlsx({"A": " " * MAX_UNPACKED_BYTES}),
    "bytes of text": lambda: xlsx({"A": SHARED * 200}, f"<si><t>{'a' * 100_000}</t></si>"),
    "XML tags": lambda: xlsx({"A": "<a/>" * MAX_TAGS}),
    "1,000 columns": lambda: xlsx({"A": FAR("XFD", 1)}),
    "columns": lambda: ods(ods_row(ods_cell("x", 10**9))),
    "20,000 rows": lambda: xlsx({"A": FAR("A", 1048576)}),
    "rows": lambda: ods(ods_row(ods_cell("x"), repeats=10**9)),
    "cells": lambda: ods(ods_row(ods_cell("x", 1000), repeats=1000)),
    "sheets": lambda: xlsx(dict.fromkeys(map(str, range(101)), "")),
    "damaged": lambda: xlsx({"A": PLAYERS}, prolog='<!DOCTYPE sst [<!ENTITY a "b">]>'),
    "is damaged": lambda: ods(ods_row(ods_cell("<text:span>" * 5000 + "</text:span>" * 5000))),
    "of another kind": lambda: zipped({"word/document.xml": "<a/>"}),
    "such as .xls": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
}


@pytest.mark.parametrize("message", TOO_MUCH)
def test_a_workbook_over_a_limit_or_of_another_kind_is_refused(message):
    with refused(message):
        names(TOO_MUCH[message]())


def test_a_damaged_workbook_is_read_rightly_or_refused():
    chance, whole, outcomes = random.Random(3), xlsx({"A": PLAYERS}), set()
    for _ in range(600):
        data = bytearray(whole)
        data[chance.randrange(4, len(data))] = chance.randrange(256)
        try:
            outcomes.add(names(bytes(data)) == BOTH)
        except BadRoster:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
