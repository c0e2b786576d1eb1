title-mineral = Mineral
title-mineral2 = Mineral 2

## Legality

throws = { $count } { $count ->
        [one] throw
       *[other] throws
    }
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

## What should happen

first-wrong-at = It first goes wrong at throw { $throw } of { $count }
wrong-by = It has gone wrong by throw { $throw } of { $count }
stick-from-left = the stick from the left at height { $height }
stick-from-right = the stick from the right at height { $height }
should-miss = { $when }: { $stick } meets nothing, and nothing should change.
should-break = { $when }: { $stick } breaks the mineral in column { $column }.
nothing-should-fall = Nothing should fall.
should-fall = A cluster of { $cells } { $cells ->
        [one] cell
       *[other] cells
    } ({ $heights }, { $columns }) should fall { $rows } { $rows ->
        [one] row
       *[other] rows
    }, onto { $support }.
at-height = height { $first }
at-heights = heights { $first } to { $last }
in-column = column { $first }
in-columns = columns { $first } to { $last }
onto-mineral = the mineral at height { $height }, column { $column }
onto-floor = the floor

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

story-too-large = the cave is too large to draw: it is { $height } x { $width }, and the limit is { $most } rows and { $most } columns
story-too-long = the game is too long to draw: it has { $throws } throws, and the limit is { $most }
story-start = a cave of { $height } x { $width } with { $minerals } { $minerals ->
    [1] mineral
   *[other] minerals
}, and { $throws } { $throws ->
    [1] throw
   *[other] throws
}
story-throw = Throw { $number } of { $throws }
story-left = left
story-right = right
story-hit = from the { $side }, it breaks the mineral at height { $height }, column { $column }
story-miss = from the { $side }, it meets nothing at height { $height }
story-loose = { $minerals ->
    [1] 1 mineral comes loose
   *[other] a cluster of { $minerals } comes loose
}
story-many-loose = { $clusters } clusters come loose, { $minerals } minerals in all
story-rows = { $rows ->
    [1] 1 row
   *[other] { $rows } rows
}
story-onto-floor = it falls { story-rows } onto the floor
story-onto = it falls { story-rows } onto the mineral at height { $height }, column { $column }
story-fall-alike = { $clusters } clusters fall { story-rows }
story-fall-apart = { $clusters } clusters fall { $least } to { $rows } rows
story-end = { $minerals ->
    [1] 1 mineral left
   *[other] { $minerals } minerals left
}
story-key-mineral = mineral
story-key-stick = stick
story-key-broken = broken
story-key-loose = loose
story-key-landed = landed
story-key-stops = stops it
story-key-emptied = emptied
