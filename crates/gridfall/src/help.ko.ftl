# An id is COMMAND, COMMAND-FIELD, or COMMAND-after for what follows the examples.
# any-FIELD serves every command that has no words of its own for the field.

gridfall = 칸이 떨어지는 시뮬레이션 문제의 답을 구하고, 내 코드의 반례를 찾습니다
gridfall-after = 종료 코드: 0 성공, 1 틀린 곳을 찾음, 2 잘못된 사용법이나 읽을 수 없는 입력, 130 Ctrl-C
bad-usage =
    명령을 잘못 적었습니다. `gridfall judge puyo Main.java` 예처럼 명령, 문제, 파일 순서로 적으세요.
    사용법은 `gridfall 명령 --help`, 문제 목록은 `gridfall rules` 명령으로 볼 수 있습니다.
any-help = 도움말을 출력합니다
any-version = 버전을 출력합니다
any-lang = 메시지의 언어 [기본값: 시스템 언어. JSON 안에서는 영어]
any-puzzle = 문제의 이름, 번호 또는 한글 이름
any-file = 입력 파일. 생략하거나 `-` 기호를 주면 표준 입력
any-json = JSON 객체 하나를 출력합니다
any-pypy = 파이썬 코드를 PyPy 위에서 실행합니다
any-force = --html 옵션이 수정된 파일이나 여기서 만들지 않은 파일도 덮어쓰게 합니다

solve = 정답을 채점 형식 그대로 출력합니다
solve-engine = 답을 구할 방법. fast: 최적화한 풀이, reference: 비교 기준인 단순한 풀이
solve-json = JSON 형식으로 출력합니다. 수를 고르는 문제에서는 최적의 수순도 들어갑니다
solve-threads = 스레드를 최대 N개 씁니다 [기본값: 모든 코어]
solve-budget = 파일 전체에 이 시간(초)만 탐색하고, 그때까지 찾은 가장 좋은 답을 출력합니다
solve-memory_mb = 깊은 탐색의 상태 표에 쓸 최대 메모리 [기본값: 256]
solve-moves = 입력에 이동 횟수가 없는 문제에서 N번까지 이동합니다 [기본값: 문제의 횟수]

check = 입력이 문제의 제한에 맞는지, 맞지 않으면 왜 그런지 알려 줍니다
check-after = 종료 코드: 0 제한에 맞음, 1 맞지 않음, 2 잘못된 사용법이나 읽을 수 없는 입력

judge = 고정된 테스트와 채점 사이트의 조건으로 코드를 채점합니다
judge-puzzle = 문제의 이름, 번호 또는 한글 이름. 생략하면 파일마다 경로에서 알아냅니다
judge-paths = C, C++, Java, JavaScript, Python, Rust 소스 파일 또는 소스가 든 폴더
judge-html = 이 폴더에 index.html 파일과 코드별 페이지를 씁니다
judge-csv = 결과 표를 스프레드시트용 파일로 씁니다
judge-force = --html, --csv 옵션이 수정된 파일이나 여기서 만들지 않은 파일도 덮어쓰게 합니다
judge-after =
    운영체제가 지원하면 코드를 격리해서 실행합니다: docs/languages.md#what-a-program-can-do
    종료 코드: 0 모두 맞음, 1 틀린 코드가 있음, 2 잘못된 사용법이나 컴파일러 없음

stress = 코드가 틀리는 작은 반례를 찾습니다
stress-source = C, C++, Java, JavaScript, Python, Rust 소스 파일
stress-command = 그 밖의 프로그램과 그 인자
stress-budget = 컴파일 뒤 반례를 찾을 시간(초) [기본값: 10, 또는 모든 크기를 시도할 때까지]
stress-seed = 입력 생성의 시드 [기본값: 무작위. 전에 틀렸던 입력을 먼저 시도]
stress-time_limit = 테스트 케이스 하나의 CPU 시간 [기본값: C, C++, Rust 3초, Java 6초, 그 밖에는 15초]
stress-memory_mb = 테스트 케이스 하나의 메모리
stress-save = 반례를 이 폴더에 새 .in, .out 파일로 저장합니다
stress-cases = 이 폴더의 .in 파일을 먼저 시도합니다
stress-html = 반례를 웹 페이지로 씁니다. `-` 기호를 주면 표준 출력에 씁니다
stress-after =
    운영체제가 지원하면 코드를 격리해서 실행합니다: docs/languages.md#what-a-program-can-do
    종료 코드: 0 반례를 찾지 못함, 1 반례 있음, 2 컴파일이나 실행을 할 수 없음

replay = 진행 과정을 터미널이나 웹 페이지에서 한 수씩 보여 줍니다
replay-case = 보여 줄 테스트 케이스의 번호 [기본값: 1]
replay-moves = 최적의 수순과 나란히 볼 나의 수순: 열 번호 또는 방향
replay-html = 파일 하나로 된 웹 페이지를 씁니다. `-` 기호를 주면 표준 출력에 씁니다
replay-after =
    터미널에서: 좌우 키는 한 장면씩, 상하 키는 한 수씩, 스페이스 키는 재생, q 키는 종료.
    파이프나 파일로 보내면 모든 장면을 텍스트로 출력합니다.

gen = 제한에 맞는 입력을 출력하거나, 틀린 코드를 잡아내는 테스트 데이터를 만듭니다
gen-seed = 시드가 같으면 같은 입력이 나옵니다 [기본값: 무작위]
gen-list_shapes = 판의 모양을 나열만 합니다
gen-shape = 이 모양의 판만 만듭니다
gen-width = 열의 수: 수 하나, 또는 3-8 같은 범위
gen-height = 행의 수: 수 하나 또는 범위
gen-moves = 이동 횟수 또는 목록의 길이: 수 하나 또는 범위
gen-cases = 입력 하나에 든 테스트 케이스의 수: 수 하나 또는 범위
gen-out = 이 폴더에 입력과 정답 파일을 만듭니다
gen-count = 만들 입력의 개수
gen-layout = 파일 배치. flat: NAME.in, NAME.out. kattis: data/secret/NAME.in, NAME.ans
gen-force = 이름이 같은 파일을 덮어씁니다
gen-after = 종료 코드: 0 성공, 2 잘못된 사용법이나 쓸 수 없는 파일

rules = 문제 목록을 보여 주거나, 문제 하나의 설명과 제한, 예제를 출력합니다
rules-puzzle = 문제의 이름, 번호 또는 한글 이름. 생략하면 목록

completions = 셸의 자동 완성 스크립트를 출력합니다
completions-shell = 스크립트를 읽을 셸
