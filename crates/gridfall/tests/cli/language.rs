//! `--lang`, the system's locale, and `gridfall rules` in both languages.

use gridfall_harness::Locale;
use gridfall_puzzles::JUDGES;

use crate::{command, gridfall, snapshot, texts};

const TWO_CLUSTERS: &str = "4 3\n...\n.x.\nxx.\n.x.\n2\n4 2\n";

/// Only Unix takes its locale from the environment.
#[cfg(target_os = "linux")]
#[test]
fn text_follows_the_system_and_json_only_the_flag() {
    let is_korean = |args: &[&str]| {
        let mut check = command(&[&["check", "mineral"], args].concat(), TWO_CLUSTERS);
        let (_, out, _) = texts(check.env("LANGUAGE", "ko_KR.UTF-8").output().unwrap());
        !out.is_ascii()
    };
    assert!(is_korean(&[]) && is_korean(&["--help"]));
    assert!(!is_korean(&["--lang", "en"]) && !is_korean(&["--help", "--lang=en"]));
    assert!(!is_korean(&["--json"]));
    assert!(is_korean(&["--json", "--lang", "ko"]));
}

#[test]
fn korean() {
    let mut text = String::new();
    for (args, input) in [
        ("check 미네랄", TWO_CLUSTERS),
        ("check 미네랄 --json", TWO_CLUSTERS),
        ("check 벽돌깨기", "1\n5 1 1\n1 \n"),
        ("solve 미네랄2 --budget 1", "예제\n2 1\nx\n.\n0\n"),
        ("solve mineral", "2 2\nx.\nxo\n1\n1\n"),
        ("solve bricks", TWO_CLUSTERS),
        ("gen mineral --width 101", ""),
        ("solve bricks no-such-file", ""),
        ("check 미네랄 2", "1 1\nx\n1\n1\n"),
        ("check 상어 중학교", "2 1\n2 1\n1 01\n"),
        ("check 뿌요", &format!("{}r.....\n", "......\n".repeat(11))),
        ("judge puyo 없음.py", ""),
        ("jugde", ""),
    ] {
        let words: Vec<_> = args.split(' ').chain(["--lang", "ko"]).collect();
        let (_, out, err) = texts(command(&words, input).output().unwrap());
        text += &format!("$ gridfall {args} --lang ko\n{err}{out}\n");
    }
    snapshot("language", "korean", &text);
}

#[test]
fn korean_help_keeps_every_option() {
    for args in [&["--help"][..], &["gen", "--help"], &["stress", "-h"]] {
        let [english, korean] =
            ["en", "ko"].map(|lang| gridfall(&[args, &["--lang", lang]].concat(), ""));
        assert_eq!((korean.0, korean.1.contains("사용법")), (0, true));
        if let Some(source) = korean.1.find("\n  [SOURCE]") {
            assert!(korean.1.find("\n  <PUZZLE>").unwrap() < source);
        }
        let options = english
            .1
            .split_whitespace()
            .filter(|word| word.starts_with("--"));
        for option in options {
            assert!(
                korean.1.contains(option.trim_end_matches([',', ']'])),
                "{option}"
            );
        }
    }
}

#[test]
fn rules_are_listed_and_fit_a_terminal() {
    for locale in Locale::ALL {
        let (_, list, _) = gridfall(&["rules", "--lang", locale.code()], "");
        for judge in JUDGES {
            assert!(list.contains(&judge.title().text(locale)), "{list}");
            let (status, text, _) = gridfall(&["rules", judge.name, "--lang", locale.code()], "");
            let (_, example) = judge.statement[locale as usize]
                .split_once("```text input")
                .unwrap();
            assert!(status == 0 && text.contains(example.split_once("```").unwrap().0));
            let too_wide = text
                .lines()
                .find(|line| textwrap::core::display_width(line) > 80);
            assert_eq!(too_wide, None, "{}", judge.name);
        }
    }
    snapshot(
        "language",
        "rules",
        &gridfall(&["rules", "bricks", "--lang", "ko"], "").1,
    );
}
