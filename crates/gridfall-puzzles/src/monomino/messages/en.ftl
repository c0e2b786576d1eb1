title-monomino = Monominodomino 2
title-monomino-hard = Monominodomino

## The replay

step-start = the green well is below the table, and the blue one to its right; a domino is drawn as <> or as ^ above v
turn-block = Block { $number } of { $total }
step-put = { $width ->
        [2] a flat domino
       *[1] { $height ->
            [2] an upright domino
           *[1] a single tile
        }
    } is put on the table at row { $row }, column { $column } (x = { $x }, y = { $y })
step-land = { $well ->
        [0] one copy slides down the green well
       *[1] the other slides right, along the blue well,
    } until it is stopped
step-full = { $lines ->
        [one] a full line
       *[other] { $lines } full lines
    } of the { $well ->
        [0] green
       *[1] blue
    } well { $lines ->
        [one] goes for 1 point
       *[other] go at once, for 1 point each
    }, which makes { $score }
step-move = the lines nearer the table move along, and keep their gaps
step-slide = { $farthest ->
        [0] no block can slide on
       *[other] each block slides on by itself, and a domino stays whole
    }
step-pale = { $lines ->
        [one] a pale line holds a tile, so the farthest line
       *[other] both pale lines hold a tile, so the 2 farthest lines
    } of the { $well ->
        [0] green
       *[1] blue
    } well { $lines ->
        [one] goes
       *[other] go
    } for no score
step-end = the score is { $score }, and the wells hold { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    }
key-table = table
key-pale = pale line
key-single = single tile
key-moved = changed
key-going = goes

## Shapes

shape-uniform = every block is as likely as any other of its kind
shape-noise = blocks that keep to a few kinds, rows or columns
shape-open-lane = the wells fill evenly but for one lane, and then several lines go
shape-opening = a shortest way to one of the things that can happen in a well, and then any blocks
shape-repeated = a few blocks, over and over

## Mistakes

mistake-other-problem = What is left after a full line moves by the rule of the other problem. In `monomino` (20061) whole lines move along; in `monomino-hard` (19235) each block slides on by itself.
mistake-one-line-lost = Only one line is pushed out when both pale lines hold a tile, but two are.
mistake-pale-first = The pale lines are handled before the full ones, but they count only once no line is full.
mistake-lost-lines-score = The lines that the pale ones push out are scored, but only full lines are.
mistake-pale-left-behind = Tiles in the pale lines do not move along with the rest of their well.
mistake-skips-moved-line = After a full line is removed, the line that has moved into its place is not looked at. It may be full too.
mistake-splits-domino = The tiles of a domino that lies across the well slide apart, but it stops as a whole when either is stopped.
mistake-joins-neighbours = Two tiles that lie side by side are taken for a domino, but blocks never join.
mistake-slides-between-lines = Blocks slide as soon as one full line has gone, but all the full lines go at once, before anything moves.
mistake-one-wave = Full lines are looked for only once, but the blocks that slide can fill more.
