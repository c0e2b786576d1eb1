## The page

playground = 플레이그라운드
other-locale = English
theme = 밝게 또는 어둡게
tab-check = 내 코드 검사
tab-try = 입력 실험
headline = 예제는 맞는데, 정말 맞을까요?
promise = 풀이를 붙여 넣으면 아주 작은 반례와 틀린 이유, 진행 과정을 보여 줍니다. 코드는 내 컴퓨터 밖으로 나가지 않습니다.
puzzle = 문제
rules-of = { $title } 규칙
licences = 이 사이트에 쓰인 소프트웨어의 라이선스
earlier = 이전 버전
earlier-version = { $when }, { $lines }줄
trouble = 계속 진행할 수 없습니다. 인터넷 연결을 확인하고 다시 해 보세요. 그래도 안 되면 gridfall의 버그입니다.
unsaved = 이 브라우저에는 작업을 저장할 수 없어서, 새로 고치면 내용이 사라집니다.
link-broken = 링크가 손상되었거나 잘렸습니다. 링크를 다시 받아 주세요.
link-too-new = 더 새로운 플레이그라운드에서 만든 링크입니다.
link-unknown-puzzle = 이 플레이그라운드에 없는 문제의 링크입니다.

## Checking a program

language = 언어
source = 소스 코드
open-file = 파일 열기
paste-here = 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.
keys = Ctrl+Enter로 검사합니다. 편집기에서 나가려면 Esc 다음 Tab을 누르세요.
start = 검사하기
stop = 중지
downloading = 실행 환경을 내려받는 중: { $done } / { $total } MB
starting = 실행 환경을 준비하는 중
stopped = 중지했습니다. 판정은 없습니다.
explore = 이 입력을 고치거나 공유하기
bring = 직전 소스 가져오기({ $name })
stale = 내용이 바뀌어 이 결과는 더 이상 유효하지 않습니다. 다시 검사하세요.
failures = 지금까지의 반례(마지막 검사 기준)
failure-fails = 틀림
failure-fixed = 고쳐짐
failure-untried = 시간 안에 확인 못 함
compile-error = 컴파일 에러
not-opened = 열지 못했습니다
not-a-source = { $file } 파일은 1 MB 이하의 Python, C, C++, JavaScript, Java 소스가 아닙니다.
refused = 규칙 위반
to-change = 고칠 점: { $text }
right-but-refused = 답은 모두 맞았지만, 이 소스 그대로는 채점 서버가 받아 주지 않습니다.
module-lacking = { $file }에 필요한 `{ $module }` 모듈이 { $site }에는 없어서 실행하지 않았습니다. 표준 라이브러리만 쓰세요.
no-verdict = 판정할 수 없습니다
stack-too-small = 테스트 { $passed }개를 통과한 뒤, 아래의 큰 입력에서 브라우저의 스택이 넘쳤습니다. 채점 서버의 스택은 훨씬 커서 맞는 코드일 수도 있습니다. `gridfall` 명령으로 확인할 수 있습니다.
compiler-lacks = 예외나 GCC 확장처럼 브라우저의 컴파일러에 없는 기능을 쓰고 있습니다. 채점 서버에서는 문제없을 수도 있습니다. `gridfall` 명령으로 확인할 수 있습니다.
fixed-set-passed = 이 탐색에 앞서, `gridfall judge`와 같은 고정 테스트 { $passed }개를 모두 통과했습니다.
slow-here = 가장 느린 테스트가 여기서 { $took }초 걸렸고, 문제의 시간 제한은 { $limit }초입니다. 브라우저는 채점 서버와 다르고 실제보다 어려운 테스트도 있으니 참고만 하세요.
headers-added = 표준 헤더를 더 넣어야 컴파일되었습니다. 채점 서버의 컴파일러에서도 필요할 수 있습니다.
short-long = `long`은 여기서 32비트이고 채점 서버에서는 64비트일 수 있어, 큰 값이 여기서만 넘칠 수 있습니다. `long long`은 어디서나 64비트입니다.
name-clashes = `{ $name }` 이름이 여기의 표준 라이브러리와 겹칩니다. 채점 서버에서도 그럴 수 있으니 다른 이름이 안전합니다.
compiled-as = { $guessed }로는 컴파일되지 않아 { $language }로 컴파일했습니다. 제출할 때도 그 언어를 고르세요.
cause-out-of-time = 원인을 찾을 시간이 모자랐습니다. 컴퓨터가 한가할 때 다시 검사하거나 `gridfall` 명령을 써 보세요.
runtime-lacks = 언어에는 있지만 플레이그라운드에는 없는 `{ $name }` 기능을 쓰고 있습니다. 채점 서버에서는 문제없을 수도 있습니다. `gridfall` 명령으로 확인할 수 있습니다.

## Java

java-why = Java는 브라우저에서 실행할 수 없습니다. 내 컴퓨터에서 테스트를 돌리고, 결과를 여기서 채점하세요.
java-download = RunAll.java 내려받기
java-run = { $source } 파일과 같은 폴더나 프로젝트에 두고, IDE나 다음 명령으로 실행하세요. JDK가 필요합니다.
java-paste = gridfall-outputs.txt 파일이 만들어집니다. 그 파일을 열거나 내용 전체를 붙여 넣으세요.
java-mark = 출력 채점하기
java-install = gridfall 명령은 훨씬 많은 입력을 시험하고, 반례를 줄이고, 원인까지 알려 줍니다. pip로 wheel을 설치하거나(docs/install.md 참고), Rust가 있다면 저장소에서 다음을 실행하세요.
outputs-unknown = RunAll이 만든 내용이 아닙니다. gridfall-outputs.txt 전체를 붙여 넣으세요.
outputs-cut = gridfall-outputs.txt의 일부가 빠졌습니다. 전체를 붙여 넣으세요.
outputs-of-other = 다른 문제나 예전 RunAll.java의 출력입니다. 그 문제를 고르거나 파일을 다시 내려받으세요.
outputs-right = 출력이 모두 맞습니다
outputs-sample = 이 입력 { $count }개는 고정 테스트의 일부일 뿐이라, 코드가 맞다는 증명은 아닙니다. 실행 시간은 채점하지 않았습니다.

## Trying an input

input = 입력
answer = 정답
case = 케이스
size = 크기
size-small = 작게
size-medium = 보통
size-largest = 최대
generate = 만들기
copy-link = 링크 복사
link-copied = 복사됨
link-in-address = 주소창에서 복사하세요
brush = 칸을 눌러 바꾸기
empty-cell = 빈칸
own-moves = 직접 해 보기: { $made } / { $most }
take-back = 무르기
undo = 되돌리기
redo = 다시 실행
example = 예제
borrowed = 이 입력은 고친 내용과 함께 주소에 담겨 있습니다. 내 입력은 그대로 있습니다.
own-input = 내 입력으로 돌아가기
not-an-input = { $file } 파일이 4 MB를 넘습니다.
searching = 정답을 구하는 중…
too-large-to-draw = 판이 너무 커서 여기에는 그릴 수 없습니다.
