## What was expected, and what was found

read-expected = expected { $expected }, found { $found }
read-in-case = case { $case }: { $what }
read-unmet = the input breaks the rule `{ $name }` here
read-tile-sum = the tiles add up to more than { $most }
read-end = the end of the input
read-line-end = the end of the line
read-line-end-after = the end of the line after `{ $name }`
read-list-end = the end of the list
read-board-end = the end of the board after { $rows } rows
read-input-start = the first line of the input
read-second-input = the start of a second input
read-header = a line of sizes
read-text = text
read-digit-or-space = a digit or a space
read-name = `{ $name }`
read-item = `{ $name }` ({ $item } of { $items })
read-length-of = the length of { $name }
read-list-of = a list of { $count }
read-range = { $low } to { $high }{ $step ->
        [1] {""}
       *[other] {" "}in steps of { $step }
    }
read-range-for = { $range } for { $name }
read-one-of = one of `{ $alphabet }`
read-row = row { $row } of { $rows }
read-in-row = { $what } in { $row }
read-cells = { $count } { $count ->
        [1] cell
       *[other] cells
    }
read-size = { $rows } { $rows ->
        [1] row
       *[other] rows
    } of { $columns }

## Hints on one token

read-signed = numbers here are whole and have no sign
read-plus = write the number without its `+`
read-from-one = `{ $name }` counts from 1
read-full-width = these are full-width digits; type them again in half-width mode
read-punctuation = write bare numbers, with spaces or commas between them
read-ellipsis = an editor has joined three dots into one
read-not-utf8 = if this is text, save it as UTF-8
read-comment = a comment starts with `//`
read-hidden-split = an invisible character splits this number; type it again

## Hints on lines

read-own-line = `{ $name }` stands on a line of its own; is it missing?
read-short-list = the list seems to be shorter than its count says
read-taken-for-title = line { $line }, { $text }, was taken for a title
read-word-in-header = a line with a word in it is a title, not a header
read-no-header = a board seems to start here, with no line of sizes above it
read-no-sizes = this board has no line of sizes above it
read-line-numbers = line numbers seem to have been copied with the input; delete them

## Hints on a board

read-unspaced = put a space between the cells of a row
read-mixed-spacing = put a space between all the cells of a row, or between none
read-swapped = width and height look swapped: `{ $height }` counts the rows, and `{ $width }` the columns
read-other-size = the board has { $drawn }, but should have { $stated }
read-all-rows = all { $rows } rows are written, empty ones too
read-another-row = this looks like one more row, but the board should have { $rows }

## Hints on cases

read-case-count-missing = the case count is missing; for one case, put a line `1` above this one
read-fewer-cases = the case count is { $count }, but the input has { $found }
read-next-case = the next case seems to start here, before this one is whole
read-another-case = another case follows, but the case count is { $count }

## Notes

read-title = passed over a title of { $count } { $count ->
        [1] line
       *[other] lines
    }, { $text }
read-extra-numbers = passed over { $count } { $count ->
        [1] number
       *[other] numbers
    } too many, as the list should have { $length }
read-leftover = passed over everything from here on, after the end of the input
read-leftover-and-guess = { read-leftover }; { $guess }
read-inputs = the text holds { $count } inputs, and the next begins on line { $line }
read-inputs-at-least = the text holds at least { $count } inputs, and the next begins on line { $line }
