error = error
note = note
help = help
as-it-is = { $words }
cannot-print = cannot write to standard output: { $cause }
cannot-write = cannot write { $path }: { $cause }
cannot-catch = cannot catch Ctrl-C: { $cause }

## Input

standard-input = standard input
type-input = type or paste the input, then press Ctrl-D
type-input-windows = type or paste the input, then press Ctrl-Z and Enter
cannot-read = cannot read { $name }: { $cause }
input-line = { $name }, line { $line }: { $what }
input-column = { $name }, line { $line }, column { $column }: { $what }
input-too-large = it is past the limit of { $gib } GiB for an input
input-binary = it is a binary file, or UTF-16 with no byte-order mark; if it is text, save it as UTF-8
input-row-count = the board has too many rows
input-no-such-file = there is no such file
input-is-folder = it is a folder, not a file
input-no-memory = it does not fit in memory
input-empty = the input is empty
input-ends-early = the game ends too early
input-number-count = the line has too few or too many numbers
input-not-a-number = this is not a number
input-out-of-range = a number is out of range
input-past-limit = a number is past gridfall's limit
input-row-length = a row has the wrong length
input-unknown-cell = this value cannot stand here
input-for-other-puzzle = this looks like an input for `{ $puzzle }`
size-not-drawn = no game of these sizes was found that keeps the promises of { $judge }
input-unreadable = this input cannot be read

## rules

rules-hint = `gridfall rules NAME` prints a puzzle. Its number does as well as its name.
rules-names = Names: { $names }
rules-resources = Limits: { $c } s (Java { $java } s, Python { $python } s), { $memory } MB

## solve

budget-needs-fast = --budget needs the fast engine: the reference cannot stop early
no-effect = { $option } has no effect on { $judge }
broken-promise = no judge gives this input: { $what }; see `gridfall check { $judge }`
both = { $first }, and { $second }
interrupted = interrupted
out-of-time = out of time
unproved = { $cause }: the answer to case { $case } is not proved best
unproved-several = { $cause }: the answers to case { $case } and { $more } more are not proved best

## check

legal = legal: the { $judge } judge could give this input
not-legal = not legal: the { $judge } judge would not give this input
more-faults = and { $count } more
untidy = untidy text ({ $what }); gridfall reads it, but a program may not

## gen

range = { $low } to { $high }
option-past-limit = { $option } is { $asked }, but the { $judge } judge gives { $allowed }
no-such-size = no board of { $judge } has both that width and that height
shape-needs-size = the shape { $name } needs a width of { $width }, a height of { $height } and { $moves } moves
no-such-shape = { $judge } has no shape { $name }; it has { $names }
set-in-the-way = { $path } exists, so nothing was written; --force overwrites it
cannot-make-folder = cannot make the folder { $path }: { $cause }
wrote-set = wrote { $inputs } and .{ $extension } for --count { $count } --seed { $seed }
seed-repeats = --seed { $seed } gives this input again

## replay, and pages

replay-title = { $name }, case { $case }
replay-first-case = this is case 1 of { $cases }; --case picks another
replay-searching = searching for a best play, for up to { $seconds }s
replay-search-stopped = the search was stopped after { $seconds }s, so there may be a better play
replay-no-terminal = cannot use the terminal: { $cause }; add `| cat` for plain frames
page-in-the-way = { $path } exists and is not a gridfall page, so it was left as it is; --force replaces it
page-edited = { $path } has been edited since gridfall wrote it, so it was left as it is; move it away, or give --force
cannot-write-page = cannot write the page to { $path }: { $cause }
page-no-folder = there is no such folder
wrote-page = wrote { $path }

## stress and judge

building = building
broken-tool = the compiler on this machine fails even on an empty program, so the source was not judged: { $cause }
engines-disagree = this is a bug in gridfall: its solver and its reference disagree on{ "\u000A" }{ $input }
needs-folder = { $option } needs a folder, and { $path } is not one
two-on-stdout = --json and --html - cannot both have standard output
no-page = there is no failure to draw, so no page was written
saved-as = saved as { $path }
cannot-use = cannot use { $path }: { $cause }
no-saved = { $folder } holds no .in file.
files = { $first }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
saved-illegal = Skipped { $files }: not legal input for { $judge }. `gridfall check { $judge }` says why.
saved-wrong-answer = { $files }: this disagrees with the right answer, which `gridfall solve { $judge }` prints. The program was held to the right one.
no-sources = { $folder } holds no source file for { $judge } in a language that gridfall knows
no-known-puzzle = { $folder } has no source whose path names a puzzle of gridfall's; name one, as in `gridfall judge PUZZLE PATH` (`gridfall rules` lists them)
no-path = give a source file or a folder after { $name }
neither-puzzle-nor-path = { $name } is not a file, a folder or a puzzle; `gridfall rules` lists the puzzles
skipped = Skipped { $name }: { $reason }.
skipped-language = gridfall cannot build .{ $extension } files; `gridfall stress PUZZLE -- COMMAND` tests a program in any language
skipped-notebook = it is a notebook; export it as a .py file
skipped-text = its name does not give its language; if it is a program, save it as .py, .java, .cpp or the like
skipped-no-main = it has no main method, and no program uses it
skipped-not-a-file = it is a pipe, a socket or a device
skipped-folder = it is a link to a folder, or a folder that cannot be read
left-out = Left out { $count ->
        [one] 1 file whose path names
       *[other] { $count } files whose paths name
    } another problem, or none.
table-in-the-way = { $path } has been edited or is not a gridfall table, so it was left as it is; --force replaces it
column-source = source
column-verdict = verdict
column-tests = tests passed
column-time = time
column-memory = memory
column-puzzle = puzzle
table-title = Results
table-method = Every program gets the same tests in the same order, up to its first failure. Time and memory are the most that one passed test took.
