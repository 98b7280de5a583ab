"""Spreadsheets in and out: CSV, TSV, XLSX and pasted cells.

Bytes become `grid`s of text (`delimited`, `workbook`), `tables` finds the headings in them, and `reading` hands each
row to the scenario's own sheets, which alone say what is valid. `writing` goes the other way.
"""

from voevoda.rosters.reading import read as read
from voevoda.rosters.roster import KINDS as KINDS
from voevoda.rosters.roster import Kind as Kind
from voevoda.rosters.roster import Roster as Roster
