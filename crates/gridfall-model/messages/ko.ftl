# Model-written. A particle changes with the sound before it, so none follows an argument or a
# quoted token.

## What was expected, and what was found

read-expected = 필요: { $expected }, 실제: { $found }
read-in-case = { $case }번 테스트 케이스: { $what }
read-unmet = 입력이 여기서 `{ $name }` 규칙을 어깁니다
read-tile-sum = 블록의 합이 한도({ $most })를 넘습니다
read-end = 입력의 끝
read-line-end = 줄의 끝
read-line-end-after = `{ $name }` 뒤에서 줄의 끝
read-list-end = 목록의 끝
read-board-end = 보드의 끝({ $rows }행까지)
read-input-start = 입력의 첫 줄
read-second-input = 두 번째 입력의 첫 줄
read-header = 크기를 적은 줄
read-text = 텍스트
read-digit-or-space = 숫자 또는 공백
read-name = `{ $name }` 값
read-item = { $items }개 중 { $item }번째 `{ $name }` 값
read-length-of = { $name } 길이
read-list-of = { $count }개짜리 목록
read-range = { $low } 이상 { $high } 이하의 수{ $step ->
        [1] {""}
       *[other] ({ $step } 간격)
    }
read-range-for = { $name } 자리에 { $range }
read-one-of = `{ $alphabet }` 중 한 글자
read-row = { $rows }행 중 { $row }번째 행
read-in-row = { $row } 안에 { $what }
read-cells = { $count }칸
read-size = { $rows }행, 한 행에 { $columns }칸

## Hints on one token

read-signed = 여기에는 부호 없는 정수만 쓸 수 있습니다
read-plus = `+` 기호 없이 수만 쓰세요
read-from-one = `{ $name }` 값은 1부터 셉니다
read-full-width = 전각 숫자입니다. 반각으로 바꿔서 다시 입력하세요
read-punctuation = 다른 기호 없이 수만 쓰고, 공백이나 쉼표로 구분하세요
read-ellipsis = 편집기가 점 세 개를 말줄임표 하나로 바꿨습니다
read-not-utf8 = 텍스트 파일이라면 UTF-8로 다시 저장하세요
read-comment = 주석은 `//` 기호로 시작합니다
read-hidden-split = 보이지 않는 문자가 이 수를 둘로 나누고 있습니다. 지우고 다시 입력하세요

## Hints on lines

read-own-line = `{ $name }` 값은 따로 한 줄로 씁니다. 빠지지 않았나요?
read-short-list = 목록이 적힌 개수보다 짧은 것 같습니다
read-taken-for-title = { $line }번째 줄은 제목으로 보고 건너뛰었습니다: { $text }
read-word-in-header = 글자가 섞인 줄은 입력의 첫 줄이 아니라 제목으로 봅니다
read-no-header = 보드가 여기서 시작하는 것 같은데, 그 위에 크기를 적은 줄이 없습니다
read-no-sizes = 이 보드 위에는 크기를 적는 줄이 없습니다
read-line-numbers = 줄 번호가 입력과 함께 복사된 것 같습니다. 줄 번호를 지우세요

## Hints on a board

read-unspaced = 칸과 칸 사이를 띄어 쓰세요
read-mixed-spacing = 한 행의 칸은 모두 띄어 쓰거나 모두 붙여 쓰세요
read-swapped = 가로와 세로가 바뀐 것 같습니다. `{ $height }` 값이 행의 수, `{ $width }` 값이 열의 수입니다
read-other-size = 실제 보드의 크기({ $drawn })가 필요한 크기({ $stated })와 다릅니다
read-all-rows = 빈 행까지 { $rows }행을 모두 써야 합니다
read-another-row = 보드는 { $rows }행이어야 하는데, 행이 더 있는 것 같습니다

## Hints on cases

read-case-count-missing = 테스트 케이스의 수가 빠졌습니다. 케이스가 하나라면 이 줄 위에 `1` 한 줄을 넣으세요
read-fewer-cases = 첫 줄에 적힌 테스트 케이스의 수는 { $count }개인데, 실제로는 { $found }개입니다
read-next-case = 이 테스트 케이스가 끝나기 전에 여기서 다음 케이스가 시작하는 것 같습니다
read-another-case = 첫 줄에 적힌 수(T = { $count })보다 테스트 케이스가 더 있습니다

## Notes

read-title = 제목으로 보이는 { $count }줄 분량을 건너뛰었습니다: { $text }
read-extra-numbers = 목록의 길이({ $length }개)를 넘는 수 { $count }개를 건너뛰었습니다
read-leftover = 입력이 끝난 뒤의 내용은 여기부터 모두 건너뛰었습니다
read-leftover-and-guess = { read-leftover }. { $guess }
read-inputs = 입력이 모두 { $count }개 있고, 다음 입력은 { $line }번째 줄에서 시작합니다
read-inputs-at-least = 입력이 { $count }개 이상 있고, 다음 입력은 { $line }번째 줄에서 시작합니다
