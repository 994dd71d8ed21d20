"""Writes the workbooks in this folder, with openpyxl."""

import datetime
from pathlib import Path

from openpyxl import Workbook

HERE = Path(__file__).parent

book = Workbook()
sheet = book.active
sheet.title = "Class"
sheet["B1"] = "Our class"
sheet.append([])
sheet.append([None, "day", "heads", "height"])
for day, (heads, height) in enumerate([(True, 1.625), (False, 950), (True, None), (True, 1.875)], start=1):
    sheet.append([None, datetime.date(2024, 3, day), heads, height])
sheet["XFD1048576"] = "a far cell"
book.create_sheet("Empty")
hidden = book.create_sheet("Hidden")
hidden["A1"], hidden.sheet_state = 1, "hidden"
book.save(HERE / "class.xlsx")

book = Workbook()
book.active.title = "Week 1"
for sheet, goals in [(book.active, [3, 0, 2, 4, 1, 10]), (book.create_sheet("Week 2"), [1, 5])]:
    for cell in ["goals", *goals]:
        sheet.append([cell])
book.save(HERE / "weeks.xlsx")
