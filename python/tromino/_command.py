"""Finds and runs the command, and turns what it reports into exceptions and warnings."""

from __future__ import annotations

import functools
import importlib.metadata
import os
import re
import subprocess
import warnings
from collections.abc import Iterable
from pathlib import Path

_NAME = "tromino.exe" if os.name == "nt" else "tromino"


class Error(Exception):
    """A refusal, with its `cause` and, if there is a way to mend it, a `hint`."""

    def __init__(self, cause: str, hint: str | None = None) -> None:
        super().__init__(cause, hint)
        self.cause = cause
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.cause}\nhint: {self.hint}" if self.hint else self.cause


class Warning(UserWarning):
    """Something to know about a result, such as that its labels are too small to print."""


@functools.cache
def _program() -> Path:
    """The command that was installed from the same wheel as this module."""
    packages = Path(__file__).parent.parent
    installs = importlib.metadata.distributions(name="tromino", path=[str(packages)])
    recorded = [packages / file for install in installs for file in install.files or () if file.name == _NAME]
    # `pip install --target` moves the command, and leaves its old place in the record.
    for path in [packages / "bin" / _NAME, *recorded]:
        if path.is_file():
            return path.resolve()
    raise Error("the tromino command is not installed with this module", "install the wheel again")


def run(
    arguments: Iterable[str], *, stdin: bytes = b"", folder: str | None = None, gives_verdict: bool = False
) -> tuple[bytes, list[str]]:
    """Returns the command's output and its warnings. With `gives_verdict`, any output counts as success."""
    environment = {**os.environ, "NO_COLOR": "1"}
    done = subprocess.run(
        [_program(), *arguments], input=stdin, capture_output=True, cwd=folder, env=environment, check=False
    )
    said = done.stderr.decode(errors="replace").strip()
    # A message runs up to the next label, since some have several lines.
    _, *parts = re.split(r"^(warning|error|  hint): ", said, flags=re.MULTILINE)
    messages = [(label.strip(), text.strip()) for label, text in zip(parts[::2], parts[1::2])]
    if done.returncode != 0 and not (gives_verdict and done.stdout):
        last = dict(messages)
        raise Error(
            last.get("error", said or f"tromino ended with status {done.returncode}"), last.get("hint")
        )
    return done.stdout, [text for label, text in messages if label == "warning"]


def warn(messages: Iterable[str]) -> None:
    """Issues each message at the line that called the public function."""
    for message in messages:
        warnings.warn(message, Warning, stacklevel=3)
