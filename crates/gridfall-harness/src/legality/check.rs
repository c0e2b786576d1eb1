//! A format's broken limits and promises, in words.

use gridfall_model::format::{Breach, Cells, Wanted};
use gridfall_model::{Cell, Grid, Message, Point, ReadError, Values, message};

use super::excerpt::Excerpt;
use super::faults::{Faults, Place};
use crate::input_text::InputText;
use crate::judge::Judge;
use crate::messages::MESSAGES;

impl Judge {
    /// Every limit and promise that a readable input breaks.
    pub fn check(&self, text: InputText) -> Result<Faults, ReadError> {
        if let Some(check) = self.hooks.check {
            return check(text);
        }
        let cases = match self.read_with(text, Wanted::Both) {
            Ok(cases) => cases,
            Err(error) => {
                // The rules cannot go on past this fault, but the text is no less readable for it.
                let mut faults = Faults::default();
                let Some(breach) = error.breach() else {
                    return Err(error);
                };
                self.add_breach(&mut faults, Place::Input, breach);
                return Ok(faults);
            }
        };
        let (input, breaches): (Vec<Values>, Vec<_>) = cases
            .into_iter()
            .map(|case| (case.values, case.breaches))
            .unzip();
        let mut faults = Faults::new(text, self.write(&input));
        if !(1..=self.most_cases).contains(&input.len()) {
            let message = || {
                message!(
                    "past-limit",
                    name = "T",
                    found = input.len(),
                    min = 1,
                    max = self.most_cases
                )
            };
            faults.add("case-count", Place::Input, message, || None);
        }
        for (index, breaches) in breaches.iter().enumerate() {
            for breach in breaches {
                self.add_breach(&mut faults, self.place_of_case(index), breach);
            }
        }
        Ok(faults)
    }

    /// Adds a broken limit or promise to a list.
    pub fn add_breach(&self, faults: &mut Faults, place: Place, breach: &Breach) {
        let rule = match breach {
            Breach::Limit(field, _) => field.rule(),
            Breach::Promise(rule) | Breach::Cells(rule, ..) => rule,
        };
        let excerpt = || match breach {
            Breach::Cells(_, points, grid, cells) => Some(self.draw(points, grid, cells)),
            Breach::Limit(..) | Breach::Promise(_) => None,
        };
        faults.add(rule, place, || self.describe(breach, place), excerpt);
    }

    pub(crate) fn place_of_case(&self, index: usize) -> Place {
        if self.most_cases > 1 {
            Place::Case(index)
        } else {
            Place::Input
        }
    }

    /// A broken limit or promise, as a clause. The puzzle's own `fault-PROMISE` for some cells is
    /// given their `count`, and the `row`, `height` and `column` of the first.
    pub(crate) fn describe(&self, breach: &Breach, place: Place) -> Message {
        let fault = match *breach {
            Breach::Limit(field, found) => {
                let (min, max) = field.legal;
                match field.step {
                    1 => message!("past-limit", name = field.name, found, min, max),
                    step => message!(
                        "past-limit-in-steps",
                        name = field.name,
                        found,
                        min,
                        max,
                        step
                    ),
                }
            }
            Breach::Promise(rule) => self
                .words("fault", rule)
                .unwrap_or(message!("broken-promise", rule)),
            Breach::Cells(rule, ref points, ref grid, _) => {
                let words = self
                    .words("fault", rule)
                    .unwrap_or(message!("cells-break-promise", rule));
                let (x, y) = points[0];
                words
                    .with("count", points.len())
                    .with("row", grid.height - y)
                    .with("height", y + 1)
                    .with("column", x + 1)
            }
        };
        match place {
            Place::Case(index) => message!("fault-in-case", case = index + 1, fault),
            Place::Input | Place::Move(..) => fault,
        }
    }

    fn draw(&self, points: &[Point], grid: &Grid, cells: &Cells) -> Excerpt {
        let glyphs = grid.cells.iter().map(|&value| cells.glyph(value).len());
        let width = glyphs.max().unwrap_or(0);
        let key = [('[', message!("key-at-fault"))];
        let glyph = |cell: Cell| {
            let glyph = cells.glyph(grid.get(cell.point()));
            if points.contains(&cell.point()) {
                format!("[{glyph:>width$}]")
            } else {
                format!(" {glyph:>width$} ")
            }
        };
        let focus = Cell::at(points[0]);
        let mut excerpt = Excerpt::around(focus, (grid.width, grid.height), key, glyph);
        if (self.look)().counts_from_top {
            for (number, _) in &mut excerpt.rows {
                *number = grid.height + 1 - *number;
            }
        }
        excerpt
    }
}
