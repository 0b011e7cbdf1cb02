"""Draws and checks L-tromino tilings, by running the `tromino` command that is installed with this module.

Keywords are the command's options, with underscores for dashes:

    picture = tromino.draw(preset="textbook", order=3, hole=(2, 3))
    picture.save("figure.pdf")
    tromino.check(tromino.grid(order=2, hole=(1, 2))).valid
"""

from ._check import Fault, Verdict, check
from ._command import Error, Warning
from ._draw import Picture, draw, grid
from ._options import CheckOptions, DrawOptions, GridOptions

__all__ = [
    "CheckOptions",
    "DrawOptions",
    "Error",
    "Fault",
    "GridOptions",
    "Picture",
    "Verdict",
    "Warning",
    "check",
    "draw",
    "grid",
]
