title-bricks = Breaking bricks

## Legality

fault-floating-brick = the wall starts with { $count } { $count ->
        [one] brick
       *[other] bricks
    } above a gap, the highest in column { $column } at height { $height }
starts-floating = case { $case } has a brick above a gap

## Solving

progress = { $done }/{ $total } solved; case { $case }: { $remaining } left at best so far

## Shapes

shape-ones = mostly 1s, with a few larger bricks
shape-low = values up to 2, 3 or 4
shape-few-large = 1s, and a handful of larger bricks near the top
shape-uniform = every value equally often
shape-chains = a long fuse of 2s through 1s
shape-far-reach = large bricks, with others at the end of their reach or just past it
shape-empty-columns = towers with gaps between them
shape-groups = groups of columns, parted by empty ones or by 1s
shape-full = a brick in every cell
shape-empty = no brick at all
shape-cleared-early = cleared before the last ball
shape-order = the best balls must come in one order
shape-repeat = the best play digs down one column
shape-weak-first = the best play starts with a weak ball
shape-look-alike = different plays leave columns of the same heights

## Mistakes

mistake-no-downward-blast = A blast does not go down.
mistake-no-upward-blast = A blast does not go up, but a brick set off from the side has others above it.
mistake-no-leftward-blast = A blast does not go left.
mistake-no-rightward-blast = A blast does not go right.
mistake-reach-cut-short = A blast stops short. A brick of value v reaches v - 1 cells, so a 9 reaches 8, whatever the size of the wall.
mistake-reach-too-long = A brick of value v reaches v cells, but it should reach v - 1.
mistake-blast-stops-at-gap = A blast stops at an empty cell, but it should cross gaps.
mistake-recursive-blast-stops-at-gap = A blast stops at an empty cell, even one that its own chain has just made, but it should cross gaps.
mistake-recursive-blast-stops-at-gap-sideways = A blast stops at an empty cell, even one that its own chain has just made, but it should cross gaps.
mistake-blast-stops-at-brick = A blast stops at the first brick above 1 that it sets off, but it should go on to its full reach.
mistake-no-chain = Bricks in a blast are removed without being set off, as when a value is read after it is cleared.
mistake-first-value-reused = Every brick of a chain blasts with the first brick's value, not its own.
mistake-blast-wraps-round = A blast that leaves on the left comes back on the right, as a negative index does in Python.
mistake-taller-than-wide = A blast's row is checked against the width, which fails on a wall taller than wide.
mistake-wider-than-tall = A blast's column is checked against the height, which fails on a wall wider than tall.
mistake-top-row-spared = A blast never reaches the top row.
mistake-chain-cut-short = A chain is followed for at most 15 waves, but it can be far longer.
mistake-queue-too-small = It crashes on a chain of more than 100 bricks, as when a queue is too small. A chain may have 180.
mistake-no-gravity = Bricks do not fall between balls.
mistake-falls-one-row = Bricks fall at most one row after a ball, but they should close every gap.
mistake-only-hit-column-falls = Only the ball's own column falls, but a blast leaves gaps in others too.
mistake-top-row-stays = Bricks in the top row never fall.
mistake-fall-reverses-column = A column is refilled in the reverse order when it falls.
mistake-falls-during-chain = Bricks fall while a chain is still going, but nothing moves until it has ended.
mistake-fall-loses-bricks = Bricks above a gap disappear, but they should fall.
mistake-always-zero = The answer is always 0, as when the fall throws every brick away, or when the best starts at 0 and can only go down.
mistake-cleared-early = A result counts only after exactly N hits, so a wall that is cleared early is lost.
mistake-nothing-to-hit = A result counts only after exactly N hits, so the starting value of the best is printed when there are too few bricks for all the balls.
mistake-empty-board = The starting value of the best is printed for a wall with no bricks.
mistake-best-starts-at-99 = The best starts at 99, but as many as 179 bricks can be left.
mistake-best-starts-at-100 = The best starts at 100, but as many as 179 bricks can be left.
mistake-count-in-one-byte = Bricks are counted in a signed byte, which overflows past 127.
mistake-sums-values = The values of the bricks left are added up, but the answer is their number.
mistake-board-not-restored = The wall is not restored after one column is tried, so the next starts from its ruins.
mistake-shallow-copy = Every branch plays on one and the same wall: either it is never copied or restored, or its copy shares its rows with the original.
mistake-fourth-ball-lost = At most three balls are dropped, but there may be four.
mistake-last-column-skipped = No ball is ever dropped into the last column.
mistake-empty-column-ends-loop = The columns to the right of an empty one are never tried.
mistake-greedy = Each ball takes the most bricks that it can, but a weak ball may prepare a better one.
mistake-best-three-only = Only the three strongest balls are followed at each step, but a weak one may prepare a better one.
mistake-no-repeated-column = Each column is used at most once, but the best play may need one again.
mistake-order-ignored = Only one order of each choice of columns is tried, but the order matters.
mistake-skips-ones = A column with a 1 on top is tried only if there is nothing else, but a 1 may cover a large brick.
mistake-prunes-when-behind = A branch is cut when it has more bricks than an earlier one had at that depth, but it may catch up.
mistake-memo-by-heights = Two walls with the same column heights are taken for the same, but their values may differ.

## The replay

bricks = { $bricks ->
    [1] 1 brick
   *[other] { $bricks } bricks
}
balls = { $balls ->
    [1] 1 ball
   *[other] { $balls } balls
}
step-start = a wall { $width } wide and { $height } high with { bricks }, and { balls }
turn-ball = Ball { $number } of { $total }
step-hit = it drops into column { $column } and sets off the { $value } on top
step-miss = it drops into column { $column } and meets nothing
step-wave = wave { $number } of the blast sets off { bricks }
blast = the { $value } at height { $height }, column { $column } reaches { $reach } each way and sets off { bricks }
step-hang = the chain has ended, with { bricks } in the air
left = { $left } { $left ->
        [one] brick
       *[other] bricks
    } left
step-no-fall = nothing falls; { left }
step-fallen = { bricks } fell; { left }
step-end = { left }{ $count ->
        [0] { "" }
        [one] { " " }after column { $columns }
       *[other] { " " }after columns { $columns }
    }{ $balls ->
        [0] { "" }
       *[other] , with { balls } unused
    }
key-ball = ball
key-set-off = set off
key-source = its cause
key-reach = reach
key-falling = falling
key-emptied = emptied
