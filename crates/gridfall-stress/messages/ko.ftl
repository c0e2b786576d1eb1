## Why a program cannot be tested

unreadable = 파일을 읽을 수 없습니다: { $file } ({ $reason })
no-such-file = 그런 파일이 없습니다: { $file }
unknown-language = { $file }: 지원하는 언어({ $known })의 소스 파일이 아닙니다. 다른 프로그램은 `-- ./a.out`, `-- ruby main.rb` 형태로 `stress` 명령의 `--` 뒤에 실행 명령을 적어 주세요
does-not-compile = { $file } 파일이 컴파일되지 않습니다:{ "\u000A" }{ $complaints }
compiler-stopped = { $file } 컴파일 에러: 컴파일러가 시간이나 메모리를 다 썼습니다
odd-space = { $error }{ "\u000A" }{ $line }번째 줄에 줄 바꿈 없는 공백(no-break space) 같은 보이지 않는 문자가 있습니다. 블로그에서 복사한 코드에 흔하니 모두 일반 공백으로 바꾸세요.
no-main = { $file }: main 메서드가 없습니다
not-started = `{ $command }` 명령을 실행할 수 없습니다: { $reason }
missing-module = 프로그램을 실행할 수 없습니다: `{ $module }` 모듈이 설치되어 있지 않고 소스 파일 옆에도 없습니다. 채점기에는 언어의 표준 라이브러리만 있습니다
needs-pypy = 프로그램을 실행할 수 없습니다: `{ $module }` 모듈은 PyPy에만 있습니다. { $how }
missing-tool = { $tool } 설치가 필요합니다(찾아본 명령: { $names }). 설치 방법: { $how }
scratch-trouble = 임시 폴더에서 작업할 수 없습니다: { $reason }
interrupted = 중단되었습니다

## Compilers and runtimes, and how to get them

tool-c = C 컴파일러
tool-cpp = C++ 컴파일러
tool-java = Java 컴파일러(JDK)
tool-node = Node.js
tool-python = Python 3
tool-pypy = PyPy 3
tool-rust = Rust 컴파일러
get-c-linux = `sudo apt install build-essential` 또는 배포판의 gcc, g++ 패키지
get-c-macos = `xcode-select --install`
get-c-windows = https://www.msys2.org 등에서 MinGW-w64 설치 후 bin 폴더를 PATH에 추가하세요
get-cpp-linux = { get-c-linux }
get-cpp-macos = { get-c-macos }
get-cpp-windows = { get-c-windows }
get-java-linux = `sudo apt install default-jdk` 또는 배포판의 같은 패키지
get-java-macos = `brew install --cask temurin`
get-java-windows = https://adoptium.net 사이트에서 JDK 설치 후 터미널을 새로 여세요
get-node-linux = `sudo apt install nodejs` 또는 배포판의 같은 패키지
get-node-macos = `brew install node`
get-node-windows = https://nodejs.org 사이트에서 설치한 뒤 터미널을 새로 여세요
get-python-linux = `sudo apt install python3` 또는 배포판의 같은 패키지
get-python-macos = `brew install python`
get-python-windows = https://www.python.org/downloads/ 사이트에서 설치한 뒤 터미널을 새로 여세요
get-pypy-linux = `sudo apt install pypy3` 또는 배포판의 같은 패키지
get-pypy-macos = `brew install pypy3`
get-pypy-windows = https://pypy.org 사이트에서 받아 압축을 풀고 그 폴더를 PATH에 추가하세요
get-rust-linux = https://rustup.rs 사이트의 안내를 따르세요
get-rust-macos = { get-rust-linux }
get-rust-windows = { get-rust-linux }

## What the judge would refuse

language-lacking = { $site } 채점기는 { $language } 언어를 받지 않습니다. C++, Java, Python 중 하나로 작성하세요.
source-too-long = 코드 길이가 { $size } KB입니다. { $site } 채점기의 제한은 { $most } KB이므로 코드를 줄이세요.
system-call = { $site } 채점기는 시스템 콜을 허용하지 않습니다. `{ $name }` 사용을 지우세요.
reads-file = 프로그램이 { $file } 파일을 읽습니다. 채점기에는 이 파일이 없으므로 표준 입력으로 읽으세요.
writes-file = 프로그램이 답을 파일에 씁니다. 채점기는 표준 출력만 보므로 표준 출력으로 출력하세요.
too-new = { $site } 채점기의 최신 버전({ $version })에 없는 기능을 썼습니다. 이 부분을 고치세요: { $complaint }
standard-lacking = { $site } 채점기는 -std={ $usual } 옵션으로 컴파일하므로 컴파일 에러가 납니다. 이 코드는 -std={ $standard } 옵션이 필요하니 그 버전에서만 되는 곳을 고치세요.
void-main = `void main` 형태는 채점기에서 컴파일 에러나 런타임 에러가 납니다. `int main` 형태로 바꾸세요.
visual-only = `{ $name }`: Visual C++ 전용이라 채점기에서 컴파일 에러가 납니다. `scanf_s` 대신 `scanf`, `__int64` 대신 `long long` 같은 표준 형태를 쓰세요.
header-lacking = 채점기에는 { $header } 헤더가 없어 컴파일 에러가 납니다. 그 #include 줄을 지우세요.
include-missing = <{ $header }> 헤더 없이 `{ $name }` 이름을 써서 채점기에서 컴파일 에러가 납니다. #include 줄을 추가하세요.
class-name = 채점기는 { $wanted } 클래스를 실행하는데 main 메서드가 `{ $class }` 클래스에 있습니다. 클래스 이름을 바꾸세요.
public-class = 채점기는 코드를 { $wanted }.java 파일로 저장하므로 public 클래스 `{ $class }` 때문에 컴파일 에러가 납니다. `public` 키워드를 지우세요.
package = 채점 규칙에서는 `package { $package };` 줄을 쓸 수 없습니다. 이 줄을 지우세요.
forbidden-import = { $site } 채점기는 `import { $module }` 구문을 허용하지 않습니다. 이 줄을 지우고 입력은 `input()` 함수로 받으세요.
third-party = 채점기에는 언어의 표준 라이브러리만 있어 `{ $module }` 모듈을 불러올 수 없습니다. 이 모듈 없이 작성하세요.
es-module = { $site } 채점기는 ES 모듈을 지원하지 않습니다. `require` 방식을 쓰고 함수 밖에서는 `await` 키워드를 쓰지 마세요.
forbidden-function = { $site } 채점기는 `{ $name }` 함수를 허용하지 않습니다. 이 함수를 빼고 입력은 `input()` 함수로 받으세요.

## Notes

cp949 = 소스 파일이 UTF-8 형식이 아니어서 CP949 형식으로 읽었습니다.
macro-not-defined = 코드가 ONLINE_JUDGE 정의를 확인하지만 { $site } 채점기가 이 언어에서 이를 정의한다는 근거는 없습니다. `gridfall stress` 명령은 정의하고 `gridfall judge` 명령은 정의하지 않습니다.
standard-chosen = -std={ $usual } 옵션으로는 컴파일되지 않아 -std={ $standard } 옵션을 썼습니다. { $site } 채점기에도 있는 버전입니다.
include-advised = <{ $header }> 헤더 없이 `{ $name }` 이름을 썼습니다. 오래된 컴파일러에서만 통하므로 #include 줄을 추가하세요.
no-pypy = { $site } 채점기는 Python 코드를 보통 몇 배 빠른 PyPy 환경에서 실행합니다. 이 컴퓨터에는 PyPy 환경이 없어 CPython 기준으로 잰 시간이므로 시간 제한과 비교할 수 없습니다.
left-processes = 프로그램이 끝난 뒤에도 자식 프로세스가 남아 있어 종료했습니다.
fresh-starts-processes = 프로그램이 다른 프로세스를 실행하므로(`{ $name }`) 입력마다 새 프로세스로 실행했습니다.
several-files = { $files } 파일과 함께 실행했습니다. { $site } 채점기는 파일 하나만 받으므로 제출하기 전에 한 파일로 합치세요.
thread-crashed = 프로그램의 스레드 하나가 예외로 끝났습니다:{ "\u000A" }{ $trace }
denied = 프로그램의 동작이 거부되었습니다. gridfall 안에서는 프로그램이 격리되어 임시 폴더 밖의 파일을 바꾸거나 네트워크를 쓰거나 다른 프로세스에 시그널을 보낼 수 없습니다. 그 동작을 빼세요.
perhaps-denied = gridfall 안에서는 명령이 격리되어 임시 폴더 밖의 파일을 바꾸거나 네트워크를 쓰거나 다른 프로세스에 시그널을 보낼 수 없습니다. 이 명령에 그런 동작이 필요하다면 그 때문에 실패한 것입니다.
command-moved = 쓰기가 막힌 현재 폴더에서는 명령이 실패해서 임시 폴더에서 실행했습니다.
unconfined = 이 시스템에 격리 기능이 없거나 GRIDFALL_UNCONFINED 변수가 설정되어 있어 프로그램을 격리하지 못했습니다. 파일을 바꾸는 흔한 방법만 막았습니다.
sanitizer-finding = 컴파일러의 새니타이저가 { $place } 위치의 `{ $code }` 코드에서 오류를 찾았습니다: { $finding }

## As in "it ends with ..."

signal = 시그널 { $name }
exception = 예외 { $name }
