import io
from contextlib import suppress
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from voevoda import ScenarioError, rosters, say
from voevoda.rosters import grid

TOP = ["Name", "Rank", "Toughness", "Armour"]


def book(**tabs):
    made = Workbook()
    made.remove(made.active)
    for title, rows in tabs.items():
        tab = made.create_sheet(title)
        for row in rows:
            tab.append(row)
    return made


def saved(made, *changes):
    """The workbook's bytes, with pieces of XML replaced as another program would have written them."""
    made.save(plain := io.BytesIO())
    with ZipFile(plain) as source, ZipFile(changed := io.BytesIO(), "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = source.read(name)
            for old, new in changes:
                part = part.replace(old, new)
            target.writestr(name, part)
    return changed.getvalue()


def refusal(data):
    with pytest.raises(ScenarioError) as caught:
        rosters.read(data, "foes.xlsx")
    return say(caught.value)


def test_every_sheet_is_read_or_said_to_be_left_out():
    made = book(
        Plot=[["They meet at an inn"]],
        Герои=[["Имя", "Сражение", "Мощь", "Грация"], ["Арн", 4, 3.0, 2]],
        Night=[TOP, ["Rat", 1, 2]],
        Army=[["Name", "Units", "Dice"], ["Militia", 3, 2]],
        Old=[TOP, ["Bat", 1, 2]],
        Blank=[],
    )
    made["Old"].sheet_state = "hidden"
    roster = rosters.read(saved(made), "anything.csv")
    assert [(each.kind, each.sheet.name) for each in roster.items] == [
        ("hero", "Арн"),
        ("foe", "Rat"),
        ("force", "Militia"),
    ]
    assert [say(note) for note in roster.notes] == [
        "The sheet “Old” is hidden, and is left out.",
        "The sheet “Plot” has no roster's headings, and is left out.",
    ]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [(date(2024, 6, 1), "into a date (2024-06-01)"), ("=B2+1", "=B2+1 has no saved value"), ("#REF!", "error #REF!")],
)
def test_a_doubtful_cell_is_named_by_sheet_row_and_column(cell, cause):
    message = refusal(saved(book(Night=[TOP, [], ["Rat", 1, cell]])))
    assert "sheet “Night”, row 3, column C (Toughness): " in message
    assert cause in message


def test_a_date_does_no_harm_in_a_title_or_a_remark():
    made = book(Night=[[date(2024, 6, 1)], [*TOP, "Source"], ["Rat", 1, 2, None, date(2024, 6, 1)]])
    assert rosters.read(saved(made)).sheets[0].toughness == 2


def test_a_formula_gives_its_saved_value_even_an_empty_one():
    data = saved(
        book(Night=[TOP, ["Rat", 1, "=B2+1", '=""']]),
        (b"<v />", b"<v></v>"),
        (b"<f>B2+1</f><v></v>", b"<f>B2+1</f><v>2</v>"),
        (b'<c r="D2">', b'<c r="D2" t="str">'),
    )
    [rat] = rosters.read(data).sheets
    assert (rat.toughness, rat.armour) == (2, "none")


def test_a_merged_cell_counts_in_every_row_that_it_covers():
    top = [["Bestiary"], ["Name", "Numbers", None, "Armour"], [None, "Rank", "Toughness"]]
    made = book(Night=[*top, ["Rat", 1, 2, "light"], ["Bat", 3]])
    for span in "A1:D1", "A2:A3", "B2:C2", "D2:D3", "D4:D5", "B5:C5":
        made["Night"].merge_cells(span)
    bat = rosters.read(saved(made)).sheets[1]
    assert (bat.rank, bat.toughness, bat.armour) == (3, 3, "light")


def test_text_is_read_as_excel_stores_it():
    runs = '<r><t>Big </t></r><r><rPr/><t>Rat_x000D_</t></r><rPh sb="0" eb="1"><t>guide</t></rPh>'
    strings = f'<sst xmlns="{SHEET_MAIN_NS}"><si>{runs}</si></sst>'
    part = f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/></Types>'.encode()
    row = b'<row><c t="s"><v>0</v></c><c><v>1</v></c><c><v>2.0000000000000004</v></c></row></sheetData>'
    data = io.BytesIO(saved(book(Night=[TOP]), (b"</Types>", part), (b"</sheetData>", row)))
    with ZipFile(data, "a") as archive:
        archive.writestr("xl/strings.xml", strings)
    [rat] = rosters.read(data.getvalue()).sheets
    assert (rat.name, rat.rank, rat.toughness) == ("Big Rat", 1, 2)


@pytest.mark.parametrize("shown", ['0 "dots"', "[Red]0.0", "0\\d", "General"])
def test_a_numbers_format_does_not_make_it_a_date(shown):
    made = book(Night=[TOP, ["Rat", 1, 2]])
    made["Night"]["C2"].number_format = shown
    assert rosters.read(saved(made)).sheets[0].toughness == 2
    made["Night"]["C2"].number_format = "d-mmm"
    assert "into a date" in refusal(saved(made))


def test_a_workbook_damaged_anywhere_is_refused_in_words_or_read_the_same():
    data = saved(book(Night=[TOP, ["Rat", 1, 2]]))
    for at in range(4, len(data), 11):
        with suppress(ScenarioError):
            assert rosters.read(data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :]).sheets[0].name == "Rat"
    assert "damaged" in refusal(saved(book(Night=[TOP]), (b"<worksheet", b"<!DOCTYPE a [<!ENTITY b 'c'>]><worksheet")))


def test_rows_beyond_a_wrongly_stated_size_are_read():
    data = saved(book(Night=[TOP, ["Rat", 1, 2], ["Bat", 1, 2]]), (b'ref="A1:D3"', b'ref="A1:A1"'))
    assert [each.name for each in rosters.read(data).sheets] == ["Rat", "Bat"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda: b" " * grid.UNPACKED_BYTES + b"</sheetData>", "unpacks to more than 50 MB"),
        (lambda: b'</sheetData><mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>', "too many cells"),
        (lambda: b"<c/>" * 5 * grid.CELLS + b"</sheetData>", "too many cells"),
        (lambda: b'<row><c r="XFD3"><v>1</v></c></row></sheetData>', "row 3, column XFD: there are more than 200"),
        (lambda: b"<row>", "damaged"),
    ],
)
def test_a_small_file_cannot_stand_for_a_huge_one(change, cause):
    assert cause in refusal(saved(book(Night=[TOP, ["Rat", 1, 2]]), (b"</sheetData>", change())))
