"""Errors and notes."""

import warnings


class Error(Exception):
    """What went wrong (`message`), and the way out (`hint`)."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}\nhint: {self.hint}" if self.hint else self.message


class Note(UserWarning):
    """Something that you should know about your data or settings."""

    @classmethod
    def give(cls, notes: list[str], depth: int = 1) -> None:
        """Warns at the user's line, which is `depth` calls above the caller."""
        for note in notes:
            warnings.warn(note, cls, stacklevel=2 + depth)
