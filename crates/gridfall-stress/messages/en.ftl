## Why a program cannot be tested

unreadable = cannot read { $file }: { $reason }
no-such-file = cannot read { $file }: there is no such file
unknown-language = { $file } is not a source in a known language ({ $known }); to test anything else, give `stress` its command after `--`, as in `-- ./a.out` or `-- ruby main.rb`
does-not-compile = { $file } does not compile:{ "\u000A" }{ $complaints }
compiler-stopped = { $file } does not compile: the compiler ran out of time or memory
odd-space = { $error }{ "\u000A" }Line { $line } has a no-break space or another invisible character, as code that is copied from a blog often has. Replace each with a plain space.
no-main = { $file } has no main method
not-started = cannot start `{ $command }`: { $reason }
missing-module = the program could not be started: it needs the module `{ $module }`, which is neither installed nor beside the source. The judge has only the language's own libraries
needs-pypy = the program could not be started: it imports `{ $module }`, which only PyPy has, and { $how }
missing-tool = no working { $tool } was found (looked for { $names }); install one: { $how }
scratch-trouble = cannot work in the scratch folder: { $reason }
interrupted = interrupted

## Compilers and runtimes, and how to get them

tool-c = C compiler
tool-cpp = C++ compiler
tool-java = Java compiler
tool-node = Node.js
tool-python = Python 3
tool-pypy = PyPy 3
tool-rust = Rust compiler
get-c-linux = `sudo apt install build-essential`, or your distribution's gcc and g++
get-c-macos = `xcode-select --install`
get-c-windows = MinGW-w64, for example from https://www.msys2.org, and put its bin folder on the PATH
get-cpp-linux = { get-c-linux }
get-cpp-macos = { get-c-macos }
get-cpp-windows = { get-c-windows }
get-java-linux = `sudo apt install default-jdk`, or your distribution's equivalent
get-java-macos = `brew install --cask temurin`
get-java-windows = a JDK from https://adoptium.net, and then open a new terminal
get-node-linux = `sudo apt install nodejs`, or your distribution's equivalent
get-node-macos = `brew install node`
get-node-windows = from https://nodejs.org, and then open a new terminal
get-python-linux = `sudo apt install python3`, or your distribution's equivalent
get-python-macos = `brew install python`
get-python-windows = from https://www.python.org/downloads/, and then open a new terminal
get-pypy-linux = `sudo apt install pypy3`, or your distribution's equivalent
get-pypy-macos = `brew install pypy3`
get-pypy-windows = unpack it from https://pypy.org, and put its folder on the PATH
get-rust-linux = from https://rustup.rs
get-rust-macos = { get-rust-linux }
get-rust-windows = { get-rust-linux }

## What the judge would refuse

language-lacking = { $site } has no { $language }, and would reject this source. Write it in C++, Java or Python.
source-too-long = The source is { $size } KB, and { $site } rejects any over { $most } KB. Shorten it.
system-call = { $site } allows no system calls, and would reject `{ $name }`. Remove it.
reads-file = The program reads the file { $file }, which the judge does not have, so it would be rejected. Read standard input instead.
writes-file = The program writes its answer to a file, which the judge would reject. Print it instead.
too-new = { $site } has nothing newer than { $version }, and would reject this source. Rewrite what is newer: { $complaint }
standard-lacking = { $site } compiles with -std={ $usual }, and would reject this source: it needs -std={ $standard }. Rewrite what needs that.
void-main = The judge would reject `void main`, or its exit status. Write `int main`.
visual-only = The judge would reject `{ $name }`, which only Visual C++ has. Use the standard form, such as `scanf` for `scanf_s` and `long long` for `__int64`.
header-lacking = The judge has no { $header }, and would reject the line that includes it. Remove that line.
include-missing = The source uses `{ $name }` without including <{ $header }>, which the judge would reject. Add that #include.
class-name = The judge runs a class named { $wanted }, and would reject this source: its main is in class `{ $class }`. Rename the class.
public-class = The judge saves the source as { $wanted }.java, and would reject the public class `{ $class }`. Remove its `public`.
package = The judge would reject the line `package { $package };`. Remove it.
forbidden-import = { $site } rejects `import { $module }`. Remove it, and read with `input()`.
third-party = The judge has only the language's own libraries, and would reject the import of `{ $module }`. Do without it.
es-module = { $site } has no ES modules, and would reject this source. Use `require`, and no `await` outside a function.
forbidden-function = { $site } rejects the function `{ $name }`. Do without it, and read with `input()`.

## Notes

cp949 = The source is not UTF-8 and was read as CP949.
macro-not-defined = The source looks for ONLINE_JUDGE, which { $site } is not known to define for this language. `gridfall stress` defines it, and `gridfall judge` does not.
standard-chosen = The source does not compile with -std={ $usual }, so -std={ $standard } was used, which { $site } has too.
include-advised = The source uses `{ $name }` without including <{ $header }>, which only older compilers let pass. Add that #include.
no-pypy = { $site } runs Python on PyPy, which is often several times faster. No PyPy was found here, so the times are CPython's and cannot be held to the judge's limit.
left-processes = The program left child processes running. They were stopped.
fresh-starts-processes = The program uses `{ $name }`, which starts processes, so each input took a fresh process.
several-files = The program was run with { $files }. { $site } takes one file, so put all of it in one before you submit it.
thread-crashed = A thread of the program ended with an exception:{ "\u000A" }{ $trace }
denied = The program was denied something. gridfall confines it: it cannot change files outside its scratch folder, use the network or signal other processes. Do without that.
perhaps-denied = gridfall confines a command: it cannot change files outside its scratch folder, use the network or signal other processes. If this one needs to, that is why it failed.
command-moved = The command failed in the current folder, where it may not write, so it was run in a scratch folder.
unconfined = The program was not confined, as this system offers no way or GRIDFALL_UNCONFINED is set. Only the usual ways of changing a file were kept from your own files.
sanitizer-finding = The compiler's sanitizers found a fault at { $place }, in `{ $code }`: { $finding }

## As in "it ends with ..."

signal = signal { $name }
exception = exception { $name }
