"""Animated figures for teaching Bayesian inference.

Keywords are the flags of the `bayesreel` command, with `_` for `-`:

    reel = bayesreel.figure("posterior", data=[1, 0, 1], prior=["uniform"], ask="> 0.5")
    reel.save("coin.gif")
    bayesreel.table(counts="140/250")["models"][0]["mean"]
"""

import json
from typing import Any

from ._command import Request
from ._figure import Figure
from ._messages import Error, Note

__all__ = ["Error", "Figure", "Note", "figure", "table"]


def figure(kind: str = "posterior", /, *, data: object = None, **flags: object) -> Figure:
    """A figure that shows itself in a notebook, and can be saved.

    `data` is text, a path, a list, an array, a Series, a DataFrame or a dict of columns.
    Bad input raises `Error`, and what you should know comes as a `Note` warning.
    """
    return Figure(kind, Request(data, flags))


def table(kind: str | None = None, /, *, data: object = None, **flags: object) -> dict[str, Any]:
    """The numbers behind the figures, or behind one kind, as `bayesreel table --format json` gives them."""
    request = Request(data, flags)
    output, notes = request.run("table", kind, "--format=json")
    Note.give(notes)
    numbers: dict[str, Any] = json.loads(output)
    return numbers
