"""Python's containers as the command's input, without importing NumPy or pandas."""

import csv
import io
import os
from collections.abc import Iterable, Mapping
from typing import Any


def as_input(data: Any) -> tuple[bytes, dict[str, object]]:  # noqa: ANN401
    """What to send to the command, and the flags with which it reads that."""
    if data is None:
        return b"", {}
    if isinstance(data, os.PathLike):
        return b"", {"data_file": data}
    if isinstance(data, str):
        return data.encode(), {"data_file": "-"}
    if isinstance(data, Mapping) or hasattr(data, "columns"):
        names = list(data if isinstance(data, Mapping) else data.columns)
        choice = {"column": names[0]} if len(names) == 1 and isinstance(names[0], str) else {}
        return as_csv({str(name): cells(data[name]) for name in names}), {"data_file": "-", **choice}

    # A lone column holds nothing but observations, which settles the doubts that a file would raise.
    # The numbers beside it keep a missing value from being an empty row.
    values = cells(data)
    name = data.name if isinstance(getattr(data, "name", None), str) and data.name.strip() else "value"
    columns: dict[str, Iterable[object]] = {f"row of {name}": range(1, len(values) + 1), name: values}
    rows = f"2-{max(2, len(values) + 1)}"
    return as_csv(columns), {"data_file": "-", "column": name, "rows": rows, "frequency": "none"}


def cells(column: Any) -> list[object]:  # noqa: ANN401
    if not isinstance(column, Iterable) or getattr(column, "ndim", 1) != 1:
        raise TypeError("data takes text, a path, a flat list or array, a Series, a DataFrame or a dict of columns")
    return [cell(value) for value in (column.tolist() if hasattr(column, "tolist") else column)]


def cell(value: object) -> object:
    if isinstance(value, float):
        # One missing value turns a column of whole numbers into floats.
        return "NA" if value != value else int(value) if value.is_integer() and abs(value) < 1e15 else value
    if isinstance(value, int | str):
        return value
    if isinstance(value, Iterable):
        raise TypeError("data takes a flat list; give several columns as a dict or a DataFrame")
    return "NA" if str(value) in ("None", "<NA>", "NaT", "nan") else value


def as_csv(columns: Mapping[str, Iterable[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    writer.writerows(zip(*columns.values(), strict=True))
    return text.getvalue().encode()
