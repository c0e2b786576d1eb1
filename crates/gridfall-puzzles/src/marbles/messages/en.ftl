title-marbles = Marble Escape 2

left = left
right = right
up = up
down = down

## Legality

fault-one-hole = the board must have exactly one hole, `O`
fault-one-red = the board must have exactly one red marble, `R`
fault-one-blue = the board must have exactly one blue marble, `B`
fault-open-border = { $count } { $count ->
        [one] cell of the border is
       *[other] cells of the border are
    } not wall, the first in row { $row }, column { $column }

## The replay

step-start = red must drop into the hole within 10 tilts, and blue must not
turn-tilt = Tilt { $number } of { $total }
step-roll = { $way ->
        [0] left
        [1] right
        [2] up
       *[3] down
    }, so red { $red ->
        [0] cannot move
        [one] rolls 1 cell
       *[other] rolls { $red } cells
    } and blue { $blue ->
        [0] cannot move
        [one] rolls 1 cell
       *[other] rolls { $blue } cells
    }
step-rest = each has stopped at a wall or at the other marble
step-win = red has dropped in, and blue has not
step-lose = blue has dropped in, which loses whatever red has done
step-end = { $outcome }
won = a win in { $count } { $count ->
        [one] tilt
       *[other] tilts
    } ({ $moves })
not-won = these tilts do not win
won-too-late = the shortest win takes { $count } tilts, which is more than 10, so the answer is -1
never-won = no 10 tilts drop red in without blue, so the answer is -1
key-rolls = rolls
key-wall = wall
key-hole = hole
key-red = red
key-blue = blue

## Shapes

shape-noise = walls and pieces at random
shape-winding = a win that takes 2 to 10 tilts
shape-near-limit = a win that takes 9 to 12 tilts, where there is room
shape-many-positions = the marbles can reach many positions

## Mistakes

mistake-nine-tilts = The search stops after 9 tilts, but a win on the 10th counts.
mistake-eleven-tilts = The search allows an 11th tilt, but the answer is -1 if 10 are not enough.
mistake-no-limit = The search has no limit, but the answer is -1 if 10 tilts are not enough.
mistake-remembers-red-alone = A position counts as visited by where red is alone. With blue elsewhere, it is another position.
mistake-skips-blue-only-tilt = A tilt in which red cannot move is skipped, but it may be needed to move blue.
mistake-needs-both-to-move = A tilt is skipped unless both marbles move, but one is enough.
mistake-ends-when-blue-drops = The whole search ends when blue drops in, but only that one tilt is ruled out.
mistake-blue-follows-red = A tilt counts as a win though blue drops in too. The marbles roll on until both have stopped, and a marble in the hole blocks nothing.
mistake-wrong-marble-in-front = When the marbles roll up against each other, the wrong one ends in front, in some direction or in all. They cannot pass each other.
mistake-marbles-share-a-cell = Both marbles can stop on one cell, but the one behind stops a cell earlier.
