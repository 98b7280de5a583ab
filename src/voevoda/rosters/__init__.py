"""Spreadsheets in and out: CSV, TSV, XLSX and pasted cells.

Bytes become `grid`s of text (`delimited`, `workbook`), `tables` finds the headings in them, and `reading` hands each
row to a game's family of entries (`games/entries.py`), whose sheets alone say what is valid. `writing` goes the other
way.
"""

from voevoda.rosters.reading import read as read
from voevoda.rosters.roster import Roster as Roster
