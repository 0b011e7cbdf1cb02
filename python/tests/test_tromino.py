"""The module as the wheel installs it. mypy checks these calls too."""

import os
import pickle
import subprocess
import sys
import warnings
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tromino

ROWS = [[2, -1, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]


def texts(picture: tromino.Picture) -> list[str]:
    root = ElementTree.fromstring(picture._repr_svg_())
    return [label for element in root.iter() if (label := element.get("aria-label"))]


def test_a_picture_is_saved_in_the_format_of_its_name(tmp_path: Path) -> None:
    picture = tromino.draw(preset="textbook", order=3, hole=(2, 3), until_tile=5, grid=True, size=(300, 200))
    picture.save(tmp_path / "figure.pdf")
    assert (tmp_path / "figure.pdf").read_bytes() == picture.to_bytes("pdf")
    assert ElementTree.fromstring(picture._repr_svg_()).get("viewBox") == "0 0 300 200"
    assert tromino.draw(recipe=tmp_path / "figure.pdf").to_bytes("png") == picture.to_bytes("png")
    assert 'hole = "2,3"' in picture.recipe


@pytest.mark.parametrize("title", ["--order 9", "-h", "a=b, 'c' \"d\" $(e) *", "Größe"])
def test_a_value_stays_a_value(title: str) -> None:
    assert texts(tromino.draw(order=1, title=title)) == [title]


def test_list_options_take_lists() -> None:
    assert texts(tromino.draw(order=2, hole=(1, 1), text=["2,2=a,b", "3,3=c"], fill=[])) == ["a,b", "c"]
    assert texts(tromino.draw(order=2, steps="levels", letters=["f(1,2)", "g"])) == ["f(1,2)", "g"]
    assert (
        '"#ff0000,#010203,#d2b48c"' in tromino.draw(palette=["red", "rgb(1,2,3)", "tan"], title=None).recipe
    )
    assert "seed 3" in texts(tromino.draw(seeds=range(1, 4), hole="distinct"))
    rows = tromino.grid(board=(2, 4), hole="none", remove=[(1, 4), (2, 4)])
    assert [row[3] for row in rows] == [-1, -1]
    with pytest.raises(tromino.Error, match="comma"):
        tromino.draw(order=2, steps="levels", letters=["one, two", "three"])


def test_a_picture_stays_the_same(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "grid.txt").write_text("1 1 2\n1 2 2\n")
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path)
    pictures = [tromino.draw(from_="grid.txt"), tromino.draw(hole="random", seed="random")]
    monkeypatch.chdir("out")
    for picture in pictures:
        picture.save("-p.svg")
        assert Path("-p.svg").read_bytes() == picture.to_bytes("svg")


def test_refusals_are_errors_with_hints(tmp_path: Path) -> None:
    with pytest.raises(tromino.Error, match="9,9") as refusal:
        tromino.draw(order=3, hole=(9, 9))
    assert refusal.value.hint
    assert pickle.loads(pickle.dumps(refusal.value)).hint == refusal.value.hint
    with pytest.raises(tromino.Error, match="did you mean `labels`"):
        tromino.draw(lables="number")  # type: ignore[call-arg]
    with pytest.raises(tromino.Error, match="numbr"):
        tromino.draw(labels="numbr")  # type: ignore[arg-type]
    with pytest.raises(tromino.Error, match="null"):
        tromino.draw(title="\0")
    with pytest.raises(tromino.Error, match="unknown format"):
        tromino.draw().save(tmp_path / "picture.xyz")


def test_a_warning_comes_once_and_names_the_callers_line() -> None:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        tromino.draw(order=6, labels="number", size="2cm").to_bytes("pdf")
    assert [(warning.category, warning.filename) for warning in caught] == [(tromino.Warning, __file__)]


def test_a_grid_is_rows_of_numbers() -> None:
    assert tromino.grid(order=2, hole=(1, 2)) == ROWS
    assert tromino.grid(order=2, hole=(1, 2), until_tile=1)[:2] == [[0, -1, 0, 0], [0, 0, 1, 0]]


def test_check_takes_rows_text_or_a_path(tmp_path: Path) -> None:
    assert tromino.check(ROWS, order=2, hole=(1, 2)).standard
    assert tromino.check(ROWS, order=2, hole=(2, 2)).verdict == "wrong hole"
    (tmp_path / "grid.txt").write_text("1 1 2\n1 2 2\n")
    assert tromino.check(tmp_path / "grid.txt")
    verdict = tromino.check("1 1 .\n1 . .\n", index_base=0)
    assert not verdict
    assert [(fault.kind, fault.cells) for fault in verdict.faults] == [
        ("uncovered", [(0, 2), (1, 1), (1, 2)])
    ]
    with pytest.raises(tromino.Error):
        tromino.check([])
    with pytest.raises(tromino.Error, match="9,9"):
        tromino.check(ROWS, order=2, hole=(9, 9))


def test_the_path_does_not_choose_the_command(tmp_path: Path) -> None:
    (tmp_path / "tromino").write_text("#!/bin/sh\nexit 3\n")
    (tmp_path / "tromino").chmod(0o755)
    environment = {**os.environ, "PATH": str(tmp_path)}
    subprocess.run([sys.executable, "-c", "import tromino; tromino.grid()"], env=environment, check=True)
