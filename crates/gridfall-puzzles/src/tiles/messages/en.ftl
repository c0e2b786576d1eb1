title-2048 = 2048 (Easy)
title-2048-hard = 2048 (Hard)
left = left
right = right
up = up
down = down
progress = { $done } of { $total } moves searched; the largest tile so far is { $largest }
fault-tile-value = the judge gives no tile above 1024, but the board has { $count }, the first in row { $row }, column { $column }
fault-no-tile = the board has no tile, but the judge gives at least one

## Shapes

shape-noise = random tiles of a few neighbouring values
shape-route = built around one line of moves, every step of which is needed
shape-one-short = the same, for one move more than there are
shape-broken-route = the same with one cell changed
shape-repeats = every best line begins with the same moves along one row, often all in one direction
shape-runs = rows of three or four equal tiles, with gaps and doubles among them
shape-sparse = a few tiles, far apart
shape-jammed = no move changes anything
shape-nearly-jammed = jammed but for a gap or a pair
shape-giants = mostly 1024s, for the largest answers

## Mistakes

mistake-joins-twice = A tile that a move has just made joins again in the same move, but `2 2 4` to the left is `4 4 0`.
mistake-pairs-from-wrong-end = In at least one direction, pairs are taken from the far end. They start at the wall that the tiles move towards: `2 2 2` to the right is `0 2 4`.
mistake-no-join-across-gap = Equal tiles join only if they touch before the move, but they also meet across a gap.
mistake-gap-after-join = The gap that a join leaves is not closed, but the tiles behind it slide on in the same move.
mistake-one-join-a-line = Only one pair of a row or column joins in a move, but every pair does.
mistake-joins-past-a-tile = Equal tiles join although another tile stands between them.
mistake-direction-left-out = One of the four directions is never tried, or its move does nothing.
mistake-jammed-board = Moves that change nothing are skipped, and a board that jams is then never scored. Its answer is its largest tile, not 0.
mistake-only-joined-tiles = Only the tiles that a join makes are scored, but the largest may be one that was there at the start.
mistake-shared-board = The four moves are made one after another on the same board. Each must start from a copy of the board as it was.
mistake-move-changes-parent = One of the four moves changes the board that the others start from. Make it on a copy.
mistake-not-turned-back = After a move that changes nothing, the turning of the board is skipped too, so some directions are never tried.
mistake-prunes-when-behind = A branch is cut when its largest tile is behind the best seen after as many moves, but it may catch up.
mistake-one-move-too-few = The search stops one move early.
mistake-one-move-too-many = The search makes one move more than is allowed.
mistake-only-five-moves = The search makes five moves, but this judge allows ten.
mistake-no-repeated-move = The same direction is never tried twice in a row, but a second slide can join what the first one made.
mistake-every-move-joins = A move that joins nothing is skipped, but it may line tiles up for the next.
mistake-stops-at-2048 = The answer is never above 2048, but tiles go on joining past it.

## The replay

tiles = { $tiles ->
    [1] 1 tile
   *[other] { $tiles } tiles
}
step-start = a board of { $side } x { $side } with { tiles }, and up to { $most } moves
largest = largest { $largest }
turn-move = Move { $number } of { $total }
step-idle = { $way }, which changes nothing
step-slide = { $way }, which slides { tiles }
step-joined = { $pairs ->
    [0] no tiles join
    [1] 1 pair joins
   *[other] { $pairs } pairs join
}
join = { $half } and { $half } make { $value } in row { $row }, column { $column }
step-end = a tile of { $largest } { $count ->
        [0] with no move
       *[other] after { $moves }
    }{ $unused ->
        [0] { "" }
        [one] , and 1 move unused
       *[other] , and { $unused } moves unused
    }
key-slides = slides
key-joined = joined
