//! Cars wait in line for a ferry whose deck is L long. Each crossing takes cars from the front
//! until the next one does not fit. Print the number of crossings, and the most deck left empty.

use std::fmt::Display;

use gridfall_verify::{Format, FormatError, Puzzle, Trace};

#[derive(Clone, Copy, Debug)]
pub struct Ferry;

#[derive(Clone, Debug)]
pub struct Queue {
    pub deck: u32,
    pub cars: Vec<u32>,
}

impl Puzzle for Ferry {
    type Game = Queue;

    const NAME: &str = "ferry";

    fn input(format: &mut Format) -> Result<Queue, FormatError> {
        let count = format.count("N", 1..=1_000)?;
        let deck = format.number("L", 1..=1_000_000)?;
        format.end_line()?;
        let cars = format.list(count, |format| format.number("length", 1..=deck))?;
        Ok(Queue { deck, cars })
    }

    fn play(queue: &Queue, trace: &mut Trace) -> impl Display {
        let mut waiting = queue.cars.iter().peekable();
        let mut crossings = 0;
        let mut most_empty = 0;
        while waiting.peek().is_some() {
            trace.turn("crossing");
            let mut empty = queue.deck;
            let mut cars = 0;
            while let Some(length) = waiting.next_if(|&&length| length <= empty) {
                empty -= length;
                cars += 1;
            }
            trace.step("sail").with("cars", cars).with("empty", empty);
            crossings += 1;
            most_empty = most_empty.max(empty);
        }
        format!("{crossings} {most_empty}")
    }
}
