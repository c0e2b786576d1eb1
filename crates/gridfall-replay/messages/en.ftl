key = Key: { $legend }
line-user = Your moves
line-best = A best play
line-best-found = The best play found

## The viewer

viewer-playing = frame { $frame }/{ $frames }  playing
viewer-paused = frame { $frame }/{ $frames }  paused{" "}
key-quit = quit
key-play = play
key-pause = pause
key-step = step
key-other-line = yours/best
key-whole-move = whole move
key-scroll = scroll
key-jump = jump

## Pages

page-no-script = This page needs JavaScript, and Chrome or Edge 123, Firefox 121, Safari 17.5 or a later browser.
page-index = All programs
page-play = Play
page-pause = Pause
page-back = Step back
page-forward = Step forward
page-frame = Frame
page-zoom = Zoom
page-theme = Switch between light and dark
page-player = Replay
page-board = A board of { $row } by { $column }
page-cell = row { $row }, column { $column }
page-empty = empty
page-differs = differs
page-difference = Difference { $number } of { $count }
page-previous-difference = Previous difference
page-next-difference = Next difference
page-right-play = Right play
page-printed = Your program
page-expected = Expected
page-input = Input
page-copy = Copy
page-copied = Copied
page-copy-failed = Selected: press Ctrl+C
page-errors = Standard error
page-notes = Notes
page-case = Case { $number }
page-cut-short = Only the start of the output is shown.
page-nothing = (nothing)
page-hint-step = step
page-hint-move = whole move
page-hint-jump = jump
page-hint-pan = pan
page-hint-cell = The arrow keys choose a cell, and Enter clicks it
page-differences = Cells that differ: { $count }
page-conduct = The program { $conduct }.
page-likely-mistake = Likely mistake ({ $name }):
page-to-change = To change:
page-stopped = (stopped)
