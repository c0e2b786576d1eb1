title-puyo = Puyo Puyo

colour-R = red
colour-G = green
colour-B = blue
colour-P = purple
colour-Y = yellow
group = { $count } { $colour }

## Legality

fault-floating-puyo = the field starts with { $count } { $count ->
        [one] puyo
       *[other] puyos
    } above a gap, the highest in column { $column } at height { $height }

## The replay

step-start = a field with { $puyos } { $puyos ->
        [one] puyo
       *[other] puyos
    }
turn-step = Step { $number } of { $total }
step-pop = { $count ->
        [one] a group of { $groups } pops
       *[other] { $count } groups pop together, as one step ({ $groups })
    }
step-fall = { $puyos ->
        [0] nothing is left above a gap, so nothing falls
        [one] 1 puyo falls
       *[other] { $puyos } puyos fall, each column by itself
    }
step-end = no group has 4 puyos; the chain has { $steps } { $steps ->
        [one] step
       *[other] steps
    }
key-popping = pops
key-group = group of 4 or more
key-falling = falling
key-emptied = emptied

## Shapes

shape-noise = random colours, two to five of them
shape-short-chain = up to four steps
shape-long-chain = a long chain, built from its end
shape-longest-chain = up to 18 steps, the most that there can be
shape-simultaneous = several groups pop in one step
shape-large-groups = a group of 5 to 72 within a chain
shape-long-falls = an upright group, and a chain that needs what was on top of it
shape-layers = flat groups above each other, which leave many gaps in a column
shape-high = a chain near the top row
shape-full = a puyo in every cell
shape-winding = a long, thin group with bends and branches
shape-patches = many groups side by side
shape-near-groups = groups of two and three, which must stay

## Mistakes

mistake-counts-groups = Each group is counted as a step, but all that pop together count as one.
mistake-one-group-a-step = A step pops only the first group that is found, but all groups of 4 or more pop together, as one step.
mistake-one-group-a-colour = A step pops only one group of each colour, but there may be several.
mistake-falls-between-groups = Puyos fall as soon as one group has popped, but nothing moves until every group of the step has.
mistake-counts-last-look = The last look at the field, in which nothing pops, is counted as a step.
mistake-chain-cut-short = The steps stop at a fixed number, but a chain can have 18.
mistake-measures-path = The depth of the search is taken for the size of the group, which fails on one that branches, such as a T.
mistake-no-upward-search = The search for a group does not go up.
mistake-searches-sideways-only = The search for a group never leaves its row. It lacks the way down or, if the scan starts at the floor, the way up.
mistake-no-downward-search = The search for a group does not go down.
mistake-no-leftward-search = The search for a group does not go left.
mistake-no-rightward-search = The search for a group does not go right.
mistake-searches-forwards-only = The search for a group goes in two directions only, but a group can bend back in all four.
mistake-joins-diagonals = Puyos that touch at a corner are joined, but only an edge joins them.
mistake-search-wraps-round = The search leaves the field on one side and comes back on the other, as with a negative index in Python or a flat array.
mistake-edge-not-searched = The search never enters the top row or the first column, as when an index must be above 0.
mistake-marks-not-cleared = Cells stay marked as visited from one step to the next, or there is no second step at all.
mistake-small-groups-add-up = The count is not reset after a group of fewer than 4, so small groups add up.
mistake-small-groups-removed = The list of cells is not cleared after a group of fewer than 4, so they go with the next group that pops.
mistake-three-pop = A group of 3 pops, as when its first cell is counted twice.
mistake-four-stay = A group of exactly 4 does not pop, as when its first cell is not counted.
mistake-exactly-four = Only a group of exactly 4 pops, but larger ones do too.
mistake-removes-only-four = Only four puyos of a larger group are removed, but all of it pops.
mistake-colour-left-out = One colour never pops, but there are five: R, G, B, P and Y.
mistake-top-row-stays = A puyo in the top row does not come down with the rest of its column.
mistake-top-row-copied = The top cell of a column is not emptied when the column falls, so its puyo is copied.
mistake-falls-one-row = Puyos fall only one row after a step, but they should close every gap.
mistake-only-lowest-falls = Only the lowest puyo above a gap falls all the way, as when a column is swept once from the top.
mistake-closes-one-gap = Only the lowest gap of a column is closed, but one step can leave several.
mistake-fall-reverses-column = A column is refilled in the reverse order when it falls.
mistake-last-column-stays = The last column never falls.
