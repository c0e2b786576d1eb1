## 진행 상황

progress-judging = 채점 중 ({ $done }/{ $total })
progress-searching = 케이스 { $cases }개 시도
progress-completing = 케이스 { $cases }개 시도, 남은 크기를 마저 확인하는 중
progress-confirming = 새 프로세스에서 다시 확인하는 중
progress-shrinking = 반례를 줄이는 중
progress-explaining = 원인을 찾는 중

## 채점 결과

verdict-accepted = 맞았습니다
verdict-passed = 반례 없음
verdict-refused = 규칙 위반
verdict-wrong-answer = 틀렸습니다
verdict-runtime-error = 런타임 에러
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-output-limit = 출력 초과
verdict-compile-error = 컴파일 에러
verdict-not-judged = 채점 못 함
verdict-skipped = 건너뜀

## 첫 줄

found = { $verdict }: 케이스 { $cases }개 만에 반례를 찾았습니다 (시드 { $seed })
passed = 반례 없음: 조건에 맞는 { $judge } 입력 { $cases }개를 모두 통과했습니다 (시드 { $seed }).
incomplete = 검사 미완료: 시간이 다 되어 다음은 확인하지 못했습니다: { $unreached }.
unreached-known = 알려진 까다로운 케이스 { $count }개
sizes-of-boards = { $rows }행 { $columns }열 판
sizes-of-counts = 크기가 { $counts }인 입력
unreached-class = { $sizes }{ $tried ->
        [0] { "" }
       *[other] ({ $tried }개만 시도)
    }
unreached-largest = 가장 큰 입력
none-so-far = 그때까지 넣어 본 { $judge } 입력 { $cases }개에서는 틀리지 않았습니다 (시드 { $seed }). --budget 옵션을 빼면 모든 크기를 확인합니다.
shapes = 판 모양: { $shapes }.
shape-count = { $shape } { $count }개
no-proof = 정답이라는 보장은 아닙니다. 더 오래 찾으면 더 많은 입력을 넣어 봅니다.
failed-test = { $verdict }: 테스트 { $total }개 중 { $number }번째에서 실패했습니다
accepted = { $verdict }: { $judge } 테스트 { $total }개를 모두 통과했습니다.
refused = { $verdict }: 테스트 { $total }개는 모두 통과했지만, { $site }의 채점 규칙에 어긋나는 소스입니다.
cost = 가장 오래 걸린 테스트는 CPU 시간 { $millis } ms, 가장 많이 쓴 메모리는 { $memory } MB입니다.
not-the-real-data = 실제 채점 데이터가 아니라 gridfall이 만든 테스트입니다. 무작위 탐색(`gridfall stress { $judge }`)은 훨씬 많은 입력을 넣어 봅니다.

## 프로그램이 한 일

conduct = 프로그램이 { $conduct }.
conduct-on-input = 문제 조건에 맞는 다음 { $judge } 입력에서 프로그램이 { $conduct }:
conduct-on-input-above = 문제 조건에 맞는 위의 { $judge } 입력에서 프로그램이 { $conduct }.
conduct-silent = 아무것도 출력하지 않습니다
conduct-wrong = 틀린 답을 출력합니다
conduct-untidy = 답은 맞지만 채점기가 허용하지 않는 공백을 함께 출력합니다
conduct-ends = 비정상 종료합니다({ $how })
conduct-right-but-ends = 맞는 답을 출력한 뒤 비정상 종료합니다({ $how })
conduct-out-of-time = CPU 시간 { $seconds }초 안에 끝나지 않습니다
conduct-unfinished = { $seconds }초 안에 끝나지 않습니다
conduct-stalled = { $seconds }초 동안 아무 일도 하지 않고 기다리기만 합니다
conduct-out-of-memory = 메모리를 { $limit } MB보다 많이 씁니다
conduct-floods = { $limit } MB보다 많이 출력합니다
conduct-forks = 자식 프로세스를 { $limit }개보다 많이 만듭니다
exit-status = 종료 코드 { $status }
a-panic = 패닉

## 보고서의 각 부분

heading-expected = 정답
heading-actual = 내 출력
heading-differences = 다른 곳 (!)
heading-errors = 표준 에러의 마지막 부분:
part-shown = (전체 { $height }줄 중 { $top }~{ $bottom }줄, 전체 { $width }칸 중 { $left }~{ $right }칸)
in-case = { $case }번 케이스: { $play }
likely-mistake = 예상 원인({ $name }): { $text }
refusal = 고칠 점: { $text }
note = 참고: { $text }

## 어느 문제에서나 생기는 원인

cause-spacing = 답은 맞지만 공백이나 줄바꿈이 다릅니다.
cause-invisible = 답은 맞지만 NUL이나 BOM처럼 눈에 보이지 않는 문자가 함께 출력됩니다.
cause-debug-prints = 정답이 다른 출력과 섞여 있습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.
cause-debug-prints-and-no-label = 맞는 숫자가 다른 출력과 섞여 있고 `#t` 표시도 없습니다. 디버그 출력을 지우고 답을 `#t 답` 형식으로 출력하세요.
cause-missing-cases = 출력한 답은 맞지만 뒤쪽 케이스의 답이 없습니다. 케이스 반복문을 빠져나가는 return, break, exit가 있는지 보세요.
cause-missing-label = 숫자는 맞지만 `#t` 표시가 없습니다. 각 줄은 `#t 답` 형식이고, t는 1부터 셉니다.
cause-wrong-label = 숫자는 맞지만 형식이 다릅니다. 각 줄은 `#t 답` 형식이고, t는 1부터 셉니다.
cause-state-carried-over = 케이스를 하나씩 넣으면 모두 맞으므로, 앞 케이스의 상태가 뒤 케이스에 남아 있습니다. 케이스를 시작할 때마다 변수, 배열, 큐를 모두 초기화하세요.
cause-recursion-limit = 재귀가 파이썬의 깊이 제한을 넘습니다. 끝나는 재귀라면 sys.setrecursionlimit 함수로 제한을 늘리거나 스택을 직접 쓰세요.
cause-recursion-limit-is-fixed = 재귀가 파이썬의 깊이 제한을 넘는데, { $site }에서는 이 제한을 늘릴 수 없습니다. 끝나는 재귀라면 스택을 직접 쓰세요.
cause-deep-recursion = 재귀가 너무 깊어 스택이 넘칩니다. 재귀가 끝나는지 확인하거나 스택을 직접 쓰세요.
cause-stack-too-small = 스택이 더 크면 맞는 답을 내지만, 채점기의 스택은 { $limit } MB입니다. 큰 지역 배열을 전역으로 옮기거나 재귀 깊이를 줄이세요.
cause-exit-status = 출력은 맞지만 종료 코드가 틀렸습니다. 채점기는 0이 아닌 종료 코드를 런타임 에러로 보므로 0으로 끝내세요.
cause-crash-after-answer = 맞는 답을 출력한 뒤에 프로그램이 죽습니다. 마지막 출력 다음에 실행되는 코드와 배열 범위를 벗어난 쓰기를 살펴보세요.

## 참고

note-varies = 같은 입력인데 실행할 때마다 출력이 달라집니다. 초기화하지 않은 메모리, 난수, 해시 순서, 스레드 경쟁을 살펴보세요.
note-unread-input = 프로그램이 표준 입력을 읽지 않았습니다. 채점기는 입력을 표준 입력으로 줍니다.
note-white-space = 답의 앞이나 중간에 빈 줄 또는 공백이 있습니다. { $site } 기준으로는 줄 끝과 출력 끝의 공백만 허용되므로 `judge` 명령에서는 통과하지 못합니다.
note-over-time = 가장 오래 걸린 케이스는 이 컴퓨터에서 CPU 시간 { $took }초가 걸렸습니다. 채점기의 시간 제한은 { $cases ->
        [1] 이 언어에서
       *[other] 케이스 { $cases }개를 합쳐
    } { $limit }초입니다.
note-near-time = 가장 오래 걸린 테스트는 이 컴퓨터에서 CPU 시간 { $took }초가 걸렸고, 채점기의 시간 제한은 { $limit }초입니다. 컴퓨터가 다르고 실제 데이터보다 가혹한 테스트도 있으므로 경고만 합니다. 큰 테스트는 제한의 { $typical }배, 가혹한 테스트는 { $harsh }배를 넘으면 시간 초과입니다.
note-time-factors = 채점기의 시간 제한은 이 언어에서 { $limit }초입니다. 작은 테스트는 그만큼(최소 2초) 기다립니다. 컴퓨터가 다르므로 큰 테스트는 제한의 { $typical }배, 가혹한 테스트는 { $harsh }배까지 기다립니다.
note-over-memory = 한 번 실행에 메모리를 { $used } MB 썼습니다. 채점기의 제한은 { $limit } MB입니다.
note-over-stack = 채점기와 같은 스택({ $limit } MB)에서는 프로그램이 죽고, 스택이 더 크면 맞는 답을 냅니다. 큰 지역 배열을 전역으로 옮기거나 재귀 깊이를 줄이세요.
note-memory-adds-up = 케이스 하나씩은 괜찮지만 케이스가 많은 입력에서는 메모리 제한을 넘습니다. 채점기에서는 메모리 초과가 되니 케이스마다 메모리를 해제하세요.
note-size-not-reached = 시험한 가장 큰 크기는 { $tried }이고, 채점기는 { $most }까지 줍니다. 느린 풀이처럼 더 큰 입력에서만 드러나는 실수는 찾아보지 않았습니다.
note-run-fresh = 미리 띄워 둔 프로세스에서 프로그램이 제대로 돌지 않아 입력마다 새로 실행했습니다. 그래서 넣어 본 입력이 훨씬 적습니다.
note-harder-judge = 같은 퍼즐의 더 어려운 문제({ $harder })도 있습니다. 그 문제로도 확인해 보세요.
note-repaired = 전에 틀렸던 반례 { $count }개를 이제 통과합니다.

## 재생, 그리고 올바른 진행

start = 시작
end = 끝
no-choices = 이 문제에는 고를 수 있는 수가 없습니다. 입력이 진행을 모두 정합니다
no-such-case = { $cases ->
    [0] 입력에 보여 줄 테스트 케이스가 없습니다
   *[other] { $case }번 테스트 케이스가 없습니다 (입력의 테스트 케이스: { $cases }개)
}
too-many-moves = 수를 { $listed }개 적었지만 이 게임에서는 { $most }번까지만 둘 수 있습니다
no-such-column = `{ $typed }`: 그런 열은 없습니다. 열은 1부터 { $width }까지입니다
no-such-move = `{ $typed }`: 그런 수는 없습니다. 둘 수 있는 수: { $names }
too-large-to-draw = 게임이 너무 커서 그릴 수 없습니다. { $name } 값이 { $found }인데 한도는 { $most }입니다
key-changed = 바뀐 칸
plain-turn = { $name } { $number }/{ $total }
plain-start = 게임을 시작합니다
plain-end = 답은 { $answer }입니다
line-is-best = 이보다 나은 수순은 없습니다
line-may-be-best = 탐색 시간이 다 되어 더 나은 수순이 있을 수 있습니다
best-line-is = 최선의 수순: { $play }
found-line-is = 시간 안에 찾은 가장 나은 수순: { $play }
play-then = { $first }. { $second }
play-turn = { $heading }: { $play }.
play-goes-on = 나머지는 재생에서 볼 수 있습니다.
play-best = 최선의 수순: { $play }.
first-wrong-at = 여기서 처음 틀립니다.
wrong-by = 늦어도 여기서는 틀립니다.

## 어긴 제한과 약속

past-limit = { $name } 값이 { $found }인데, 채점기는 { $min }부터 { $max }까지만 줍니다
past-limit-in-steps = { $name } 값이 { $found }인데, 채점기는 { $min }부터 { $max }까지 { $step } 간격으로만 줍니다
broken-promise = 약속 `{ $rule }`을(를) 어깁니다
cells-break-promise = { $count }칸이 약속 `{ $rule }`을(를) 어깁니다(첫 칸은 { $row }행 { $column }열)
fault-in-case = 케이스 { $case }: { $fault }
key-at-fault = [ ] 문제가 되는 칸
cropped = (전체 중 { $first }~{ $last }열)

## What makes a text untidy

no-final-newline = 마지막 줄바꿈 없음
byte-order-mark = BOM 문자
utf-16 = UTF-16 인코딩
comment = 주석
blank-line = 빈 줄
line-ends = Windows 또는 옛 Mac 방식의 줄바꿈
extra-line-break = 불필요한 줄바꿈
trailing-space = 줄 끝의 공백
comma = 쉼표
capital-x = 대문자 X
lower-case = 소문자
other-form = 채점 데이터와 다른 표기
other-spacing = 채점 데이터와 다른 띄어쓰기
