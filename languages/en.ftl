# Every word that tromino puts into a picture, a lesson or an exercise.
# Another language is a file with the same messages, and its name in src/text/language.rs.

## A board in words

board-size = { $rows } × { $cols } squares
board-cut = { $size } with { $count } cut out
board-hole = { $size }, one missing at row { $row }, column { $col }

## What each figure shows, for screen readers. $board is the board in words. A figure without a title has
## `title`, and one without a caption has its board in words.

title = Tromino tiling
tiled = A board of { $board }, covered by { $tiles } { $tiles ->
    [one] L-shaped tile
   *[other] L-shaped tiles
  }.
untiled = A board of { $board }, with no tiles yet.
partly-tiled = A board of { $board }, partly tiled with L-shaped trominoes.
around-hole = A board of { $board }, tiled with Ls that grow away from the hole.
around-motif = A board of { $board }, tiled with Ls that grow away from a shape drawn on it.
by-tiles = A board of { $board }, tiled with L-shaped trominoes one at a time.
by-levels = A board of { $board }, tiled with L-shaped trominoes level by level.
mosaic = A mosaic of a picture in Ls of many sizes.
lettering = A mosaic of letters in Ls of many sizes.
faults = A board of { $board }, as it was handed in, with any faulty squares in red.
zoom = A zoom without end into a board of Ls, which shrink toward its missing square.
  .caption = A board without end, one square missing
bare = A board of { $board }.
  .title = A board
holes = A board of { $board }. If any one shaded square is removed, L-shaped trominoes can tile the rest.
  .title = Where the hole may be
induction = A board of { $board }, of side 2 to the k, cut into four quadrants. One L-shaped tromino at the centre covers a square of each quadrant that has no hole, so that all four have one square missing.
  .title = The induction step
  .caption = { induction.title }
nested = A board of { $board }, cut into Ls that wrap the hole, each twice the size of the one before.
  .title = Nested Ls
pieces = The four ways to turn an L-shaped tromino, each a 2 × 2 block less one corner.
  .title = The four L-trominoes
  .caption = { pieces.title }
piece = An L-shaped tromino: a 2 × 2 block less one corner.
  .title = An L-tromino
  .caption = { piece.title }
base-cases = Four 2 × 2 boards, each missing a different square and covered by one L-shaped tromino.
  .title = The base cases
  .caption = { base-cases.title }
recursion = A board of { $board }, pulled apart into { $parts } { $parts ->
    [one] smaller board
   *[other] smaller boards
  }. Each has one square missing: the hole, or a square of a tile that lies across the cuts.
  .title = The recursion
reptile = An L made of four Ls of half its size.
  .title = The L as a rep-tile
  .caption = { reptile.title }
tree = A board of { $board }, and the tree of the { $parts } { $parts ->
    [one] first call
   *[other] first calls
  } that tile it. Each places one tile at the centre of its board, and calls one for each quadrant.
  .title = The call tree
only-a-part = Only a part is shown.
labels-cells = Each square shows its tile's number.
labels-number = Each tile shows its number.
labels-level = Each tile shows its level.

## Keys, contact sheets and parts

level = level { $number }
ring = ring { $number }
top-left = top-left
top-right = top-right
bottom-left = bottom-left
bottom-right = bottom-right
may-be-the-hole = may be the hole
may-not = may not
seed = seed { $number }
sheet = { $count } versions of one picture.
  .title = Contact sheet
part = Part { $number } of { $count }.
part-place = Row { $row } of { $rows }, column { $col } of { $cols }

## Narration. $corner is one of the four corners above.

step-empty = No tile is placed yet.
step-first = The { $corner } quarter lacks a square, so the first tile takes one from each of the other three. Now every quarter lacks one.
step-quarter = In the framed board, the { $corner } quarter lacks a square. The new tile takes one from each of the other three.
step-corner = The framed board lacks its { $corner } square, and the new tile covers the other three.
step-tile = The new tile covers three more squares.
step-quarters = In each of these { $count } boards, one quarter lacks a square. A new tile takes one from each of the other three.
step-corners = Each of these { $count } boards lacks one square, and a new tile covers the other three.
step-level = The next level adds its tiles.
step-so-far = These are the tiles so far.
step-done = That makes { $count } { $count ->
    [one] tile
   *[other] tiles
  }, and the board is tiled.

## A lesson's page

lesson-play = Play
lesson-pause = Pause
lesson-back = Back
lesson-next = Next
lesson-step = Step
lesson-steps = Steps
lesson-count = { $number } of { $count }
lesson-needs-script = This page needs JavaScript.

## An exercise's page

exercise-title = Tile the board
exercise-rules = Cover every empty square with L-shaped tiles. Pick three squares to place a tile. Pick a tile to take it back.
exercise-keys = Arrow keys move on the board. Enter or Space picks a square.

## What a screen reader says of a square.

exercise-bare = Row { $row }, column { $col }: empty
exercise-hole = Row { $row }, column { $col }: the hole
exercise-cut = Row { $row }, column { $col }: cut out
exercise-tile = Row { $row }, column { $col }: tile { $number }
exercise-given = Row { $row }, column { $col }: tile { $number }, fixed

## Replies to a move.

exercise-picked = Picked: { $count } of 3.
exercise-placed = Tile placed.
exercise-taken-back = Tile taken back.
exercise-left = Squares left to cover: { $count }.
exercise-solved = Solved! The whole board is tiled.
exercise-refused-line = That is not an L: the three squares lie in one line.
exercise-refused-apart = That is not an L: the three squares must fit in a 2×2 block.
exercise-refused-hole = The hole stays uncovered.
exercise-refused-cut = That square is not part of the board.
exercise-refused-given = That tile is part of the task, and stays.

## Hints. `hint-missing` follows `hint-block`, and three lines of `square` follow `hint-tile`.

exercise-hint = Hint
exercise-hint-block = Look at the { $side }×{ $side } board that starts at row { $row }, column { $col }.
exercise-hint-missing = It lacks the square at row { $row }, column { $col }. Which tile takes one square from each of the other three quadrants? Press Hint again to see it.
exercise-hint-square = Which tile could cover row { $row }, column { $col }? Press Hint again to see one.
exercise-hint-tile = Place a tile on these squares:
exercise-square = row { $row }, column { $col }
exercise-hint-blocked = To follow this hint, first take back what is in the way. Other tilings count too.

## Handing in.

exercise-answer = Your answer
exercise-copy = Copy
exercise-copied = Copied.
exercise-copy-by-hand = The answer is selected. Copy it with your keyboard or menu.
exercise-download = Download
exercise-downloaded = If no file arrives, copy the answer instead.
exercise-unsaved = Your work cannot be saved here. Copy your answer before you leave.
