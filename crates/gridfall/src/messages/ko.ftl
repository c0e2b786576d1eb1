error = 오류
note = 참고
help = 도움말
as-it-is = { $words }
cannot-print = 표준 출력에 쓸 수 없습니다: { $cause }
cannot-write = { $path } 파일을 쓸 수 없습니다: { $cause }
cannot-catch = Ctrl-C 신호를 받을 수 없습니다: { $cause }

## Input

standard-input = 표준 입력
type-input = 입력을 치거나 붙여 넣은 뒤 Ctrl-D 키를 누르세요
type-input-windows = 입력을 치거나 붙여 넣은 뒤 Ctrl-Z, Enter 키를 차례로 누르세요
cannot-read = 읽을 수 없습니다({ $name }): { $cause }
input-line = { $name }, { $line }번째 줄: { $what }
input-column = { $name }, { $line }번째 줄 { $column }번째 글자: { $what }
input-too-large = 입력 크기 제한({ $gib } GiB)보다 큽니다
input-binary = 바이너리 파일이거나 BOM이 없는 UTF-16입니다. 텍스트 파일이라면 UTF-8로 다시 저장하세요
input-row-count = 행이 너무 많습니다
input-no-such-file = 그런 파일이 없습니다
input-is-folder = 파일이 아니라 폴더입니다
input-no-memory = 메모리가 부족합니다
input-empty = 입력이 비어 있습니다
input-ends-early = 입력이 중간에 끝납니다
input-number-count = 이 줄에 있는 수의 개수가 맞지 않습니다
input-not-a-number = 수가 아닙니다
input-out-of-range = 범위를 벗어난 수입니다
input-past-limit = gridfall 한도를 넘는 수입니다
input-row-length = 행의 길이가 맞지 않습니다
input-unknown-cell = 이 자리에 올 수 없는 값입니다
input-for-other-puzzle = `{ $puzzle }`의 입력으로 보입니다
size-not-drawn = 이 크기에서는 { $judge }의 약속을 지키는 입력을 찾지 못했습니다
input-unreadable = 읽을 수 없는 입력입니다

## rules

rules-hint = `gridfall rules 이름` 명령으로 문제를 볼 수 있습니다. 문제 번호도 됩니다.
rules-names = 이름: { $names }
rules-resources = 시간 제한 { $c }초(Java { $java }초, Python { $python }초), 메모리 제한 { $memory } MB

## solve

budget-needs-fast = --budget 옵션은 fast 엔진에서만 쓸 수 있습니다. reference 엔진은 중간에 멈추지 못합니다
no-effect = { $option } 옵션은 { $judge } 문제에서 아무 효과가 없습니다
broken-promise = 채점 데이터에 나올 수 없는 입력입니다: { $what }. `gridfall check { $judge }` 명령으로 확인하세요
both = { $first }. 또 { $second }
interrupted = 중단됨
out-of-time = 시간이 다 됨
unproved = { $cause }: { $case }번 테스트 케이스의 답은 최적이 아닐 수 있습니다
unproved-several = { $cause }: { $case }번 외 { $more }개 테스트 케이스의 답은 최적이 아닐 수 있습니다

## check

legal = 올바른 입력: { $judge } 문제의 채점 데이터에 나올 수 있습니다
not-legal = 조건에 어긋난 입력: { $judge } 문제의 채점 데이터에 나올 수 없습니다
more-faults = 그 밖에 { $count }건
untidy = 형식이 깔끔하지 않습니다({ $what }). 여기서는 읽을 수 있지만 다른 프로그램은 못 읽을 수 있습니다

## gen

range = { $low }~{ $high }
option-past-limit = { $judge } 문제의 { $option } 값은 { $allowed } 범위여야 합니다(입력: { $asked })
no-such-size = { $judge } 문제에는 그 너비와 높이를 함께 만족하는 판이 없습니다
shape-needs-size = { $name } 모양에 필요한 크기: 너비 { $width }, 높이 { $height }, 횟수 { $moves }
no-such-shape = { $judge } 문제에는 { $name } 모양이 없습니다. 있는 모양: { $names }
set-in-the-way = { $path } 파일이 이미 있어서 아무것도 쓰지 않았습니다. 덮어쓰려면 --force 옵션을 주세요
cannot-make-folder = { $path } 폴더를 만들 수 없습니다: { $cause }
wrote-set = { $inputs }, .{ $extension } 파일을 만들었습니다(--count { $count } --seed { $seed })
seed-repeats = --seed { $seed } 옵션을 주면 같은 입력이 다시 나옵니다

## replay, and pages

replay-title = { $name }, { $case }번 케이스
replay-first-case = 테스트 케이스 { $cases }개 중 첫 번째입니다. 다른 케이스는 --case 옵션으로 고르세요
replay-searching = 최선의 수순을 찾는 중입니다 (최대 { $seconds }초)
replay-search-stopped = { $seconds }초 만에 탐색을 멈췄습니다. 더 나은 방법이 있을 수 있습니다
replay-no-terminal = 터미널을 쓸 수 없습니다: { $cause }. 뒤에 `| more` 명령을 붙이면 장면을 텍스트로 출력합니다
page-in-the-way = { $path }: gridfall 페이지가 아닌 파일이 있어 그대로 두었습니다. 덮어쓰려면 --force 옵션을 쓰세요
page-edited = { $path }: gridfall이 만든 뒤에 수정된 파일이라 그대로 두었습니다. 다른 곳으로 옮기거나 --force 옵션을 쓰세요
cannot-write-page = 페이지를 쓸 수 없습니다 ({ $path }): { $cause }
page-no-folder = 그런 폴더가 없습니다
wrote-page = 저장했습니다: { $path }

## stress, judge

building = 컴파일하는 중
broken-tool = 이 컴퓨터의 컴파일러가 빈 프로그램도 컴파일하지 못해서 채점하지 않았습니다: { $cause }
engines-disagree = gridfall의 버그입니다. 다음 입력에서 빠른 풀이와 기준 풀이의 답이 다릅니다.{ "\u000A" }{ $input }
needs-folder = { $option } 옵션에는 폴더를 지정해야 합니다. 폴더가 아닙니다: { $path }
two-on-stdout = --json 옵션과 --html - 옵션은 표준 출력을 함께 쓸 수 없습니다
no-page = 반례가 없어서 페이지를 만들지 않았습니다
saved-as = 저장했습니다: { $path }
cannot-use = 사용할 수 없습니다: { $path } ({ $cause })
no-saved = { $folder } 폴더에 .in 파일이 없습니다.
files = { $first }{ $more ->
        [0] { "" }
       *[other] { " " }외 { $more }개
    }
saved-illegal = { $judge } 문제의 조건에 맞지 않아 건너뛰었습니다: { $files }. 이유는 `gridfall check { $judge }` 명령이 알려 줍니다.
saved-wrong-answer = 정답과 다른 답 파일이 있습니다: { $files }. 프로그램은 `gridfall solve { $judge }` 명령이 출력하는 정답과 비교했습니다.
no-sources = { $folder } 안에 gridfall이 아는 언어로 쓴 { $judge } 문제의 소스 파일이 없습니다
no-known-puzzle = { $folder } 안에 경로로 문제를 알 수 있는 소스가 없습니다. `gridfall judge 문제 경로` 순서로 문제를 적으세요(문제 목록: `gridfall rules`)
no-path = { $name } 뒤에 소스 파일이나 폴더를 적으세요
neither-puzzle-nor-path = 그런 파일, 폴더, 문제가 없습니다: { $name }. 문제 목록은 `gridfall rules` 명령으로 볼 수 있습니다
skipped = 건너뜀({ $name }): { $reason }.
skipped-language = .{ $extension } 파일은 빌드할 수 없습니다. 다른 언어는 `gridfall stress 문제 -- 명령` 형식으로 검사할 수 있습니다
skipped-notebook = 노트북 파일입니다. .py 파일로 내보내세요
skipped-text = 이름으로 언어를 알 수 없습니다. 프로그램이라면 .py, .java, .cpp 같은 확장자로 저장하세요
skipped-no-main = main 메서드가 없고, 이 파일을 쓰는 프로그램도 없습니다
skipped-not-a-file = 일반 파일이 아니라 파이프, 소켓 또는 장치입니다
skipped-folder = 폴더로 가는 링크이거나 읽을 수 없는 폴더입니다
left-out = 경로로 보아 다른 문제이거나 문제를 알 수 없는 파일 { $count }개는 채점하지 않았습니다.
table-in-the-way = 수정되었거나 gridfall이 만든 표가 아니어서 그대로 두었습니다: { $path }. 덮어쓰려면 --force 옵션을 붙이세요
column-source = 소스
column-verdict = 결과
column-tests = 통과한 테스트
column-time = 시간
column-memory = 메모리
column-puzzle = 문제
table-title = 채점 결과
table-method = 모든 프로그램이 같은 테스트를 같은 순서로, 처음 실패할 때까지 받습니다. 시간과 메모리는 통과한 테스트 중 가장 큰 값입니다.
