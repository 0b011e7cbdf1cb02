"""From keywords and their values to the command's flags."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Collection, Iterable, Mapping

from ._command import Error
from ._options import REPEATED, SIZES


def flags(options: Mapping[str, object], known: Collection[str]) -> list[str]:
    """Each flag is one word, `--name=value`, so that no value can be taken for another flag."""
    words = []
    for key, value in options.items():
        if key not in known:
            nearest = difflib.get_close_matches(key, known, n=1)
            hint = f"did you mean `{nearest[0]}`?" if nearest else "the keywords are " + ", ".join(known)
            raise Error(f"unknown keyword `{key}`", hint)
        if value is not None:
            name = key.rstrip("_").replace("_", "-")
            items = _items(value) if key in REPEATED else None
            words += [f"--{name}={_text(key, item)}" for item in ([value] if items is None else items)]
    return words


def _items(value: object) -> list[object] | None:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, (str, bytes)) else None


def _text(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    items = _items(value)
    if items is None:
        text = os.fsdecode(value) if isinstance(value, (bytes, os.PathLike)) else str(value)
        if "\0" in text:
            raise Error(f"`{key}` holds a null character", "remove it")
        return text
    parts = [_text(key, item) for item in items]
    for part in parts:
        # The command splits a list at each comma that is not in brackets or in a formula.
        if re.search("[,\uff0c\u3001]", re.sub(r"\$.*?\$|\(.*?\)|\{.*?\}", "", part)):
            raise Error(f"`{part}` in `{key}` would be split at its comma", "give this list in a recipe file")
    return ("x" if key in SIZES else ",").join(parts)
