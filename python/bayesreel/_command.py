"""Runs the `bayesreel` command, which does all the work."""

import functools
import os
import shutil
import subprocess
import sysconfig
from collections.abc import Iterable, Mapping

from ._data import as_input
from ._messages import Error

# These are set by the function that is called, or would never return.
NOT_KEYWORDS = ("format", "out", "watch", "help", "force", "prune")


class Request:
    """Flags and data, fixed at the time of the call."""

    def __init__(self, data: object, flags: Mapping[str, object]) -> None:
        for name in NOT_KEYWORDS:
            if name in flags:
                raise Error(f"{name} is not a keyword in Python", "save() takes the path, and the format from it")
        given = {name: value for name, value in flags.items() if value is not None}
        if data is not None and "data_file" in given:
            raise Error("data cannot be used with data_file", "leave one of them out")
        self.input, complete = as_input(data, given)
        self.arguments = [word for name, value in complete.items() for word in as_flags(name, value)]

    def run(self, command: str, kind: str | None, *more: str) -> tuple[str, list[str]]:
        """What the command prints, and its notes."""
        words = [executable(), command, *self.arguments, *more, *(["--", kind] if kind else [])]
        ran = subprocess.run(words, input=self.input, capture_output=True, check=False)
        said = ran.stderr.decode(errors="replace").replace("standard input", "data")
        if ran.returncode != 0:
            raise error_in(said or f"bayesreel ended with status {ran.returncode}")
        notes = [line.removeprefix("note: ") for line in said.splitlines() if line.startswith("note: ")]
        return ran.stdout.decode(), notes


def error_in(said: str) -> Error:
    report = said.split("error: ", 1)[-1].split("\nUsage:")[0].split("\nFor more information")[0]
    message, _, hint = report.replace("\n  tip: ", "\nhint: ").partition("\nhint: ")
    return Error(message.strip(), hint.strip())


def as_flags(name: str, value: object) -> list[str]:
    """The `=` keeps a value from being read as a flag."""
    flag = "--" + name.replace("_", "-")
    if isinstance(value, Mapping):
        raise Error(f"{name} takes no dict", 'write labels into the text, as in prior=["Fair=point(0.5)"]')
    if isinstance(value, bool):
        return [f"{flag}={str(value).lower()}"]
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [f"{flag}={value}"]
    items = list(value)
    if name == "mark" or all(isinstance(item, str | os.PathLike) for item in items):
        return [f"{flag}={item}" for item in items]
    separator = {"size": "x", "counts": "/"}.get(name, ",")
    return [f"{flag}={separator.join(map(str, items))}"]


@functools.cache
def executable() -> str:
    """The command that was installed with this package, also where its folder is not on the path."""
    site = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    schemes = [sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user")]
    ours = [scheme for scheme in schemes if sysconfig.get_path("platlib", scheme) == site]
    folders = [*(sysconfig.get_path("scripts", scheme) for scheme in ours), os.path.join(site, "bin")]
    found = shutil.which("bayesreel", path=os.pathsep.join([*folders, *os.get_exec_path()]))
    if found is None:
        raise Error("the bayesreel command is missing", "install the package again")
    return found
