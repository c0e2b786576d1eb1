//! Which problem a source solves, going by its path alone.
//!
//! A number outranks a title, since titles resemble each other, and a name outranks the folders
//! above it. A path that leaves doubt gives no puzzle: a wrong guess would fail a right program.

use std::ffi::OsStr;
use std::path::Path;

use gridfall_harness::{Judge, Locale};
use unicode_normalization::UnicodeNormalization;

use crate::puzzle::{judges, number_of};

/// What people call each site in a path, its usual name first. Every site has its own numbers.
const SITES: &[&str] = &[
    "boj baekjoon backjoon acmicpc 백준",
    "swea swexpert swexpertacademy",
    "programmers 프로그래머스",
    "jungol 정올",
    "goorm goormlevel",
    "codetree 코드트리",
    "atcoder",
    "codeforces",
    "codeup",
    "leetcode",
    "softeer",
];

/// Words that may stand before a title.
const PREFIXES: [&str; 2] = ["main", "solution"];

/// What a path says of the problem that its file solves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Problem {
    Known(&'static Judge),
    /// One that gridfall does not have.
    Other,
    /// The path has a number, which may be another problem's, a student's or a year.
    Numbered,
    /// The path has neither a number nor a title.
    Unnamed,
}

/// The name of a folder, or that of a file without its extension.
struct Name {
    /// Its runs of digits, of Latin letters and of other letters, in lower case.
    words: Vec<String>,
    /// Whether it is a problem's number, a dot and a title, as BaekjoonHub names a folder.
    is_heading: bool,
}

/// The site whose name is the nearest in a path.
pub(super) fn site_of(path: &Path) -> Option<&'static str> {
    let mut named = names_in(path).into_iter().map(|name| name.sites());
    match named.find(|sites| !sites.is_empty())?[..] {
        [site] => Some(site),
        _ => None,
    }
}

/// The problem of a source at `path`, which is kept among the solutions for `site`.
pub(super) fn identify(path: &Path, site: Option<&str>) -> Problem {
    let is_on_site =
        |judge: &Judge| site.is_none_or(|site| site.eq_ignore_ascii_case(judge.site.name));
    let names = names_in(path);
    for name in &names {
        let has_its_number =
            |judge: &Judge| number_of(judge).is_some_and(|number| name.has(number));
        if let Some(judge) = judges()
            .iter()
            .find(|judge| has_its_number(judge) && is_on_site(judge))
        {
            return Problem::Known(judge);
        }
        // Each of these makes its number a problem's for certain, and it is none of gridfall's.
        let heads_on_site = name.is_heading && site.is_some();
        let heads_file = name.is_heading && name.words[1..] == names[0].words;
        let follows_site = name.has_number() && !name.sites().is_empty() && name.title().is_none();
        if heads_on_site || heads_file || follows_site {
            return Problem::Other;
        }
    }
    // A site that is named only above `path` may be no more than where a study group met.
    let names_site = names.iter().any(|name| !name.sites().is_empty());
    if names_site && !judges().iter().any(|judge| is_on_site(judge)) {
        return Problem::Other;
    }
    for (depth, name) in names.iter().enumerate() {
        match name.title() {
            Some((judge, _)) if !is_on_site(judge) => return Problem::Other,
            // A title that is only a number is also the number of another problem.
            Some((_, title)) if is_number(&title) && (site.is_some() || name.is_heading) => {
                return Problem::Numbered;
            }
            Some((judge, _)) => return Problem::Known(judge),
            None if name.has_number() && names_site && depth == 0 => return Problem::Other,
            None if name.has_number() => return Problem::Numbered,
            None => {}
        }
    }
    Problem::Unnamed
}

/// The file's name, and then those of its folders from the nearest.
fn names_in(path: &Path) -> Vec<Name> {
    let without_extension = path.with_extension("");
    without_extension.iter().rev().map(Name::new).collect()
}

/// Whether a word could be a problem's number. Shorter ones are mostly weeks and attempts.
fn is_number(word: &str) -> bool {
    matches!(word.parse(), Ok(1_000..100_000)) && !word.starts_with('0')
}

impl Name {
    fn new(name: impl AsRef<OsStr>) -> Name {
        // This composes the Hangul of macOS, and makes BaekjoonHub's spaces and brackets plain.
        let text: String = name.as_ref().to_string_lossy().nfkc().collect();
        let letters: Vec<char> = text.to_lowercase().chars().collect();
        // A word ends where letters turn into digits, or Latin letters into others.
        let kind = |c: &char| (c.is_alphanumeric(), c.is_ascii(), c.is_ascii_digit());
        let runs = letters.chunk_by(|a, b| kind(a) == kind(b));
        let words = runs.filter(|run| run[0].is_alphanumeric());
        Name {
            words: words.map(|run| run.iter().collect()).collect(),
            is_heading: text
                .split_once(". ")
                .is_some_and(|(start, _)| is_number(start)),
        }
    }

    fn has(&self, wanted: &str) -> bool {
        self.words.iter().any(|word| word == wanted)
    }

    fn has_number(&self) -> bool {
        self.words.iter().any(|word| is_number(word))
    }

    /// The usual names of the sites that it mentions.
    fn sites(&self) -> Vec<&'static str> {
        let mut sites = Vec::new();
        for spellings in SITES {
            if spellings.split(' ').any(|spelling| self.has(spelling)) {
                sites.extend(spellings.split(' ').next());
            }
        }
        sites
    }

    /// The longest title in it, with its words joined, since one title can start another.
    fn title(&self) -> Option<(&'static Judge, String)> {
        let mut found = Vec::new();
        for &judge in judges() {
            let mut titles = Locale::ALL
                .map(|locale| judge.title().text(locale))
                .to_vec();
            titles.push(judge.name.to_owned());
            titles.extend(judge.aliases.iter().skip(1).map(|&alias| alias.to_owned()));
            let joined = titles.iter().map(|title| Name::new(title).words.concat());
            let present = joined.filter(|title| self.has_title(title));
            found.extend(present.map(|title| (judge, title)));
        }
        found.into_iter().max_by_key(|(_, title)| title.len())
    }

    /// An English title counts only if no other English word is before it: that makes another
    /// title.
    fn has_title(&self, title: &str) -> bool {
        for (start, first) in self.words.iter().enumerate() {
            if (start..self.words.len()).any(|end| self.words[start..=end].concat() == title) {
                return true;
            }
            let is_english = first.starts_with(|c: char| c.is_ascii_alphabetic());
            let is_prefix =
                PREFIXES.contains(&first.as_str()) || !Name::new(first).sites().is_empty();
            if title.is_ascii() && is_english && !is_prefix {
                break;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_problems(paths: &[(&str, &str)]) {
        for &(path, expected) in paths {
            // As on macOS, and as elsewhere.
            for path in [path.nfd().collect(), path.to_owned()] {
                let path = Path::new(&path);
                let found = match identify(path, site_of(path)) {
                    Problem::Known(judge) => judge.name.to_owned(),
                    other => format!("{other:?}"),
                };
                assert_eq!(found, expected, "{path:?}");
            }
        }
    }

    #[test]
    fn reads_the_layout_of_baekjoonhub() {
        assert_problems(&[
            (
                "백준/Gold/11559.\u{2005}Puyo\u{2005}Puyo/Puyo\u{2005}Puyo.py",
                "puyo",
            ),
            ("Python/백준/Gold/2933. 미네랄/미네랄.py", "mineral"),
            ("백준/Gold/18500. 미네랄 2/미네랄 2.cc", "mineral2"),
            ("백준/Gold/12100. 2048 （Easy）/2048 （Easy）.py", "2048"),
            (
                "백준/Platinum/12094. 2048 （Hard）/2048 （Hard）.py",
                "2048-hard",
            ),
            (
                "Baekjoon/SWEA/Unrated/5656. ［모의 SW 역량테스트］ 벽돌 깨기/a.java",
                "bricks",
            ),
            ("백준/Gold/2048. Hello， 2048！/Hello， 2048！.py", "Other"),
            ("백준/Gold/16236. 아기 상어/shark.py", "Other"),
            ("Gold/15769. Puyo Puyo Stack/Puyo Puyo Stack.py", "Other"),
        ]);
    }

    #[test]
    fn a_number_belongs_to_its_site() {
        assert_problems(&[
            ("BOJ_2933.java", "mineral"),
            ("src/swea/Solution5656.java", "bricks"),
            ("2024/11559/20231234_kim.py", "puyo"),
            ("백준/Bronze/5656. 비교 연산자/비교 연산자.py", "Other"),
            ("boj/5656.py", "Other"),
            ("SWEA/D3/11559.py", "Other"),
            ("프로그래머스/2/12100. 가/가.py", "Other"),
            ("leetcode/2933-high-access/a.py", "Other"),
            ("2933/BOJ_1000.java", "Other"),
            ("BOJ_SWEA/5656.py", "bricks"),
            ("129330.py", "Unnamed"),
        ]);
    }

    #[test]
    fn a_title_counts_where_no_number_speaks_against_it() {
        assert_problems(&[
            ("김철수_미네랄.py", "mineral"),
            ("미네랄2/Main.java", "mineral2"),
            ("2933/미네랄 2.py", "mineral"),
            ("boj/2024/PuyoPuyo.java", "puyo"),
            ("벽돌 깨기/kim/a.c", "bricks"),
            ("2048.py", "2048"),
            ("boj/2048_hard.cpp", "2048-hard"),
            ("BOJ_2048_Easy.java", "2048"),
            ("BOJ_2048.java", "Numbered"),
            ("shark/1000.py", "Numbered"),
            ("baby_shark.py", "Unnamed"),
            ("0412/kim.py", "Unnamed"),
            ("마법사 상어와 블리자드.py", "blizzard"),
            ("모노미노도미노.py", "monomino-hard"),
            ("모노미노도미노 2.py", "monomino"),
            ("구슬 탈출 2.py", "marbles"),
            ("구슬 탈출 3.py", "Unnamed"),
        ]);
    }
}
