#!/bin/sh
# Draws the handout's figures and compiles it. Needs tromino and pdflatex with TikZ.
set -eu
cd "$(dirname "$0")"

figure() { "${TROMINO:-tromino}" draw --preset textbook "$@"; }

figure --order 3 --hole 2,3 --figure board --axes --size 4.6cm -o problem.pdf
figure --figure pieces --grid --columns 2 --size 3.6cm -o pieces.pdf
figure --figure base-cases --size 7.5cm -o base-cases.tex
# shellcheck disable=SC2016 # The dollars are a formula.
figure --order 3 --hole 2,3 --figure induction --grid --math --text 'hole=$h$' \
  --dimensions '2^{n+1},2^n' --size 5.8cm -o induction.tex
figure --order 3 --hole 2,3 --steps levels --labels number --size 15cm -o steps.tex
figure --figure reptile --size 4cm -o reptile.pdf
figure --order 4 --hole 6,11 --figure nested --size 4cm -o nested.pdf
figure --board 5 --figure holes --size 4cm -o holes.pdf

# The second run fills in the references.
pdflatex -interaction=batchmode -halt-on-error handout.tex >/dev/null
pdflatex -interaction=batchmode -halt-on-error handout.tex >/dev/null
