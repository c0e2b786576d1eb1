//! Points the files that a source opens at the input and the output of each run.

use std::ops::Range;

use super::Language;
use super::source::{Edit, Source};
use crate::run::{INPUT_FILE, OUTPUT_FILE};

/// A call that takes a file's name.
struct Opener<'a> {
    name: &'a str,
    /// What lies between its brackets.
    args: Range<usize>,
}

/// Changes every file name in the source, and gives the first one that it reads from.
pub(super) fn redirect(source: &mut Source) -> Option<String> {
    let mut edits: Vec<Edit> = Vec::new();
    let mut first_input = None;
    // Text up to here belongs to a name that has been dealt with.
    let mut done = 0;
    for (literal, name) in &mentions(source) {
        let opener = opener_around(source, literal);
        if literal.start < done {
            continue;
        }
        let (range, writes, rooted) = match &opener {
            Some(opener) => {
                let range = path_argument(source, opener, literal);
                let statement = source.code[done..range.start].rsplit([';', '\n']).next();
                let rest = &source.text[range.end..opener.args.end];
                let context = format!("{} {rest}", statement.unwrap_or_default());
                done = opener.args.end;
                let from_class = regex!(r"(class|getClass\(\))\s*\.getResource").is_match(&context);
                (range, is_for_writing(&context), from_class)
            }
            None => {
                let appended = source.code[..literal.start].trim_end().ends_with('+');

                (
                    literal.clone(),
                    false,
                    appended && name.starts_with(['/', '\\']),
                )
            }
        };
        let writes = writes
            || regex!(r"(?i)(\b|_)(out(put)?|log|result|ans(wer)?)\d*(\.\w+)?$").is_match(name);
        if !writes {
            first_input.get_or_insert_with(|| name.replace(r"\\", r"\"));
        }
        let file = if writes { OUTPUT_FILE } else { INPUT_FILE };
        edits.push((
            range,
            format!("\"{}{file}\"", if rooted { "/" } else { "" }),
        ));
    }
    source.edit(edits);
    first_input
}

/// Each place that stands for a file, with the file's name, in order: a literal, or a variable
/// that was given one and is passed to an opener.
fn mentions(source: &Source) -> Vec<(Range<usize>, &str)> {
    let mut mentions = Vec::new();
    for literal in &source.strings {
        let name = &source.text[literal.start + 1..literal.end - 1];
        let opener = opener_around(source, literal);
        if !is_file_name(source, literal, opener.as_ref()) {
            continue;
        }
        mentions.push((literal.clone(), name));
        if let (None, Some(variable)) = (opener, variable_given(source, literal)) {
            let words = regex!(r"[\w.]+").find_iter(&source.code);
            let uses = words
                .filter(|word| word.as_str() == variable)
                .map(|word| word.range());
            let opened = uses.filter(|at| opener_around(source, at).is_some());
            mentions.extend(opened.map(|at| (at, name)));
        }
    }
    mentions.sort_by_key(|(at, _)| at.start);
    mentions
}

/// The variable or macro that is defined with this literal.
fn variable_given<'a>(source: &'a Source, literal: &Range<usize>) -> Option<&'a str> {
    let statement = source.code[..literal.start].rsplit([';', '\n']).next()?;
    if source.language == Language::Python {
        // As in `a, b = "x", "y"`.
        let (names, values) = statement.split_once('=')?;
        let names: Vec<&str> = names.split(',').map(str::trim).collect();
        return Some(names[values.matches(',').count().min(names.len() - 1)]);
    }
    let definitions = regex!(r"#\s*define\s+(\w+)|(\w+)\s*(?:\[\w*\]|: *&\w+)?\s*=");
    let last = definitions.captures_iter(statement).last()?;
    last.get(1).or(last.get(2)).map(|name| name.as_str())
}

/// The innermost opener that has the literal among its arguments.
fn opener_around<'a>(source: &'a Source, literal: &Range<usize>) -> Option<Opener<'a>> {
    let pattern = match source.language {
        Language::C | Language::Cpp => {
            regex!(r"\b(f(?:re)?open(?:_s)?|open|[io]?fstream)(?:\s+\w+)?\s*\(")
        }
        Language::Java => regex!(
            r"\b(File(?:InputStream|OutputStream|Reader|Writer)?|Print(?:Stream|Writer)|Paths\.get|Path\.of|getResource\w*)\s*\("
        ),
        Language::Python => regex!(r"\b(open)\s*\("),
        Language::Rust => regex!(r"\b(File::open|File::create|fs::read\w*|fs::write)\s*\("),
    };
    let calls = pattern.captures_iter(&source.code[..literal.start]);
    let openers = calls.filter_map(|call| {
        let start = call.get(0)?.end();
        Some(Opener {
            name: call.get(1)?.as_str(),
            args: start..source.closing(start - 1),
        })
    });
    openers.filter(|call| literal.end <= call.args.end).last()
}

fn is_file_name(source: &Source, literal: &Range<usize>, opener: Option<&Opener>) -> bool {
    let name = &source.text[literal.start + 1..literal.end - 1];
    let first_argument = opener.is_some_and(|call| {
        source.code[call.args.start..literal.start]
            .trim()
            .is_empty()
    });
    // The last of these is a mode, as in `freopen(NULL, "rb", stdin)` or `path.open("r")`.
    let no_file = regex!(r"^(/dev/|/proc/|CON|[rwa][bt+]*$)").is_match(name);
    !no_file && (first_argument || regex!(r"(?i)\.(txt|inp?|out|dat|ans|log)$").is_match(name))
}

/// The whole expression that makes the path, however it joins folders to the literal.
fn path_argument(source: &Source, opener: &Opener, literal: &Range<usize>) -> Range<usize> {
    let mut range = opener.args.clone();
    if matches!(opener.name, "File" | "Paths.get" | "Path.of") {
        return range;
    }
    let mut at = range.start;
    while at < range.end {
        match source.code.as_bytes()[at] {
            b'(' | b'[' | b'{' => at = source.closing(at),
            b',' if at < literal.start => range.start = at + 1,
            b',' => range.end = at,
            _ => {}
        }
        at += 1;
    }
    range
}

fn is_for_writing(context: &str) -> bool {
    regex!(r#"ofstream|ios::out|Output|Writer|PrintStream|::create|::write|["'][wa][bt+]*["']"#)
        .is_match(context)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{Cpp, Java, Python, Rust};

    #[track_caller]
    fn check(language: Language, before: &str, after: &str) {
        let mut source = Source::new(language, before.to_owned());
        redirect(&mut source);
        let text = source.text.replace(INPUT_FILE, "IN");
        assert_eq!(text.replace(OUTPUT_FILE, "OUT"), after);
    }

    #[test]
    fn redirects_each_way_of_opening_a_file() {
        let both = r#"freopen("../a", "r", stdin), freopen(NAME ".out", "w", stdout);"#;
        check(
            Cpp,
            both,
            r#"freopen("IN", "r", stdin), freopen("OUT", "w", stdout);"#,
        );
        check(
            Cpp,
            r#"freopen_s(&f, "C:\\a.txt", "r", stdin)"#,
            r#"freopen_s(&f,"IN", "r", stdin)"#,
        );
        check(
            Cpp,
            r#"ifstream a("x"); ofstream b("y");"#,
            r#"ifstream a("IN"); ofstream b("OUT");"#,
        );
        check(
            Java,
            r#"new Scanner(new File("res", "입력.txt"))"#,
            r#"new Scanner(new File("IN"))"#,
        );
        check(
            Java,
            r#"new PrintStream(new File("a.txt"))"#,
            r#"new PrintStream(new File("OUT"))"#,
        );
        check(
            Java,
            r#"p = dir + "/src/input.txt";"#,
            r#"p = dir + "/IN";"#,
        );
        check(
            Java,
            r#"A.class.getResource("a.txt")"#,
            r#"A.class.getResource("/IN")"#,
        );
        check(
            Python,
            "open(join(dir(__file__), 'a.txt'), 'r')",
            r#"open("IN", 'r')"#,
        );
        check(
            Python,
            "open(r'D:\\a.txt'), open('b', 'w')",
            r#"open("IN"), open("OUT", 'w')"#,
        );
        check(
            Rust,
            r#"fs::read_to_string("in.txt")"#,
            r#"fs::read_to_string("IN")"#,
        );
    }

    #[test]
    fn tells_input_from_output_by_the_mode_or_the_name() {
        let streams = "sys.stdin, sys.stdout = open('p'), open('q', 'w')";
        check(
            Python,
            streams,
            r#"sys.stdin, sys.stdout = open("IN"), open("OUT", 'w')"#,
        );
        check(
            Cpp,
            r#"a.open("out/layout.in"); b.open("output1.txt");"#,
            r#"a.open("IN"); b.open("OUT");"#,
        );
    }

    #[test]
    fn follows_a_name_through_a_variable() {
        check(
            Python,
            "A, B = 'a.txt', 'b.txt'\nopen(A, 'r'), open(B, 'w')",
            "A, B = \"IN\", \"IN\"\nopen(\"IN\", 'r'), open(\"OUT\", 'w')",
        );
        check(
            Java,
            r#"String dir = "res/", in = "a.txt"; new FileReader(dir + in); new PrintStream(x.in);"#,
            r#"String dir = "res/", in = "IN"; new FileReader("IN"); new PrintStream(x.in);"#,
        );
        check(
            Cpp,
            "#define B \"b.txt\"\nfreopen(DIR B, \"w\", stdout);",
            "#define B \"IN\"\nfreopen(\"OUT\", \"w\", stdout);",
        );
    }

    #[test]
    fn leaves_standard_streams_and_comments_alone() {
        for (language, text) in [
            (Python, "open(0, 'rb'); open('/dev/stdin') # open('a.txt')"),
            (Python, "open(sys.stdin.fileno(), encoding='utf-8')"),
            (Cpp, r#"freopen(NULL, "rb", stdin); /* fopen("a.txt") */"#),
            (
                Java,
                r#"new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"))"#,
            ),
        ] {
            check(language, text, text);
        }
    }
}
