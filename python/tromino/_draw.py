"""Tilings as pictures and as rows of numbers."""

from __future__ import annotations

import os
import secrets
from typing import TYPE_CHECKING

from ._command import run, warn
from ._flags import flags
from ._options import DrawOptions, GridOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Picture:
    """A picture from `draw`. It shows itself in a notebook, and `recipe` holds all its options as TOML."""

    def __init__(self, arguments: list[str]) -> None:
        self._arguments = arguments
        # The files that options name are read again for each output, wherever the program has moved to.
        self._folder = os.getcwd()
        recipe, self._warnings = run(["recipe", *arguments])
        self.recipe = recipe.decode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file, in the format that its extension names."""
        warn(self._draw(f"--output={os.path.join(os.getcwd(), path)}")[1])

    def to_bytes(self, format: str) -> bytes:
        """The contents of a file in a format such as "png" or "pdf"."""
        contents, messages = self._draw("--output=-", f"--format={format}")
        warn(messages)
        return contents

    def _repr_svg_(self) -> str:
        return self._draw("--output=-", "--format=svg")[0].decode()

    def _draw(self, *output: str) -> tuple[bytes, list[str]]:
        """Returns the output, and the warnings that `draw` has not given already."""
        contents, messages = run(["draw", *self._arguments, *output], folder=self._folder)
        return contents, [message for message in messages if message not in self._warnings]


def draw(**options: Unpack[DrawOptions]) -> Picture:
    """The picture that `tromino draw` makes of these options. Raises `Error` if they make none."""
    if options.get("seed") == "random":
        # The seed is chosen once, so that every file shows the same picture.
        options["seed"] = secrets.randbits(32)
    picture = Picture(flags(options, DrawOptions.__annotations__))
    warn(picture._warnings)
    return picture


def grid(**options: Unpack[GridOptions]) -> list[list[int]]:
    """The rows of the board. A square holds its tile's number, -1 if it is missing, or 0 if it is bare."""
    # A recipe may ask for other labels than numbers, or for a grid after each step.
    plain = ["--cells=number", "--hole-mark=-1", "--steps=none"]
    text, messages = run(["print", *flags(options, GridOptions.__annotations__), *plain])
    warn(messages)
    return [[0 if word == b"." else int(word) for word in line.split()] for line in text.splitlines()]
