title-shark = Shark Middle School

group = { $tag }: colour { $colour }, { $blocks } blocks with { $rainbows } { $rainbows ->
        [one] rainbow
       *[other] rainbows
    }, anchor at row { $row }, column { $column }
winner = colour { $colour }, { $rainbows } { $rainbows ->
        [one] rainbow
       *[other] rainbows
    }, anchor at row { $row }, column { $column }
wins-alone = it is the only group
wins-by-size = it has the most blocks
wins-by-rainbows = it ties on blocks, and has more rainbows
wins-by-row = it ties on blocks and rainbows, and its anchor is lower
wins-by-column = all else ties, and its anchor is further right

## Legality

fault-colour-above-m = { $count } { $count ->
        [one] block has
       *[other] blocks have
    } a colour above M, the first at row { $row } from the top, column { $column }

## The replay

step-start = a board of { $side } x { $side }, with M = { $colours }
turn-round = Round { $number } of { $total }
step-choose = group A wins: { $why }
other-groups = and { $count } more { $count ->
        [one] group
       *[other] groups
    }
step-remove = A ({ $group }) scores { $blocks } x { $blocks } = { $score }
score = score { $total }
step-fall = { $blocks } { $blocks ->
        [one] block falls
       *[other] blocks fall
    }; black blocks never do
step-turn = the board turns anticlockwise: its right column becomes the top row
step-end = { $total ->
        [0] no group has 2 blocks, at least one of them coloured
       *[other] no group is left
    }; the score is { $total }
key-black = black
key-rainbow = rainbow
key-chosen = best group
key-candidate = next best
key-anchor = anchor
key-removed = removed
key-falling = falling

## Shapes

shape-noise = random blocks, in one of many mixes
shape-telling-tie = a tie whose outcome changes the score
shape-rivals = groups of equal or nearly equal size that do not touch
shape-shared-rainbows = groups of equal or nearly equal size round the same rainbows
shape-halves = two groups that tie, or all but, and each fill half of the board
shape-far-anchors = a tie between anchors at opposite ends of neighbouring rows
shape-patches = patches of one colour
shape-pairs = groups of two, for many rounds and many ties
shape-longest-game = 160 rounds, the most that are known
shape-shelves = black bars that hold blocks up
shape-shafts = long, straight groups, and long falls
shape-walled-rainbows = rainbows that no colour touches, among lone blocks
shape-giant = one group over nearly the whole board
shape-island = a small game somewhere on a black board

## Mistakes

mistake-rainbow-not-freed = A rainbow stays marked as visited after one search, but it can be in groups of several colours.
mistake-rainbows-alone-count = Rainbows with no coloured block count as a group, but a group needs one.
mistake-rainbow-ends-search = The search does not go on from a rainbow to a coloured block, as when a block is compared with its neighbour and not with the group's colour.
mistake-needs-two-coloured = A group needs two coloured blocks, but one with a rainbow is enough.
mistake-lone-block-counts = A single block counts as a group, but a group needs two.
mistake-pair-does-not-count = A group of exactly two blocks is passed over.
mistake-last-colour-skipped = Groups of colour M are never looked for.
mistake-rainbow-anchor = A rainbow can become the anchor, but the anchor is always a coloured block.
mistake-anchor-needs-both-smaller = The anchor moves only when its row and its column both allow it, but a smaller row is enough.
mistake-anchor-row-and-column-apart = The anchor is made of the smallest row and the smallest column, but its column is the smallest within that row.
mistake-anchor-is-last-block = A group's bottom right block is taken for its anchor, as when a search starts from every block and takes its start. The anchor is the topmost, then leftmost.
mistake-anchor-is-leftmost = The anchor is the leftmost block, then the topmost, but the row comes first. Moving the anchor only when neither its row nor its column grows can do the same.
mistake-no-rainbow-tie-break = Groups of one size are not compared by their rainbows.
mistake-fewest-rainbows-win = Of groups of one size, that with the fewest rainbows is taken, but the most win.
mistake-rainbows-before-size = The rainbows are compared before the size, but they only break a tie.
mistake-size-without-rainbows = Groups are compared by their coloured blocks, but rainbows count towards the size.
mistake-no-anchor-tie-break = Where size and rainbows tie, the order of the search decides. The lowest anchor should win, and then the rightmost.
mistake-no-column-tie-break = Where the anchors' rows tie too, the rightmost anchor should win, but it does not.
mistake-no-row-tie-break = The anchors' columns decide a tie, but their rows come first: the lowest wins. Asking that both the row and the column be at least as large does the same.
mistake-highest-anchor-wins = The highest anchor wins a tie, but the lowest should: that with the largest row number.
mistake-tie-breaks-not-nested = A group must be at least as good by two rules at once, but a later rule counts only where the earlier one ties.
mistake-best-rainbows-not-updated = When a larger group becomes the best, the number of rainbows stays that of the one before.
mistake-rainbows-not-scored = The score leaves out a group's rainbows.
mistake-score-in-16-bits = The score is kept in 16 bits, but it can reach 160,000.
mistake-black-blocks-fall = Black blocks fall, but they should stay where they are.
mistake-falls-through-black = Blocks fall past a black block, but it should hold them up.
mistake-rainbows-do-not-fall = Rainbows do not fall, but only black blocks stay.
mistake-falls-one-row = Blocks fall only one row, but they should fall until something stops them.
mistake-top-row-stays = Blocks in the top row never fall.
mistake-no-fall-before-turn = Blocks do not fall between the removal and the turn.
mistake-no-fall-after-turn = Blocks do not fall again after the turn.
mistake-turns-clockwise = The board turns clockwise, but its right column should become the top row.
mistake-turn-is-a-flip = The board is flipped over a diagonal, and not turned.
mistake-emptied-cells-are-rainbows = Removed blocks are set to 0, which is a rainbow. An empty cell needs a value of its own.
