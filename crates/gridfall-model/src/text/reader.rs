//! A text as the source of a format's values.
//!
//! A line must hold exactly its values. A reader that took tokens wherever they stand would let a
//! later number slide into the place of a missing one, and solve a game that nobody wrote. Only a
//! list that is not inside an item of `lines` may go on over several lines.

use super::board::{GridText, SizeNames};
use super::error::ReadErrorKind::{NotANumber, NumberCount, UnknownCell};
use super::error::{ReadResult, Rejection};
use super::number::{self, spelling_hint};
use super::span::Span;
use super::title::Title;
use crate::format::bounds::{Field, Role};
use crate::format::cells::Cells;
use crate::format::source::{FormatError, Layout, ValueSource};
use crate::grid::Grid;
use crate::message;
use crate::messages::MESSAGES;
use crate::words::Message;

/// A place in a text, and what a message or a hint needs to know of the way there.
pub(crate) struct Reader<'a> {
    /// The text not yet read.
    pub(crate) rest: Span<'a>,
    /// The text from the first value on. While there is none, a title may come.
    pub(super) start: Option<Span<'a>>,
    pub(super) title: Option<Title<'a>>,
    pub(super) case: Option<Case<'a>>,
    /// The last grid that was begun.
    pub(super) board: Option<GridText<'a>>,
    /// The list that ended last, if it could wrap and nothing has been read since.
    pub(super) last_list: Option<List<'a>>,
    line: Line,
    size_names: SizeNames,
    /// The lists that are going on, the outermost first.
    pub(super) lists: Vec<List<'a>>,
    /// What is left of the word that is going on.
    word: Span<'a>,
}

/// One of the `T` cases of an input.
#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) count: usize,
    pub(super) top: Span<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    pub(super) top: Span<'a>,
    pub(super) length: usize,
    layout: Layout,
    /// The item that is being read, from 0.
    index: usize,
}

/// The line that is going on.
#[derive(Default)]
struct Line {
    /// How many have been read on it.
    values: usize,
    last_name: &'static str,
    /// Whether the format has ended it, though what is left on it has not been looked at yet.
    is_ending: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: Span<'a>) -> Reader<'a> {
        Reader {
            rest: text,
            start: None,
            title: None,
            case: None,
            board: None,
            last_list: None,
            line: Line::default(),
            size_names: SizeNames::default(),
            lists: Vec::new(),
            word: text,
        }
    }

    /// Begins a grid, whose rows the caller reads.
    pub(crate) fn begin_board(
        &mut self,
        rows: usize,
        columns: usize,
        cells: Cells,
    ) -> ReadResult<GridText<'a>> {
        self.begin_value(cells.alphabet(), |line| cells.is_mostly_cells(line))?;
        Ok(*self.board.insert(GridText {
            top: self.rest,
            below: None,
            rows,
            columns,
            cells,
            size_names: self.size_names,
        }))
    }

    /// The caller has read the rows of the grid.
    pub(crate) fn end_board(&mut self) {
        if let Some(board) = &mut self.board {
            board.below = Some(self.rest);
        }
    }

    /// Deals with what stands before a value: the end of the last line, or a title.
    #[inline]
    fn begin_value(
        &mut self,
        alphabet: &str,
        is_data: impl Fn(Span<'a>) -> bool,
    ) -> ReadResult<()> {
        self.last_list = None;
        if self.line.is_ending {
            self.finish_line()?;
        }
        if self.start.is_none() {
            self.title = Title::take(&mut self.rest, alphabet, is_data);
            self.start = Some(self.rest);
        }
        Ok(())
    }

    fn finish_line(&mut self) -> ReadResult<()> {
        if self.line.values > 0 {
            if let Some(extra) = self.rest.take_token("") {
                return Err(self.extra_token(extra));
            }
            self.rest.skip_gaps("");
        }
        self.line = Line::default();
        Ok(())
    }

    #[cold]
    fn extra_token(&self, extra: Span<'a>) -> Box<Rejection> {
        let name = self.line.last_name;
        let expected = message!("read-line-end-after", name);
        if number::parse(extra).is_none() {
            return unexpected_word(extra, expected);
        }
        let is_alone = self.line.values == 1 && self.lists.is_empty() && self.board.is_some();
        let hint = is_alone.then(|| message!("read-own-line", name));
        Rejection::quoting(NumberCount, extra, expected).or_hint(hint)
    }

    /// The token that holds a field's value.
    #[inline]
    fn token(&mut self, field: &Field, alphabet: &str) -> ReadResult<Span<'a>> {
        if (self.line.values == 0 || self.may_wrap()) && !self.rest.seek(alphabet) {
            return Err(Rejection::ended(self.rest, self.name(field)));
        }
        let Some(token) = self.rest.take_token(alphabet) else {
            let at = self.rest.point();
            let found = message!("read-line-end");
            return Err(Rejection::expected(
                NumberCount,
                at,
                self.name(field),
                found,
            ));
        };
        self.line.values += 1;
        self.line.last_name = field.name;
        Ok(token)
    }

    /// Whether the values that are being read may go on in the next line.
    fn may_wrap(&self) -> bool {
        let outermost = self.lists.first();
        outermost.is_some_and(|list| list.layout == Layout::Spaced)
    }

    /// What messages call a field.
    fn name(&self, field: &Field) -> Message {
        let name = field.name;
        match self.lists.last() {
            Some(list) => message!(
                "read-item",
                name,
                item = list.index + 1,
                items = list.length
            ),
            None => message!("read-name", name),
        }
    }

    #[cold]
    fn not_a_number(&self, token: Span<'a>, field: &Field) -> Box<Rejection> {
        let first_of_line = token.with_line_start().tokens().next();
        let starts_line = first_of_line.is_some_and(|first| first.start == token.start);
        let is_short = self.may_wrap() && starts_line;
        Rejection::quoting(NotANumber, token, self.name(field))
            .or_hint(spelling_hint(token))
            .or_hint(is_short.then(|| message!("read-short-list")))
    }
}

impl ValueSource for Reader<'_> {
    fn number(&mut self, field: &Field) -> Result<i64, FormatError> {
        if let Some(Layout::Word(alphabet)) = self.lists.last().map(|list| list.layout) {
            let symbol = self.word.take_char().map(|(symbol, _)| symbol);
            let place = alphabet.chars().position(|letter| Some(letter) == symbol);
            return Ok(place.expect("the word was checked with its length") as i64);
        }
        if !field.is_written {
            return Ok(field.legal.0);
        }
        self.begin_value("", |_| false)?;
        let token = self.token(field, "")?;
        let value = number::parse(token).ok_or_else(|| self.not_a_number(token, field))?;
        if matches!(field.role, Role::Rows | Role::Side) {
            self.size_names.rows = Some(field.name);
        }
        if matches!(field.role, Role::Columns | Role::Side) {
            self.size_names.columns = Some(field.name);
        }
        Ok(number::check(value, field, token, || self.name(field))?)
    }

    fn grid(&mut self, rows: usize, columns: usize, cells: &Cells) -> Result<Grid, FormatError> {
        let board = self.begin_board(rows, columns, *cells)?;
        let grid = board.read(&mut self.rest)?;
        self.end_board();
        Ok(grid)
    }

    fn word_length(&mut self, field: &Field, alphabet: &'static str) -> Result<i64, FormatError> {
        let cells = Cells::from(alphabet);
        self.begin_value(alphabet, |mut line| {
            let first = line.take_token(alphabet);
            first.is_some_and(|word| cells.is_mostly_cells(word))
        })?;
        self.word = self.token(field, alphabet)?;
        let mut unchecked = self.word;
        while let Some((symbol, at)) = unchecked.take_char() {
            if !alphabet.contains(symbol) {
                let rejection = Rejection::quoting(UnknownCell, at, cells.describe());
                return Err(rejection.or_hint(spelling_hint(at)).into());
            }
        }
        let length = self.word.chars().count() as i128;
        let name = || message!("read-length-of", name = self.name(field));
        Ok(number::check(length, field, self.word, name)?)
    }

    fn end_line(&mut self) -> Result<(), FormatError> {
        // Numbers after a list are passed over if the input ends with it, which is not known yet.
        self.line.is_ending = true;
        if self.last_list.is_none() {
            self.finish_line()?;
        }
        Ok(())
    }

    fn begin_list(&mut self, length: usize, layout: Layout) -> Result<(), FormatError> {
        self.lists.push(List {
            top: self.rest,
            length,
            layout,
            index: 0,
        });
        Ok(())
    }

    fn begin_item(&mut self, index: usize) {
        if let Some(list) = self.lists.last_mut() {
            list.index = index;
        }
    }

    fn end_list(&mut self) {
        let may_wrap = self.may_wrap();
        let list = self.lists.pop();
        if may_wrap && self.lists.is_empty() {
            self.last_list = list;
        }
    }
}

/// The rejection of a word after the last value of a line.
pub(super) fn unexpected_word(word: Span<'_>, expected: Message) -> Box<Rejection> {
    Rejection::quoting(NotANumber, word, expected)
        .or_hint(spelling_hint(word))
        .or_hint(message!("read-comment"))
}
