past-limit = { $subject } has { $found }, but the judge gives { $min } to { $max }
the-input = the input
one-case = case { $number }
rows = { $count } { $count ->
        [one] row
       *[other] rows
    }
columns = { $count } { $count ->
        [one] column
       *[other] columns
    }
cases = { $count } { $count ->
        [one] case
       *[other] cases
    }
cropped = (a part of the board: columns { $first } to { $last })

## What makes a text untidy

no-final-newline = no final newline
byte-order-mark = a byte-order mark
utf-16 = UTF-16
comment = a comment
blank-line = a blank line
line-ends = Windows or old Mac line ends
extra-line-break = an extra line break
trailing-space = a trailing space
comma = a comma
capital-x = a capital X
lower-case = a lower-case letter
other-form = another form than the judge's
other-spacing = other spacing than the judge's
