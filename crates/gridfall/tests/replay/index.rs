//! The pages of tables, in a browser.

use gridfall_harness::Locale;
use gridfall_replay::page::{self, Entry, Table, Tone};

use crate::browser::Tab;
use crate::reports::MARKUP;

#[test]
fn a_compilers_message_keeps_its_layout_on_a_page_that_leads_back_to_the_index() {
    let complaint = "a.c:2:3: error: `x` is unknown\n    x = 1;\n    ^";
    let table = Table {
        notes: vec![format!("a.c does not compile:\n{complaint}")],
        ..Table::default()
    };
    let html = page::of_table(&table, Locale::English);
    let Some(mut tab) = Tab::open("complaint", &page::below_index(&html, Locale::English)) else {
        return;
    };
    assert_eq!(tab.text("pre"), complaint);
    assert_eq!(tab.text("header a[href='index.html']"), "All programs");
    assert!(tab.sees("header a") && !tab.sees(".too-old"));
}

#[test]
fn an_index_links_to_files_whatever_they_are_called() {
    let entry = |text: &str, link: Option<&str>, tone| Entry {
        text: text.to_owned(),
        detail: (tone == Tone::Bad).then(|| "Remove `goto`.".to_owned()),
        link: link.map(str::to_owned),
        tone,
    };
    let table = Table {
        title: "Week 3".to_owned(),
        notes: vec!["1 of 2 accepted".to_owned()],
        headings: vec!["Program".to_owned(), "Verdict".to_owned()],
        rows: vec![
            vec![
                entry(MARKUP, None, Tone::Plain),
                entry("wrong answer", Some("a:b/풀이 #1?.html"), Tone::Bad),
            ],
            vec![
                entry("right.py", None, Tone::Plain),
                entry("accepted", None, Tone::Good),
            ],
        ],
    };
    let Some(mut tab) = Tab::open("index", &page::of_table(&table, Locale::English)) else {
        return;
    };
    assert_eq!(tab.texts("th"), ["Program", "Verdict", MARKUP, "right.py"]);
    assert_eq!(
        tab.texts(".bad, .good, .index p"),
        ["wrong answerRemove goto.", "accepted", "1 of 2 accepted"]
    );
    assert_eq!(tab.texts(".bad small code"), ["goto"]);
    let target: String = tab.get("decodeURIComponent(all('a')[0].pathname)");
    assert_eq!(
        target,
        format!("{}/a:b/풀이 #1?.html", env!("CARGO_TARGET_TMPDIR"))
    );
}
