## The page

playground = playground
other-locale = 한국어
theme = Light or dark
tab-check = Check a program
tab-try = Try an input
headline = It passes the samples. Is it right?
promise = Paste your solution. Get a tiny input that breaks it, the likely cause and a replay. Your code stays on your machine.
puzzle = Puzzle
rules-of = { $title }: the rules
licences = Licences of the software on this site
earlier = Earlier versions
earlier-version = { $when }, { $lines } { $lines ->
        [one] line
       *[other] lines
    }
trouble = The playground could not go on. Check the connection and try again. If this stays, it is a bug in gridfall.
unsaved = This browser will not store your work, so a reload would lose it.
link-broken = This link is damaged or cut short. Ask for it again.
link-too-new = This link comes from a newer playground than this one.
link-unknown-puzzle = This link is for a puzzle that this playground does not have.

## Checking a program

language = Language
source = Source code
open-file = Open a file
paste-here = Paste your solution, or drop its file here.
keys = Ctrl+Enter checks. Esc and then Tab leaves the editor.
start = Check
stop = Stop
downloading = downloading the runtime: { $done } of { $total } MB
starting = starting the runtime
stopped = Stopped. There is no verdict.
explore = Edit or share this input
bring = Bring over the last source ({ $name })
stale = Edited since this result, which no longer counts. Check again.
failures = Counterexamples so far, as of the last check
failure-fails = Fails
failure-fixed = Fixed
failure-untried = No answer in time
compile-error = Compile error
not-opened = Not opened
not-a-source = { $file } is not a source in Python, C, C++, JavaScript or Java of at most 1 MB.
refused = REFUSED
to-change = To change: { $text }
right-but-refused = Every answer was right, but the judge would not take the source as it is.
module-lacking = { $file } needs the module `{ $module }`, which { $site } does not have. It was not run. Use only the standard library.
no-verdict = No verdict
stack-too-small = The program passed { $passed } tests, and then overflowed the browser's stack on the large input below. A judge has a far larger stack, so the program may well be right. The `gridfall` command can tell.
compiler-lacks = The program uses something that the browser's compiler lacks, such as exceptions or an extension of GCC. The judge may well accept it. The `gridfall` command can tell.
fixed-set-passed = Before that search, it passed all { $passed } tests of the fixed set, the same that `gridfall judge` runs.
slow-here = The slowest test took { $took } s here, and the judge's time limit is { $limit } s. That is only a warning: a browser is not the judge, and some tests are harsher than its own.
headers-added = It compiled here only with more standard headers than it includes. The judge's compiler may need them too.
short-long = `long` has 32 bits here and may have 64 on the judge, so a large value may overflow only here. `long long` has 64 everywhere.
name-clashes = The name `{ $name }` clashes with one in the standard library here, and may on the judge. Another name is safer.
compiled-as = It does not compile as { $guessed }, so it was compiled as { $language }. Submit it as that.
cause-out-of-time = The time to look for the cause ran out. Check again when this machine is less busy, or use the `gridfall` command.
runtime-lacks = The program uses `{ $name }`, which the language has outside a browser and the playground does not. The judge may well accept it. The `gridfall` command can tell.

## Java

java-why = Java cannot run in a browser. Run some tests on your own machine, and have them marked here.
java-download = Download RunAll.java
java-run = Put it beside { $source }, or in the same project. It needs a JDK. Run it from your IDE, or with:
java-paste = It writes gridfall-outputs.txt. Open that file, or paste all of it here:
java-mark = Mark the outputs
java-install = The gridfall command tries far more inputs, shrinks a failure and names its cause. Install its wheel with pip (see docs/install.md), or with Rust, in a clone:
outputs-unknown = This is not what RunAll writes. Paste all of gridfall-outputs.txt.
outputs-cut = Part of gridfall-outputs.txt is missing. Paste all of it.
outputs-of-other = These outputs are for another puzzle, or for an older RunAll.java. Choose that puzzle, or download it again.
outputs-right = Every output is right
outputs-sample = These { $count } inputs are only a sample of the fixed set, so this is no proof that the program is right. Times were not judged.

## Trying an input

input = Input
answer = Answer
case = Case
size = Size
size-small = Small
size-medium = Medium
size-largest = Largest
generate = Generate
copy-link = Copy link
link-copied = Copied
link-in-address = It is in the address bar
brush = Click a cell to make it
empty-cell = empty
own-moves = Your own moves: { $made } of { $most }
take-back = Take back
undo = Undo
redo = Redo
example = Example
borrowed = This input is kept in the address, with your edits. Your own input is untouched.
own-input = Back to my input
not-an-input = { $file } is over 4 MB.
searching = Working out the answer…
too-large-to-draw = This board is too large to draw here.
