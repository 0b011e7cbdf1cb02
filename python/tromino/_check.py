"""The verdict on somebody's grid."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._command import Error, run, warn
from ._flags import flags
from ._options import CheckOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Fault:
    """A reason why a grid is not a tiling. Each of its `cells` is a row and a column."""

    kind: str
    message: str
    cells: list[tuple[int, int]]


@dataclass(frozen=True)
class Verdict:
    """The result of `check`. It is `valid`, and true, if the grid is a tiling and answers the task."""

    valid: bool
    verdict: str
    details: str
    standard: bool
    faults: list[Fault]
    fault_count: int
    notes: list[str]

    def __bool__(self) -> bool:
        return self.valid


def check(grid: Iterable[Iterable[object]] | str | os.PathLike[str], **task: Unpack[CheckOptions]) -> Verdict:
    """Judges rows of labels, the text of a grid, or the file at a `Path`.

    `order`, `board` and `hole` say which board it must be. Raises `Error` if there is no readable grid.
    """
    if isinstance(grid, os.PathLike):
        file, text = os.path.abspath(grid), ""
    else:
        file, text = (
            "-",
            grid if isinstance(grid, str) else "\n".join("\t".join(map(str, row)) for row in grid),
        )
    arguments = ["check", "--json", *flags(task, CheckOptions.__annotations__), file]
    output, messages = run(arguments, stdin=text.encode(errors="replace"), gives_verdict=True)
    warn(messages)
    report = json.loads(output)
    if report["verdict"] == "unreadable":
        raise Error(report["details"], report["hint"])
    report["faults"] = [
        Fault(fault["kind"], fault["message"], [(row, col) for row, col in fault["cells"]])
        for fault in report["faults"]
    ]
    return Verdict(**{name: report[name] for name in Verdict.__annotations__})
