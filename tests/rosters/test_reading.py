import csv
import io
from pathlib import Path

import pytest

from voevoda import ScenarioError, rosters, say
from voevoda.rosters import grid

FILES = Path(__file__).parent / "files"
FOES = (FILES / "foes.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(FOES)))


def form(data, name="", **options):
    return rosters.read(data, name, **options).normal_form()


def notes(data, **options):
    return [say(note) for note in rosters.read(data, **options).notes]


def refusal(data, lang="en", **options):
    with pytest.raises(ScenarioError) as caught:
        rosters.read(data, "foes.csv", **options)
    return say(caught.value, lang)


def written(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def mook(heading, cell):
    return form(written([["name", "rank", "toughness", heading], ["Rat", 1, 2, cell]]))["fighters"][0]


def test_a_clean_roster_gives_the_scenarios_own_sheets():
    roster = rosters.read(FOES)
    rat, guard, knight = roster.sheets
    assert (roster.kind, roster.notes) == ("foe", [])
    assert (rat.name, rat.count, rat.damage, rat.tags) == ("Мелкая тварь Ночи", 4, "1d6-1", ["быстрая", "бесформенная"])
    assert (guard.rank, guard.armour, knight.toughness, knight.armour) == (3, "light", 5, "heavy")


@pytest.mark.parametrize("messy", ["foes.excel-ru.csv", "foes.workbook.xlsx", "forces.excel-ru.csv"])
def test_a_messy_file_reads_as_its_clean_twin(messy):
    clean = messy.partition(".")[0] + ".csv"
    assert form((FILES / messy).read_bytes(), messy) == form((FILES / clean).read_bytes(), clean)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "cp866", "koi8-r", "mac-cyrillic"]
)
@pytest.mark.parametrize("separator", ",;\t|")
def test_the_encoding_and_the_separator_are_found(encoding, separator):
    assert form(written(ROWS, separator).encode(encoding)) == form(FOES)


@pytest.mark.parametrize(("name", "encoding"), [("Стражник", "cp1251"), ("Jäger", "cp1252")])
def test_a_code_page_is_read_and_named(name, encoding):
    roster = rosters.read(f"name,rank,toughness\n{name},1,2".encode(encoding))
    assert (roster.sheets[0].name, encoding[2:] in say(roster.notes[0])) == (name, True)


@pytest.mark.parametrize(
    "text",
    [
        "sep=:\r\n" + written(ROWS, ":"),
        "\ufeffSEP=;;;\n" + written(ROWS, ";"),
        "Foes; for Friday; maybe\n\n" + FOES,
        FOES.replace("\n", "\r"),
        FOES.replace("\n", ",,,\n\n"),
        FOES + "\nDrawn up on Friday\n",
        FOES + "Итого,11,,,,,\n",
        "```csv\n" + FOES + "```\n",
        FOES.replace("Стражник", "# the gate\n\x1b[32mСтражник\x1b[0m"),
        written([*ROWS[:2], ROWS[0], *ROWS[2:]]),
        written(row[::-1] for row in ROWS),
        written(["", *row] for row in ROWS),
        written([number or "", *row] for number, row in enumerate(ROWS)),
        written(ROWS, quoting=csv.QUOTE_ALL),
        written(zip(*ROWS, strict=True)),
        "\n".join("| " + " | ".join(row) + " |" for row in [ROWS[0], ["---"] * 7, *ROWS[1:]]),
        written([["Creature", "Qty.", "RANK:", "Tough", "Dmg (dice)", "Armor", "Traits"], *ROWS[1:]]),
        written([["Имя / Name", "Кол-во, шт.", "Ранг*", "Жив.", "Повреждения", "Доспех", "Метки"], *ROWS[1:]]),
    ],
)
def test_the_layout_makes_no_difference(text):
    assert form(text) == form(FOES)


@pytest.mark.parametrize("cell", ["3", "3,0", "+3", "●●●", "●●●○○", "• • •", "★★★☆", "***", "３", "'3", "3E+00", "x3"])
def test_a_number_may_be_spelt_many_ways(cell):
    assert mook("count", cell)["count"] == 3


@pytest.mark.parametrize("cell", ["1d6-1", "d6-1", "1D6 - 1", "1к6–1", "К6−1", "1д6-1", "1k6—1", '="1d6-1"'])
def test_damage_may_be_spelt_many_ways(cell):
    assert mook("damage", cell)["damage"] == "1d6-1"


def test_a_forces_numbers_may_be_spelt_many_ways():
    [force] = form("Отряд;Численность;Дайспул;Квинтэссенция;Где;Ранг\nСтража;1\xa0000;3к10;✓;резерв;2")["forces"]
    assert (force["units"], force["dice"], force["quintessence"], force.get("at")) == (5, 3, True, None)


def test_weapons_are_stock_or_carry_their_numbers():
    cell = "Длинный меч; claws 2к6+1\nrapier (1d6-1, piercing 1, перезарядка, skill: shooting)"
    sword, claws, rapier = mook("weapons", cell)["weapons"]
    assert (sword["name"], sword["damage"], claws["name"], claws["damage"]) == ("long sword", "1d6", "claws", "2d6+1")
    assert (rapier["piercing"], rapier["reload"], rapier["skill"]) == (1, True, "shooting")


def test_skills_talents_and_weapons_may_have_columns_of_their_own():
    [hero] = rosters.read(
        "name,fighting,might,grace,Атлетика,skills,dual wield,extra damage,Weapon 1,Weapon 2\n"
        'Arn,3,3,3,●●,"lore ●●●, stealth: 1",x,2,axe,dagger'
    ).sheets
    assert hero.skills == {"athletics": 2, "lore": 3, "stealth": 1}
    assert (hero.talents, [each.name for each in hero.weapons]) == (["dual wield", "extra damage 2"], ["axe", "dagger"])


def test_a_fighter_may_carry_a_weapon_from_another_table_of_the_file():
    roster = rosters.read("name,rank,toughness,weapons\nRat,1,2,Fang\n\nArms\nweapon,damage,piercing\nfang,1d6+1,2")
    assert (roster.kind, roster.sheets[1].weapons[0].piercing) == ("mixed", 2)


def test_pasted_cells_keep_their_own_quotation_marks():
    assert rosters.read('name\trank\ttoughness\n"Big" Joe\t1\t2').sheets[0].name == '"Big" Joe'


KEY = "name,fighting,might,grace\nArn,3,3,3\n"


@pytest.mark.parametrize(
    ("text", "options", "kind"),
    [
        (KEY, {}, "foe"),
        (KEY, {"role": "hero"}, "hero"),
        (KEY, {"filename": "our-party.csv"}, "hero"),
        ("Герои\n" + KEY, {}, "hero"),
        (KEY.replace("grace", "grace,karma"), {}, "hero"),
        (KEY.replace("grace", "grace,role").replace("3\n", "3,враг"), {"role": "hero"}, "foe"),
        (KEY.replace("Arn", "Heroes\nBea,2,2,2\nFoes\nArn"), {}, "mixed"),
    ],
)
def test_heroes_are_told_from_foes(text, options, kind):
    assert rosters.read(text, **options).kind == kind


def test_the_files_name_does_not_change_the_normal_form():
    assert form(KEY, "heroes.csv") == form(KEY, "foes.csv")


def test_all_that_is_left_out_or_taken_for_granted_is_said():
    assert notes("Friday\nname,fighting,might,grace,source\nArn,3,3,3,page 7\n\nThe end") == [
        "row 1: “Friday” is taken for a title or a remark, and is left out.",
        "row 5: “The end” is taken for a title or a remark, and is left out.",
        "row 2, column E (source): This column is left out.",
        "Taken for foes, since nothing says that they are heroes: Arn. A “Role” column settles it.",
    ]
    assert "Read as a number of units" in notes("name,qty,dice\nMilitia,3,2")[0]
    assert "Windows-1251" in notes(FOES.encode("cp1251"))[0]
    assert "question marks" in notes("name,rank,toughness\n????? ???,1,2")[0]


@pytest.mark.parametrize(
    ("row", "place", "cause"),
    [
        ("Rat,1,2,01.июн,", "row 3, column D (damage)", "into a date (01.июн)"),
        ("Rat,2-Jan,2,,", "row 3, column B (rank)", "into a date"),
        ("Rat,1,06.01.2024,,", "row 3, column C (toughness)", "into a date"),
        ("Rat,=B2+1,2,,", "row 3, column B (rank)", "formula with no value"),
        ("#ИМЯ?,1,2,,", "row 3, column A (name)", "error #ИМЯ?"),
        ("Rat,1.5,2,,", "row 3, column B (rank)", "not a whole number"),
        ("Rat,1,2,1d,", "row 3, column D (damage)", "not damage"),
        ("Rat,1,,,", "row 3, column C (toughness)", "not filled in"),
        ("Rat,1,2,,axx", "row 3, column E (weapons)", "Did you mean “ax”?"),
        ("Rat,1,2,,fang (piercng 1)", "row 3, column E (weapons)", "Did you mean “piercing”?"),
        ("Rat,1,2,,axe,dagger", "row 3, column F", "no heading"),
        ("BAT,1,2,,", "row 3, column A (name)", "already in row 2"),
        ("Rat;1;2;;", "row 3", "not filled in"),
        ('"Rat,1,2,,\nCat,1,2,,', "row 3", "quotation mark"),
    ],
)
def test_a_doubtful_cell_is_named_by_row_and_column(row, place, cause):
    message = refusal(f"name,rank,toughness,damage,weapons\nBat,1,2,,\n{row}")
    assert f"{place}: " in message
    assert cause in message


def test_a_refusal_is_in_the_users_language():
    assert "строка 2, столбец C (Живучесть): Таблица превратила" in refusal("Имя;Ранг;Живучесть\nОрк;1;3.май", "ru")


def test_a_turned_table_is_pointed_at_as_the_user_sees_it():
    assert "row 2, column C (rank)" in refusal("name,Bat,Rat\nrank,1,many\ntoughness,2,2")


def test_every_bad_row_is_named_up_to_twenty():
    lines = refusal("name,rank,toughness\n" + "".join(f"Rat {n},x,1\n" for n in range(25))).splitlines()
    assert (len(lines), lines[-1]) == (22, "…and 5 more.")


def test_an_unknown_column_is_refused_until_it_is_skipped():
    text = "name,rank,toughness,Armuor,Loot\nRat,1,2,light,"
    assert "row 1, column D (Armuor): Voevoda does not know this column" in refusal(text)
    assert form(text, skip=["armuor"]) == form(text, skip=["D"]) == form("name,rank,toughness\nRat,1,2")


def test_cells_that_contradict_each_other_are_refused():
    assert "one as “1” and one as “2”" in refusal("name,rank,toughness,ранг\nRat,1,2,2")
    assert "column D (rank): The cell says 3, but" in refusal("name,units,dice,rank\nMilitia,1,2,3")
    assert "A hero has no rank" in refusal("name,rank,toughness,role\nRat,1,2,hero")
    assert "“n/a” is not a whole number" in refusal("name,rank,toughness,count\nRat,1,2,n/a")


def test_damaged_letters_are_pointed_at():
    assert "row 3, column A (name): Some letters" in refusal(FOES.replace("жник", "\ufffd").encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "nothing in it"),
        (b"name,rank,toughness", "no rows"),
        (b"Rat,1,2\nBat,1,2", "No row of headings"),
        (b"rank,toughness,armour\n1,2,light", "no “Name”"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as XLSX"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"x\n" * (grid.ROWS + 1), "more than 20000 rows"),
        (b"name,rank" + b",x" * grid.COLUMNS, "more than 200 columns"),
        (b" " * (grid.FILE_BYTES + 1), "larger than 10 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_no_roster_is_refused_with_its_cause(data, cause):
    assert cause in refusal(data)
