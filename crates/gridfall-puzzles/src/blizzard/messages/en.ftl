title-blizzard = Wizard Shark and Blizzard

## Legality

fault-bead-in-centre = the centre holds a bead
fault-gap = the spiral has an empty cell before a bead
fault-long-run = the spiral starts with a run of 4 or more beads

## The replay

step-start = the spiral starts left of the centre and winds anticlockwise; { $beads ->
        [0] it has no beads
       *[other] its runs are { $line }
    }
turn-cast = Cast { $number } of { $total }
step-strike = it strikes { $distance } { $distance ->
        [one] cell
       *[other] cells
    } { $way ->
        [0] left of
        [1] right of
        [2] above
       *[3] below
    } the centre, { $beads ->
        [0] where there is no bead
        [one] and 1 bead goes for no score
       *[other] and { $beads } beads go for no score
    }
step-close = { $beads ->
        [0] no bead is left
       *[other] the beads close up along the spiral: { $line }
    }
step-burst = { $runs ->
        [one] a run of { $beads } bursts
       *[other] { $runs } runs of 4 or more burst at once
    }; each bead scores its kind, which adds { $points } and makes { $score }
step-regroup = { $beads ->
        [0] there is no run to replace
       *[other] each run becomes its length and its kind (111 becomes 3 1), as far as there is room: { $line }
    }
key-going = goes
key-centre = centre

## Shapes

shape-noise = random beads and casts
shape-runs = runs of one to three beads, often up to the end of the spiral
shape-chains = the first cast starts several chains, which may meet
shape-longest-chain = the first cast starts a chain through the whole line

## Mistakes

mistake-wrong-direction = A cast goes the opposite way. The directions are 1 up, 2 down, 3 left and 4 right.
mistake-three-burst = A run of 3 bursts, but it takes 4.
mistake-four-stay = A run of exactly 4 does not burst, as when its first bead is not counted.
mistake-last-run-stays = The run that ends the line never bursts, as when a run is looked at only once another kind follows it.
mistake-closes-after-each-run = The beads close up as soon as one run has burst, but all runs of 4 or more burst at once, and only then do the beads move.
mistake-one-wave = Runs burst only once in a cast, but closing up can make new ones, and those burst too.
mistake-last-run-lost = The run that ends the line is dropped when the runs are replaced by their length and kind.
mistake-last-pair-lost = The last two cells of the spiral stay empty when the runs are replaced. It has N x N - 1 cells, and all can be filled.
mistake-past-the-end = When the runs are replaced, beads are written past the end of the spiral. Those that do not fit are lost.
mistake-no-beads = The code takes for granted that there is a bead. A board can start with none, or lose them all.
