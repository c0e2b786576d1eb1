//! Any mix of the untidy forms reads as the clean text does.

use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, UTF_8, WINDOWS_1252};
use gridfall_model::NoteKind;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::games::{Puzzle, clean_text};

const SPACES: &[&str] = &[
    " ",
    "  ",
    "\t",
    "\u{A0}",
    "\u{2003}",
    "\u{202F}",
    "\u{3000}",
    " \u{200B}",
    "\u{FEFF} ",
];
const COMMAS: &[&str] = &[",", ", ", " ,"];
const COMMENTS: &[&str] = &["//", "// 3 4", "//크기 // x.", "// 表の幅", "// café"];
const TITLES: &[&str] = &[
    "예제 입력 1",
    "Sample 2 3",
    "入力例 1",
    "-----",
    "[input]",
    "xxx",
];

#[derive(Clone, Copy, Debug)]
enum Saved {
    Bytes(&'static Encoding),
    Utf16(fn(u16) -> [u8; 2]),
}

/// A text under construction. Each choice uses up one of the rolls; without rolls it stays clean.
struct Typist {
    rolls: std::vec::IntoIter<u8>,
    saved: Saved,
    text: String,
    line: usize,
}

impl Typist {
    fn roll(&mut self, sides: usize) -> usize {
        usize::from(self.rolls.next().unwrap_or(0)) % sides
    }

    fn sometimes(&mut self) -> bool {
        self.roll(3) == 2
    }

    /// Types one of the `options` that the encoding can hold.
    fn any_of(&mut self, options: &[&str]) {
        let fits = |option: &&&str| match self.saved {
            Saved::Bytes(encoding) if encoding == UTF_8 => true,
            // In an older encoding, only titles and comments may go beyond ASCII.
            Saved::Bytes(encoding) => {
                !encoding.encode(option).2 && (option.is_ascii() || !SPACES.contains(option))
            }
            Saved::Utf16(_) => true,
        };
        let options: Vec<_> = options.iter().filter(fits).collect();
        let choice = self.roll(options.len());
        self.text += options[choice];
    }

    fn maybe(&mut self, options: &[&str]) {
        if self.sometimes() {
            self.any_of(options);
        }
    }

    fn end_line(&mut self) {
        loop {
            self.maybe(SPACES);
            self.maybe(COMMENTS);
            let endings = ["\r\n", "\r", "\n"];
            self.any_of(&endings[..if self.text.ends_with('\r') { 2 } else { 3 }]);
            self.line += 1;
            if !self.sometimes() {
                return self.maybe(SPACES);
            }
        }
    }

    fn numbers(&mut self, line: &str, may_break: bool) {
        for (index, number) in line.split(' ').enumerate() {
            match (index, self.roll(4)) {
                (0, _) => {}
                (_, 3) if may_break => self.end_line(),
                (_, 2) => self.any_of(COMMAS),
                _ => self.any_of(SPACES),
            }
            self.text += number;
        }
    }

    fn cave_row(&mut self, row: &str) {
        let is_untidy = self.sometimes();
        for cell in row.chars() {
            let is_capital = is_untidy && self.sometimes();
            self.text.push(if is_capital {
                cell.to_ascii_uppercase()
            } else {
                cell
            });
            if is_untidy {
                self.maybe(SPACES);
            }
        }
    }

    fn mineral(&mut self, clean: &str) {
        for (index, line) in clean.lines().enumerate() {
            if index > 0 {
                self.end_line();
            }
            if line.starts_with(['.', 'x']) {
                self.cave_row(line);
            } else {
                self.numbers(line, index > 0);
            }
        }
    }

    fn bricks(&mut self, clean: &str) {
        let mut lines = clean.lines();
        self.text += lines.next().unwrap();
        while let Some(header) = lines.next() {
            self.end_line();
            self.numbers(header, false);
            let height = header.rsplit(' ').next().unwrap().parse().unwrap();
            for row in lines.by_ref().take(height) {
                self.end_line();
                match self.roll(3) {
                    0 => self.text += row,
                    1 => self.text += &row.replace(' ', ""),
                    _ => self.numbers(row, false),
                }
            }
        }
    }

    /// Types the game among things to pass over, and returns the notes that those must give.
    fn file(&mut self, puzzle: Puzzle, clean: &str) -> Vec<(NoteKind, usize)> {
        let mut notes = Vec::new();
        self.maybe(SPACES);
        if self.sometimes() {
            notes.push((NoteKind::Title, self.line));
            for _ in 0..=self.roll(2) {
                self.any_of(TITLES);
                self.end_line();
            }
        }
        match puzzle {
            Puzzle::Mineral => self.mineral(clean),
            Puzzle::Bricks => self.bricks(clean),
        }
        if puzzle == Puzzle::Mineral && self.sometimes() {
            self.end_line();
            notes.push((NoteKind::ExtraHeights, self.line));
            self.numbers("1 7 1", true);
        }
        if self.sometimes() {
            self.end_line();
            notes.push((NoteKind::TrailingLines, self.line));
            self.any_of(&["#1 6", "..x.\nxxx.", "예제 출력 1\n3"]);
        }
        if !self.sometimes() {
            self.end_line();
        }
        notes
    }

    fn save(mut self, marked: bool) -> Vec<u8> {
        let has_mark = match self.saved {
            Saved::Bytes(encoding) => marked && encoding == UTF_8,
            Saved::Utf16(_) => true,
        };
        if has_mark {
            self.text.insert(0, '\u{FEFF}');
        }
        match self.saved {
            Saved::Bytes(encoding) => encoding.encode(&self.text).0.into_owned(),
            Saved::Utf16(order) => self.text.encode_utf16().flat_map(order).collect(),
        }
    }
}

fn saved() -> impl Strategy<Value = Saved> {
    prop_oneof![
        select(vec![UTF_8, UTF_8, EUC_KR, SHIFT_JIS, WINDOWS_1252]).prop_map(Saved::Bytes),
        select(vec![u16::to_le_bytes, u16::to_be_bytes]).prop_map(Saved::Utf16),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn any_mix_reads_as_the_clean_text(
        (puzzle, clean) in clean_text(),
        rolls in vec(any::<u8>(), 0..1500),
        saved in saved(),
        marked: bool,
    ) {
        let mut typist = Typist { rolls: rolls.into_iter(), saved, text: String::new(), line: 1 };
        let notes = typist.file(puzzle, &clean);
        let text = typist.text.clone();
        prop_assert_eq!(puzzle.read(&typist.save(marked)), Ok((clean, notes)), "{:?}", text);
    }
}
