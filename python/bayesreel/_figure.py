"""A figure: its bytes in each format, as a file, and in a notebook."""

import base64
import hashlib
import html
import os
import tempfile
from pathlib import Path

from ._command import Request
from ._messages import Error, Note

FORMATS = ("gif", "png", "svg", "pdf", "html", "mp4")

# Where scripts run, the picture swaps itself for the player. `src` lets a reveal.js deck find the frame.
SWAP_FOR_PLAYER = (
    "const player = document.createElement('iframe');"
    "Object.assign(player, {src: 'about:blank', srcdoc: this.dataset.player, title: this.alt, allow: 'fullscreen'});"
    "player.style.cssText = `border: 0; width: 960px; max-width: 100%;"
    " aspect-ratio: ${this.naturalWidth} / ${this.naturalHeight + 0.06 * this.naturalWidth}`;"
    "this.replaceWith(player)"
)


class Figure:
    """Made by `bayesreel.figure`. `description` is the still in words."""

    def __init__(self, kind: str, request: Request) -> None:
        self.kind = kind
        self._request = request
        self._files: dict[str, bytes] = {}
        self._notes: list[str] = []
        # The quickest format, so that a mistake is raised at the line that made it.
        self._render("svg", depth=3)
        self.description = html.unescape(self._files["svg"].decode().split("<desc>")[1].split("</desc>")[0])

    def __repr__(self) -> str:
        return f"<bayesreel figure: {self.description}>"

    def to_bytes(self, format: str) -> bytes:
        """The file in one of gif, png, svg, pdf, html and mp4."""
        return self._render(format)

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> Path:
        """Writes the format that the extension names.

        Without `force`, it replaces only a file that it saved earlier and that has not been edited.
        """
        target = Path(path).expanduser()
        content = self._render(target.suffix.lower().removeprefix("."))
        if target.exists() and not force:
            existing = target.read_bytes()
            if existing != content and not receipt(existing).exists():
                raise Error(f"{target} was not saved by bayesreel, or was edited", "move it, or pass force=True")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".bayesreel-", dir=target.resolve().parent) as folder:
            staged = Path(folder, target.name)
            staged.write_bytes(content)
            staged.replace(target.resolve())
        keep_receipt(content)
        return target

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        picture = base64.b64encode(self._render("png")).decode()
        player = html.escape(self._render("html").decode()).replace("\n", "&#10;")
        page = (
            f'<img src="data:image/png;base64,{picture}" alt="{html.escape(self.description)}" width="960"'
            f' style="max-width: 100%" data-player="{player}" onload="{SWAP_FOR_PLAYER}">'
        )
        return {"text/html": page, "image/png": picture}

    def _render(self, format: str, depth: int = 2) -> bytes:
        if format not in FORMATS:
            raise Error(f"'{format}' is not a format of one file", f"end the name with .{', .'.join(FORMATS)}")
        if format not in self._files:
            with tempfile.TemporaryDirectory(prefix="bayesreel-") as folder:
                _, notes = self._request.run("render", self.kind, f"--format={format}", f"--out={folder}")
                files = list(Path(folder).glob(f"*.{format}"))
                if len(files) != 1:
                    raise Error(f"these settings make {len(files)} figures", "ask for one kind, at one step")
                self._files[format] = files[0].read_bytes()
            Note.give([note for note in notes if note not in self._notes], depth)
            self._notes += notes
        return self._files[format]


def receipt(content: bytes) -> Path:
    """An empty file, whose being there says that `save` wrote this content. Nothing is kept beside a notebook."""
    cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    return Path(cache, "bayesreel", "saved", hashlib.sha256(content).hexdigest())


def keep_receipt(content: bytes) -> None:
    try:
        receipt(content).parent.mkdir(parents=True, exist_ok=True)
        receipt(content).touch()
    except OSError:
        # The figure is saved; replacing it later will take force=True.
        pass
