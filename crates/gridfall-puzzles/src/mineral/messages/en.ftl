title-mineral = Mineral
title-mineral2 = Mineral 2

## Legality

fault-loose-at-start = the cave starts with { $count } { $count ->
        [one] mineral
       *[other] minerals
    } loose, the lowest in column { $column } at height { $height }
fault-two-clusters = throw { $throw } leaves two clusters loose
fault-many-clusters = throw { $throw } leaves two or more clusters loose
fault-ledge = throw { $throw } drops a cluster that catches on a ledge
legal-with-ledges = This input is legal for mineral2, which allows ledges.
key-broken = { "*" } broken by the throw
key-loose = o loose
key-caught = @ catches on the ledge
starts-loose = a cluster is loose at the start
catches-after = a cluster catches on a ledge after throw { $throw }

## Solving

progress = { $done }/{ $total } thrown

## Shapes

shape-noise = random cells, sparse to dense
shape-trees = thin branches, so that nearly every hit cuts
shape-tangle = a piece that has grown in among the branches below
shape-pebbles = many small clusters
shape-stalks = ragged crowns on thin stalks
shape-hanging = pieces that hang from a beam
shape-slabs = a large block on one leg, above rough ground
shape-snakes = one winding line through the whole cave
shape-loops = closed frames, with pieces hanging inside
shape-long-drop = a piece at the top with little below it
shape-perches = a long or tall piece that one far cell stops
shape-hooks = a hook around a ledge
shape-rings = a ring that nearly closes around a ledge
shape-teeth = two combs with their teeth between each other
shape-jaws = a piece around a ledge, stopped by its arm underneath
shape-full = a mineral in every cell
shape-empty = no mineral at all
shape-one-row = a single row
shape-one-column = a single column
shape-tall = far taller than wide
shape-wide = far wider than tall
shape-word-edge = a width on either side of 64 bits

## Mistakes

mistake-miss-keeps-turn = The side changes only after a hit, but a stick that meets nothing uses its turn too.
mistake-miss-ends-game = The throws after one that meets nothing are not played.
mistake-always-from-left = Every stick comes from the left, but the sides take turns.
mistake-first-from-right = The first stick comes from the right, but it should come from the left.
mistake-height-from-top = Heights are counted from the top row, but height 1 is the bottom row.
mistake-far-column-unreached = A stick from the right stops one column early, and never meets the leftmost.
mistake-stale-row-ends = A stick starts where the last one in its row hit, and passes what has fallen there since.
mistake-hundredth-throw-lost = Only 99 throws are played, but there may be 100.
mistake-falls-before-throw = Clusters fall before each throw and not after it, so the last fall never happens.
mistake-only-first-fall = After one cluster has fallen, something is not reset and no other ever falls.
mistake-floor-hit-ignored = Nothing is looked for after a hit in the bottom row, but that can cut a cluster loose too.
mistake-array-too-small = It crashes on a cave of 100 rows or 100 columns, as when an array is one short.
mistake-row-in-64-bits = A row is kept in 64 bits, but it may have 100 cells.
mistake-diagonals-join = Minerals that touch at a corner count as one cluster, but they must share an edge.
mistake-rows-wrap-round = The search steps off the side of the cave and comes back in on the other side.
mistake-taller-than-wide = A row is checked against the number of columns, which only a square cave hides.
mistake-wider-than-tall = A column is checked against the number of rows, which only a square cave hides.
mistake-never-searches-down = The search from the floor never steps down, so whatever hangs is taken for loose.
mistake-ceiling-holds = A cluster that touches the top row stays there, but only the floor holds a cluster.
mistake-lone-floor-cell = A single mineral on the floor is taken for loose, as when only the cells reached from it are checked.
mistake-neighbour-on-floor = The search from the broken cell's neighbour overlooks that the neighbour itself is on the floor.
mistake-only-above-hit = Only the cluster above the broken cell is checked, but one beside or below it can come loose too.
mistake-not-below-hit = The cluster below the broken cell is not checked, but it may have been hanging from it.
mistake-scan-skips-cells = Some clusters are never seen, as when the flood fill overwrites the position of the scan around it.
mistake-visited-not-reset = The visited marks of one throw are still there at the next.
mistake-deep-recursion = It crashes where a flood fill goes more than 1,000 cells deep, as a recursive one does at Python's default limit.
mistake-queue-too-small = It crashes on a cluster of more than about 5,000 cells, as when a queue or a stack is too small. A cluster may have 10,000.
mistake-marks-late = The time explodes with the number of paths through a solid block, as when a fill marks a cell only as it leaves the queue. Mark it as it enters.
mistake-inner-ledge = The drop is measured only from each column's lowest cell, but a higher one can catch on a ledge.
mistake-ledge-above-own-cells = The scan of a column stops at the cluster's own cells, and misses a ledge higher up.
mistake-below-ledge = The drop is measured in each column only down to the first resting mineral, but cells of the cluster below that ledge can land first.
mistake-bottom-row-only = The drop is measured only from the cluster's bottom row, but a higher cell can land first.
mistake-own-cells-block = A cluster with a gap in a column is stopped by its own cells below the gap.
mistake-falls-through-minerals = A cluster always falls to the floor, through any minerals in its way.
mistake-stops-above-floor = A cluster that should reach the floor stops one row above it.
mistake-sticks-to-sides = A falling cluster is glued to what it passes, but touching sideways does not stop it.
mistake-falls-one-row = A cluster falls one row for each throw, but it should fall until it lands.
mistake-drop-capped = No cluster falls more than 50 rows, as when the search for the shortest drop starts from too small a number.
mistake-columns-fall-apart = Minerals fall column by column, but a cluster keeps its shape.
mistake-rows-fall-apart = Each row of a cluster falls on its own, but a cluster keeps its shape.
mistake-moved-in-place = Cells are erased and written one by one, so a cell that has moved is erased by a later one. Erase them all first.
mistake-cluster-size-in-one-byte = The cells of a falling cluster are counted in 8 bits, so a large one moves only in part.

## The replay

step-start = a cave of { $height } x { $width } with { $minerals } { $minerals ->
    [1] mineral
   *[other] minerals
}, and { $throws } { $throws ->
    [1] throw
   *[other] throws
}
turn-throw = Throw { $number } of { $total }
from-side = from the { $side ->
    [left] left
   *[right] right
}
step-hit = { from-side }, it breaks the mineral at height { $height }, column { $column }{ $clusters ->
    [0] ; nothing falls
   *[other] { "" }
}
step-miss = { from-side }, it meets nothing at height { $height }
place = { $tall ->
    [1] height { $bottom }
   *[other] heights { $bottom } to { $top }
}, { $wide ->
    [1] column { $left }
   *[other] columns { $left } to { $right }
}
step-loose = { $minerals ->
    [1] 1 mineral
   *[other] a cluster of { $minerals }
} comes loose ({ $place })
step-many-loose = { $clusters } clusters come loose, { $minerals } minerals in all
distance = { $rows ->
    [1] 1 row
   *[other] { $rows } rows
}
step-land = it falls { distance } onto { $height ->
    [0] the floor
   *[other] the mineral at height { $height }, column { $column }
}
step-many-land = { $clusters } clusters fall { $spread ->
    [0] { distance }
   *[other] { $least } to { $rows } rows
}
step-end = { $minerals ->
    [1] 1 mineral left
   *[other] { $minerals } minerals left
}
legend-mineral = mineral
legend-stick = stick
legend-broken = broken
legend-loose = loose
legend-landed = landed
legend-stops = stops it
legend-emptied = emptied
