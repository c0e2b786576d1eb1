//! Supplies the headers that a C or C++ compiler's complaints call for.

use gridfall_harness::{Language, message};

use super::builder::Builder;
use crate::error::Result;
use crate::messages::MESSAGES;

/// On each line a header, and the names that solutions use from it without including it.
const HEADERS: &str = "\
string.h memset memcpy memmove memcmp strlen strcpy strcmp
stdio.h printf scanf puts getchar putchar freopen setbuf stdin stdout NULL
stdlib.h abs exit malloc calloc free qsort atoi system
limits.h INT_MAX INT_MIN LLONG_MAX
stdint.h int64_t uint64_t uint32_t uint8_t INT32_MAX
stdbool.h bool true false
math.h sqrt pow
assert.h assert
algorithm sort stable_sort min max min_element max_element fill fill_n copy reverse find count \
    count_if remove unique next_permutation any_of all_of
numeric accumulate iota
limits numeric_limits
functional function greater
string string to_string stoi getline
tuple tuple tie make_tuple
vector vector
array array";
/// The rest of what stands in for `bits/stdc++.h`, which only GCC has.
const MORE_HEADERS: &str = "bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring \
    ctime chrono deque fstream iomanip iostream iterator list map memory queue random set sstream \
    stack unordered_map unordered_set utility";
/// With the judges' older GCC, other C++ headers often bring these along.
const BROUGHT_ALONG: [&str; 3] = ["stdint.h", "limits", "array"];

/// The headers with an ending that the judges' systems have: C's own, POSIX's and GCC's.
const SYSTEM_HEADERS: &str = "\
    alloca assert byteswap complex cpuid ctype cxxabi dirent dlfcn endian err errno error \
    execinfo fcntl features fenv float getopt glob inttypes iso646 libgen limits locale malloc \
    math memory netdb omp poll pthread pwd quadmath regex sched search semaphore setjmp signal \
    spawn stdalign stdarg stdatomic stdbool stddef stdint stdio stdio_ext stdlib stdnoreturn \
    string strings syscall termios tgmath threads time uchar ucontext unistd utime values wait \
    wchar wctype";

/// Refuses the headers that are neither the language's nor Linux's, even if this machine has them.
pub(super) fn refuse_foreign(builder: &mut Builder, code: &str) {
    let of_linux = regex!(
        r"^((sys|bits|ext|tr[12]|experimental|parallel|debug|linux|asm|arpa|net|netinet)/|\w+intrin\.h)"
    );
    for found in regex!(r#"(?m)^\s*include\s*[<"]([^>"\n]*[./][^>"\n]*)"#).captures_iter(code) {
        let header = &found[1];
        let stem = header.strip_suffix(".h");
        if !of_linux.is_match(header) && !SYSTEM_HEADERS.split(' ').any(|name| stem == Some(name)) {
            builder.refuse(message!("header-lacking", header));
        }
    }
}

/// Makes the repairs that a complaint about `code` calls for, and says whether any was new.
pub(super) fn repair(
    builder: &mut Builder,
    complaint: &str,
    code: &str,
    options: &mut Vec<String>,
) -> Result<bool> {
    let missing = regex!(r"error: '?(\w[\w/+-]*\.h\w*)'?(?:: | file not found)");
    if let Some(found) = missing.captures(complaint) {
        return supply(builder, &found[1]);
    }
    let unknown = regex!(
        r"(?x) error:\ ['‘](\w+)['’]\ (?:was\ not|is\ not\ a|does\ not|has\ not|undecl|in\ namesp)
        | (?:error:.*(?:identifier|function|named?|call\ to)|undefined\ reference\ to)
          \ ['‘`](\w+)['’(]"
    );
    let before = options.len();
    let is_cpp = builder.source.language == Some(Language::Cpp);
    for found in unknown.captures_iter(complaint) {
        let (_, [name]) = found.extract();
        let Some(header) = header_of(name) else {
            continue;
        };
        if code.contains(&format!("<{header}>"))
            || code.contains("<bits/stdc++.h>")
            || options.iter().any(|option| option == header)
            || !(is_cpp || header.ends_with(".h"))
        {
            continue;
        }
        options.extend(["-include".to_owned(), header.to_owned()]);
        if is_cpp && BROUGHT_ALONG.contains(&header) {
            builder.note(message!("include-advised", name, header));
        } else {
            builder.refuse(message!("include-missing", name, header));
        }
    }
    Ok(options.len() > before)
}

fn headers() -> impl Iterator<Item = (&'static str, &'static str)> {
    HEADERS.lines().filter_map(|line| line.split_once(' '))
}

fn header_of(name: &str) -> Option<&'static str> {
    let found = headers().find(|(_, names)| names.split(' ').any(|known| known == name));
    found.map(|(header, _)| header)
}

/// Stands in for a header that the compiler did not find, and says whether that is new.
fn supply(builder: &mut Builder, header: &str) -> Result<bool> {
    let path = format!("supplied/{header}");
    if builder.path(&path).exists() {
        return Ok(false);
    }
    let mut text = String::new();
    if header == "bits/stdc++.h" {
        for name in headers()
            .map(|(name, _)| name)
            .chain(MORE_HEADERS.split(' '))
        {
            text += &format!("#include <{name}>\n");
        }
    }
    builder.write(&path, text)?;
    Ok(true)
}
