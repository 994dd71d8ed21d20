"""Python's containers as the command's input, without importing NumPy or pandas."""

import csv
import io
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ._messages import Error

NAME_A_COLUMN = ("column", "y", "x", "by", "frequency", "trials", "failures")


def as_input(data: Any, flags: dict[str, object]) -> tuple[bytes, dict[str, object]]:  # noqa: ANN401
    """What to send to the command, and `flags` with those that make it read that."""
    if data is None:
        return b"", flags
    if isinstance(data, os.PathLike):
        return b"", {"data_file": data, **flags}
    if isinstance(data, str | bytes):
        return data.encode() if isinstance(data, str) else data, {"data_file": "-", **flags}
    if isinstance(data, Mapping) or hasattr(data, "columns"):
        columns = {name: cells(data[name]) for name in (data if isinstance(data, Mapping) else data.columns)}
    else:
        columns = {getattr(data, "name", None): cells(data)}
    if not any(columns.values()):
        raise Error("data is empty", 'for the priors alone, use figure("prior")')

    reading: dict[str, object] = {"data_file": "-"}
    if len(columns) == 1:
        # A lone column holds nothing but observations, which settles the doubts that a file would raise.
        ((name, values),) = columns.items()
        reading |= {"column": heading(name), "rows": f"2-{len(values) + 1}", "frequency": "none"}
    chosen = {flag: heading(flags[flag]) for flag in NAME_A_COLUMN if flag in flags and flags[flag] in columns}
    return as_csv(columns), reading | flags | chosen


def heading(name: object) -> str:
    """A column's name, changed where it could be taken for a value or for a column's number."""
    text = "" if name is None else str(name).strip()
    if not text:
        return "value"
    return f"column {text}" if re.fullmatch(r"[-+.,\d]+", text) else text


def cells(column: Any) -> list[object]:  # noqa: ANN401
    if not isinstance(column, Iterable) or getattr(column, "ndim", 1) != 1:
        raise TypeError("data takes text, a path, a flat list or array, a Series, a DataFrame or a dict of columns")
    values: list[object] = column.tolist() if hasattr(column, "tolist") else list(column)
    return values if set(map(type, values)) <= {int, bool, str} else [cell(value) for value in values]


def cell(value: object) -> object:
    if isinstance(value, float):
        # One missing value turns a column of whole numbers into floats.
        return "NA" if value != value else int(value) if value.is_integer() and abs(value) < 1e15 else value
    if isinstance(value, int | str):
        return value
    if isinstance(value, Iterable):
        raise TypeError("data takes a flat list; give several columns as a dict or a DataFrame")
    return "NA" if str(value) in ("None", "<NA>", "NaT", "nan") else value


def as_csv(columns: Mapping[object, list[object]]) -> bytes:
    """A last column without values shows that line 1 is a header, even if the other names look like tosses."""
    lengths = {len(values) for values in columns.values()}
    if len(lengths) > 1:
        raise Error("the columns of data differ in length", "fill the short ones with None")
    (first_name, first), *others = columns.items()
    is_one_word = not others and heading(first_name).isidentifier()
    if is_one_word and len(first) > 1 and set(map(type, first)) <= {int, bool, float}:
        # Numbers under one word need neither quotes nor that column, and are written and read far sooner without.
        return "\n".join([heading(first_name), *map(str, first)]).encode()
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*map(heading, columns), "no more columns"])
    writer.writerows(zip(*columns.values(), ["NA"] * lengths.pop(), strict=True))
    return text.getvalue().encode()
