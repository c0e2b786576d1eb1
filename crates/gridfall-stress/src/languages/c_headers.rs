//! Supplies the headers that a C or C++ compiler's complaints call for.

use std::fs;

use gridfall_harness::{Language, message};

use super::Builder;
use crate::MESSAGES;
use crate::error::Result;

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

/// Makes the repairs that a complaint about `code` calls for, and says whether any was new.
pub(super) fn repair(
    builder: &mut Builder,
    complaint: &str,
    code: &str,
    options: &mut Vec<String>,
) -> Result<bool> {
    let missing = regex!(r"error: '?(\w[\w/+-]*\.h\w*)'?(?:: | file not found)");
    if let Some(found) = missing.captures(complaint) {
        return supply(builder, &found[1], code);
    }
    let unknown = regex!(
        r"(?x) error:\ ['‘](\w+)['’]\ (?:was\ not|is\ not\ a|does\ not|has\ not|undecl|in\ namesp)
        | (?:error:.*(?:identifier|function|named?|call\ to)|undefined\ reference\ to)
          \ ['‘`](\w+)['’(]"
    );
    let (before, is_cpp) = (options.len(), builder.language() == Some(Language::Cpp));
    for (_, [name]) in unknown.captures_iter(complaint).map(|it| it.extract()) {
        let Some(header) = header_of(name) else {
            continue;
        };
        let is_included = [header, "bits/stdc++.h"].map(|it| code.contains(&format!("<{it}>")));
        if is_included.contains(&true)
            || options.iter().any(|option| option == header)
            || !(is_cpp || header.ends_with(".h"))
        {
            continue;
        }
        options.extend(["-include".to_owned(), header.to_owned()]);
        match is_cpp && BROUGHT_ALONG.contains(&header) {
            true => builder.note(message!("include-advised", name, header)),
            false => builder.refuse(message!("include-missing", name, header)),
        }
    }
    Ok(options.len() > before)
}

fn headers() -> impl Iterator<Item = (&'static str, &'static str)> {
    HEADERS.lines().filter_map(|line| line.split_once(' '))
}

fn header_of(name: &str) -> Option<&'static str> {
    let found = headers().find(|(_, names)| names.split(' ').any(|it| it == name));
    found.map(|(header, _)| header)
}

/// Stands in for a header that the compiler did not find, and says whether that is new.
fn supply(builder: &mut Builder, header: &str, code: &str) -> Result<bool> {
    let path = format!("supplied/{header}");
    if builder.path(&path).exists() {
        return Ok(false);
    }
    if header == "bits/stdc++.h" {
        let all = headers().map(|it| it.0).chain(MORE_HEADERS.split(' '));
        let lines = String::from_iter(all.map(|it| format!("#include <{it}>\n")));
        builder.write(&path, lines)?;
        return Ok(true);
    }
    // The judges run Linux, and have its headers even if this system does not.
    let on_linux =
        regex!(r"^(?:(?:sys|bits|ext)/|(?:unistd|malloc|alloca|\w+mmintrin|x86intrin)\.h)");
    if code.contains(header) && !on_linux.is_match(header) {
        builder.refuse(message!("header-lacking", header));
    }
    let own = fs::read(builder.source.home.join(header));
    builder.write(&path, own.unwrap_or_default())?;
    Ok(true)
}
