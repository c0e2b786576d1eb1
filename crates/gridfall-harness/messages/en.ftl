## What a hunt is busy with

progress-judging = test { $done } of { $total }
progress-searching = { $cases } cases tried
progress-completing = { $cases } cases tried; finishing the sizes that are left
progress-confirming = confirming a suspect in a fresh process
progress-shrinking = shrinking
progress-explaining = looking for the cause

## Verdicts

verdict-accepted = accepted
verdict-passed = passed
verdict-refused = refused
verdict-wrong-answer = wrong answer
verdict-runtime-error = runtime error
verdict-time-limit = time limit
verdict-memory-limit = memory limit
verdict-output-limit = output limit
verdict-compile-error = compile error
verdict-not-judged = not judged
verdict-skipped = skipped

## Headlines

found = { $verdict } after { $cases } { $cases ->
        [one] case
       *[other] cases
    } (seed { $seed })
passed = Passed: no failure in { $cases } legal { $judge } { $cases ->
        [one] input
       *[other] inputs
    } (seed { $seed }).
incomplete = INCOMPLETE: the budget ended before these were reached: { $unreached }.
unreached-known = { $count } known hard { $count ->
        [one] case
       *[other] cases
    }
sizes-of-boards = boards of { $rows } by { $columns }
sizes-of-counts = inputs of size { $counts }
unreached-class = { $sizes }{ $tried ->
        [0] { "" }
       *[other] { " " }(only { $tried } tried)
    }
unreached-largest = the largest input
none-so-far = There was no failure in the { $cases } legal { $judge } { $cases ->
        [one] input
       *[other] inputs
    } that it had time for (seed { $seed }). Without --budget, every size is tried.
shapes = Shapes: { $shapes }.
shape-count = { $count } { $shape }
no-proof = This is no proof that the program is right. A longer search tries more.
failed-test = { $verdict } on test { $number } of { $total }
accepted = { $verdict }: all { $total } tests of { $judge } passed.
refused = { $verdict }: all { $total } tests passed, but { $site } would not take the source as it is.
cost = The slowest test took { $millis } ms of CPU time, and the largest used { $memory } MB.
not-the-real-data = These are gridfall's own tests, not the judge's. A random search (`gridfall stress { $judge }`) tries many more.

## What the program did

conduct = The program { $conduct }.
conduct-on-input = The program { $conduct } on this legal { $judge } input:
conduct-on-input-above = The program { $conduct } on the legal { $judge } input above.
conduct-silent = prints nothing
conduct-wrong = prints a wrong answer
conduct-untidy = prints the answer with white space that the judge refuses
conduct-ends = ends with { $how }
conduct-right-but-ends = prints the right answer but then ends with { $how }
conduct-out-of-time = was stopped after { $seconds } s of CPU time
conduct-unfinished = was stopped after { $seconds } s
conduct-stalled = was stopped after { $seconds } s of sleeping or waiting
conduct-out-of-memory = needs over { $limit } MB of memory
conduct-floods = was stopped for printing over { $limit } MB
conduct-forks = was stopped for starting over { $limit } child processes
exit-status = exit status { $status }
a-panic = a panic

## The parts of a report

heading-expected = expected
heading-actual = actual
heading-differences = differences (!)
heading-errors = Its standard error ends:
part-shown = (lines { $top } to { $bottom } of { $height }, columns { $left } to { $right } of { $width })
in-case = Case { $case }: { $play }
likely-mistake = Likely mistake ({ $name }): { $text }
refusal = To change: { $text }
note = Note: { $text }

## Causes that any puzzle can have

cause-spacing = The answer is right but for its spaces or line breaks.
cause-invisible = The answer is right, but a character that cannot be seen, such as a NUL or a byte-order mark, is printed with it.
cause-debug-prints = The answer is there, among other output. Remove the debug prints, or send them to standard error.
cause-debug-prints-and-no-label = The numbers are there, among other output and with `#t` missing. Remove the debug prints, and print each answer as `#t answer`.
cause-missing-cases = The answers are right, but the last cases have none. Look for a return, break or exit that leaves the loop over the cases.
cause-missing-label = The numbers are right, but `#t` is missing: each line must read `#t answer`, with t counting from 1.
cause-wrong-label = The numbers are right, but each line must read `#t answer`, with t counting from 1.
cause-state-carried-over = Each of these cases passes alone, so state is carried over from an earlier case to a later one. Reset every variable, array and queue at the start of each case.
cause-recursion-limit = The recursion goes deeper than Python's limit. If it does end, raise the limit with sys.setrecursionlimit, or keep a stack of your own.
cause-recursion-limit-is-fixed = The recursion goes deeper than Python's limit, and { $site } does not let a program raise that. If it does end, keep a stack of your own.
cause-deep-recursion = The recursion is too deep for the stack. See that it ends, or keep a stack of your own.
cause-stack-too-small = The program is right with a larger stack, but the judge gives { $limit } MB. Make large local arrays global, or recurse less deeply.
cause-exit-status = The output is right and the exit status is not. A judge takes any status but 0 for a runtime error, so end with 0.
cause-crash-after-answer = The output is right, and the program crashes after printing it. Look at what runs after the last print, and at writes outside an array.

## Notes

note-varies = The program's output varies from run to run on the same input. Look for uninitialised memory, random numbers, hash order or a race.
note-unread-input = The program left its standard input unread. The judge gives the input there.
note-white-space = The output has blank lines or spaces in front of or inside the answer. { $site } allows them only at the end of a line or of the output, so `judge` would not accept it.
note-over-time = The slowest case took { $took } s of CPU here. The judge's time limit is { $limit } s{ $cases ->
        [one] { " " }for this language
       *[other] , for all { $cases } cases together
    }.
note-near-time = The slowest test took { $took } s of CPU here, and the judge's time limit is { $limit } s. That is only a warning, since this machine is not the judge's and some tests are harsher than its own: a large test fails at { $typical } times the limit, and a harsh one at { $harsh } times.
note-time-factors = The judge's time limit is { $limit } s for this language. A small test gets that much, and at least 2 s. Since this machine is not the judge's, a large test gets { $typical } times the limit, and a harsh one { $harsh } times.
note-over-memory = One run used { $used } MB of memory here. The judge's limit is { $limit } MB.
note-over-stack = The program crashes with the judge's stack of { $limit } MB, and is right with a larger one. Make large local arrays global, or recurse less deeply.
note-memory-adds-up = The program goes over the memory limit on a file of many cases, though on none of them alone. The judge would reject that: free each case's memory.
note-size-not-reached = The largest size that was tried is { $tried }, and the judge gives up to { $most }. A mistake that needs more, such as a slow method, has not been looked for.
note-run-fresh = The program did not work in a warm process, so it had to be started fresh for each input and saw far fewer of them.
note-harder-judge = The same puzzle has a harder version, { $harder }. Try the program on that too.
note-repaired = { $count ->
        [one] The input that failed before is fixed: it passes now.
       *[other] { $count } inputs that failed before are fixed: they pass now.
    }

## Replays, and what should have happened

start = Start
end = End
no-choices = this puzzle has no moves to choose: its input fixes the whole game
no-such-case = { $cases ->
    [0] the input has no case to show
    [1] there is no case { $case }: the input has only case 1
   *[other] there is no case { $case }: the input has cases 1 to { $cases }
}
too-many-moves = { $listed } moves are listed, but the game allows only { $most }
no-such-column = `{ $typed }` is not a column: they are 1 to { $width }
no-such-move = `{ $typed }` is not a move: they are { $names }
too-large-to-draw = the game is too large to draw: { $name } is { $found }, and the limit is { $most }
key-changed = changed
plain-turn = { $name } { $number } of { $total }
plain-start = the game begins
plain-end = the answer is { $answer }
line-is-best = no play does better
line-may-be-best = the search ran out of time, so there may be a better play
best-line-is = a best play: { $play }
found-line-is = the best play that was found in time: { $play }
play-then = { $first }; { $second }
play-turn = { $heading }: { $play }.
play-goes-on = The replay shows the rest.
play-best = A best play: { $play }.
first-wrong-at = It first goes wrong here.
wrong-by = It has gone wrong by this point.

## Broken limits and promises

past-limit = { $name } is { $found }, but the judge gives { $min } to { $max }
past-limit-in-steps = { $name } is { $found }, but the judge gives { $min } to { $max } in steps of { $step }
broken-promise = the promise `{ $rule }` does not hold
cells-break-promise = { $count } { $count ->
        [one] cell breaks
       *[other] cells break
    } the promise `{ $rule }`, the first in row { $row }, column { $column }
fault-in-case = in case { $case }, { $fault }
key-at-fault = [ ] at fault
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
