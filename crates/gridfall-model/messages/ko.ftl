# The Korean, model-written, for each `phrase!` in src/. The English stands at the phrase.
# A particle changes with the sound before it, so none follows an argument or a quoted token.
# The tests take a message to be one line.

## Counts

read-balls = 구슬 { $count }개
read-cases = 테스트 케이스 { $count }개
read-cells = { $count }칸
read-columns = 열 { $count }개
read-heights = 높이 { $count }개
read-lines = { $count }줄
read-numbers = 수 { $count }개
read-rows = 행 { $count }개
read-throws = 막대 { $count }개

## Every puzzle

read-expected = 필요: { $expected }, 실제: { $found }
read-end = 입력의 끝
read-text = 텍스트
read-byte = 바이트 { $byte }
read-at-least = { $least } 이상
read-at-most = { $most } 이하
read-numbers-for = { $name } 자리에 { $numbers }
read-row = { $height }행 중 { $row }번째 행
read-in-row = { $row } 안에 { $what }
read-signed = 여기에는 부호 없는 정수만 쓸 수 있습니다
read-full-width = 전각 숫자입니다. 반각으로 바꿔서 다시 입력하세요
read-punctuation = 다른 기호 없이 수만 쓰고, 공백이나 쉼표로 구분하세요
read-ellipsis = 편집기가 점 세 개를 말줄임표 하나로 바꿨습니다
read-other-puzzle = `{ $puzzle }` 문제의 입력으로 보입니다
read-title = 제목으로 보이는 { $lines } 분량을 건너뛰었습니다: { $text }
read-taken-for-title = { $line }번째 줄은 제목으로 보고 건너뛰었습니다: { $text }
read-word-in-header = 글자가 섞인 줄은 입력의 첫 줄이 아니라 제목으로 봅니다
read-after-rows = 마지막 행 뒤의 내용은 여기부터 모두 건너뛰었습니다
read-two-hints = { $hint } ({ $title })
read-note-and-guess = { $note }. { $guess }

## Square boards

read-board-without-header = 보드가 여기서 시작하는 것 같은데, 그 위에 있어야 할 줄({ $header })이 없습니다
read-board-shape = 적힌 크기(N = { $side })와 실제 보드의 크기({ $drawn }×{ $drawn })가 다릅니다
read-unspaced = 칸과 칸 사이를 띄어 쓰세요
read-another-board-row = 적힌 크기(N = { $side })보다 행이 더 있는 것 같습니다

## Mineral

read-cave-header = 동굴의 크기 `R C`
read-cave-cell = `.` 또는 `x`
read-cave-without-header = 동굴이 여기서 시작하는데, 그 위에 `R C` 줄이 없습니다
read-cave-swapped = 가로와 세로가 바뀐 것 같습니다. 행의 수가 먼저이므로 이렇게 쓰세요: `{ $width } { $height }`
read-cave-shape = 첫 줄의 크기(`{ $height } { $width }`)와 실제 동굴의 크기({ $rows }, 한 행에 { $cells })가 다릅니다
read-cave-taller = 동굴의 행이 첫 줄에 적힌 것({ $rows })보다 많습니다
read-throw-count = 막대를 던진 횟수 `N`
read-throw-count-missing = 던진 횟수 `N` 값은 높이들 위에 따로 한 줄로 씁니다. 빠지지 않았나요?
read-height = 높이 { $count }개 중 { $number }번째
read-height-range = { $name } 자리에 1 이상 { $height } 이하의 수
read-height-zero = 높이는 1부터 셉니다. 맨 아래 행의 높이가 1입니다
read-fewer-heights = 높이의 개수가 N보다 적습니다
read-second-game = 두 번째 입력의 첫 줄
read-end-of-heights = 높이 목록의 끝
read-comment = 주석은 `//` 기호로 시작합니다
read-digit-or-space = 숫자 또는 공백
read-hidden-split = 보이지 않는 문자가 이 수를 둘로 나누고 있습니다. 지우고 다시 입력하세요
read-extra-heights = 던진 횟수(N = { $count })를 넘는 부분은 건너뛰었습니다: { $heights }
read-after-heights = 마지막 높이 뒤의 내용은 여기부터 모두 건너뛰었습니다

## Bricks

read-case-count = 테스트 케이스의 수 `T`
read-case-count-missing = 테스트 케이스의 수가 빠졌습니다. 케이스가 하나라면 이 줄 위에 `1` 한 줄을 넣으세요
read-case-header = { $number }번 테스트 케이스의 `N W H`
read-row-in-case = { $case }번 테스트 케이스의 { $row }
read-wall-cell = 0부터 9까지의 숫자 하나
read-mixed-spacing = 한 행의 칸은 모두 띄어 쓰거나 모두 붙여 쓰세요
read-fewer-cases = 첫 줄에 적힌 수(T = { $count })와 실제 입력({ $cases })이 다릅니다
read-wall-taller = { $number }번 테스트 케이스의 행이 적힌 것({ $rows })보다 많은 것 같습니다
read-wall-shorter = 행이 모자란 채로({ $rows }) 여기서 다음 테스트 케이스가 시작하는 것 같습니다
read-wall-swapped = 가로와 세로가 바뀐 것 같습니다. 가로가 먼저이므로 이렇게 쓰세요: `{ $header }`
read-after-cases = 마지막 테스트 케이스 뒤의 내용은 여기부터 모두 건너뛰었습니다
read-another-case = 첫 줄에 적힌 수(T = { $count })보다 테스트 케이스가 더 있습니다
read-another-wall-row = 적힌 높이(H = { $height })보다 행이 더 있는 것 같습니다

## 2048

read-tiles-header = 보드의 크기 `N`
read-tile = 0 또는 2의 거듭제곱(2, 4, 8, …)
read-tile-sum = 합이 { $most } 이하인 블록들

## Puyo

read-field-cell = `.`, `R`, `G`, `B`, `P`, `Y` 중 하나
read-field-size = 필드 위에 크기를 적는 줄은 없습니다
read-field-height = 빈 행까지 12행을 모두 써야 합니다
read-field-end = 필드의 끝(12행까지)

## Shark

read-shark-header = 격자의 크기와 색상의 개수 `N M`
read-colours = 색상 { $count }개
read-colour-limit = { $most } 이하의 색상 번호
read-block = -1, 0 또는 1 이상의 색상 번호
