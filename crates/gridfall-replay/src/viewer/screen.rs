//! The viewer's screen: a title, a caption, the board, any details, a legend and the keys.

use anstyle::Style;
use gridfall_harness::frames::{Frame, Replay};
use gridfall_harness::message;
use textwrap::core::display_width;

use super::player::Player;
use crate::skin::FAINT;
use crate::text::Drawing;
use crate::{MESSAGES, has_board, name_of};

const BOLD: Style = Style::new().bold();
/// A terminal with fewer lines shows only the caption and the board.
const ROOMY: usize = 12;
const GAP: &str = "  ";

/// The rows of cells that fit a terminal of so many lines.
pub(super) fn rows_of_cells(replay: &Replay, lines: usize) -> usize {
    // The caption, the floor and the ruler take three lines. A roomy terminal also has the title,
    // the line above the board where a ball comes in, the legend and the keys.
    let taken = if lines < ROOMY { 3 } else { 7 };
    // A line of a replay is one play of the game, and not a line of the terminal.
    let frames = replay.lines.iter().flat_map(|line| &line.frames);
    let details = frames.map(|frame| frame.details.len()).fold(0, usize::max);
    // Details get at most one line in every `ROOMY`, so that they do not crowd out the board.
    lines.saturating_sub(taken + details.min(lines / ROOMY))
}

/// One string for each line of the terminal.
pub(super) fn lines(player: &Player) -> Vec<String> {
    let (width, height) = player.size;
    let drawing = Drawing {
        picture: &player.picture,
        window: &player.window,
        skin: &player.skin,
    };
    let caption = clip(&player.picture.caption(player.locale), width);
    let mut lines = vec![player.skin.paint(BOLD, &caption)];
    let mut legend = Vec::new();
    if has_board(player.picture.replay) {
        lines.extend(drawing.lines());
        legend = player.skin.legend(player.locale);
    } else {
        lines.push(String::new());
        lines.extend(steps(player));
    }
    if height < ROOMY {
        // The line for the ball is the first to go.
        lines.remove(1);
    } else {
        lines.insert(0, title(player));
        let details = player.picture.frame().details.iter();
        lines.extend(details.map(|detail| clip(&detail.text(player.locale), width)));
        // A spare line sets the legend apart.
        lines.push(String::new());
        lines.truncate(height - 2);
        lines.extend([hints(player, legend), keys(player)]);
    }
    lines.resize(height, String::new());
    lines
}

/// What stands in a board's place: a screenful of the steps, with the one on show marked.
fn steps(player: &Player) -> Vec<String> {
    let Player {
        picture, locale, ..
    } = player;
    let room = rows_of_cells(picture.replay, player.size.1).max(1);
    let frames = picture.line.frames.iter().enumerate();
    let shown = frames.skip(picture.index / room * room).take(room);
    let line = |(index, frame): (usize, &Frame)| {
        let is_current = index == picture.index;
        let (style, sign) = if is_current {
            (BOLD, '>')
        } else {
            (FAINT, ' ')
        };
        let heading = frame.heading.text(*locale);
        let text = format!("{sign} {heading}: {}", frame.caption.text(*locale));
        player.skin.paint(style, &clip(&text, player.size.0))
    };
    shown.map(line).collect()
}

fn title(player: &Player) -> String {
    let frame = player.picture.index + 1;
    let frames = player.last() + 1;
    let state = if player.playing {
        message!("viewer-playing", frame, frames)
    } else {
        message!("viewer-paused", frame, frames)
    };
    let mut parts = vec![state.text(player.locale), player.title.to_owned()];
    parts.extend(name_of(player.picture.line, player.locale));
    player
        .skin
        .paint(FAINT, &clip(&parts.join(GAP), player.size.0))
}

fn keys(player: &Player) -> String {
    let replay = player.picture.replay;
    let clipped = player.window.rows.len() * player.window.columns.len() < replay.start.cells.len();
    let keys = [
        ("q", "quit", true),
        ("space", if player.playing { "pause" } else { "play" }, true),
        ("left/right", "step", true),
        ("tab", "other-line", replay.lines.len() > 1),
        ("up/down", "whole-move", true),
        ("wasd", "scroll", clipped),
        ("home/end", "jump", true),
    ];
    let useful = keys.into_iter().filter(|&(.., is_useful)| is_useful);
    let items = useful.map(|(key, id, _)| {
        let meaning = MESSAGES.message(format!("key-{id}"));
        (player.skin.paint(BOLD, key), meaning.text(player.locale))
    });
    hints(player, items)
}

/// One line of signs, each with its meaning. Those that do not fit are left off the end.
fn hints(player: &Player, items: impl IntoIterator<Item = (String, String)>) -> String {
    let mut shown = Vec::new();
    for (sign, meaning) in items {
        shown.push(format!("{sign} {}", player.skin.paint(FAINT, &meaning)));
        if display_width(&shown.join(GAP)) > player.size.0 {
            shown.pop();
            break;
        }
    }
    shown.join(GAP)
}

fn clip(text: &str, width: usize) -> String {
    if display_width(text) <= width {
        return text.to_owned();
    }
    // Without the dots, a number that is cut short would read as another.
    let dots = ".".repeat(width.min(3));
    let mut text = text.to_owned();
    while display_width(&text) + dots.len() > width {
        text.pop();
    }
    text + &dots
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;
    use gridfall_harness::frames::{Cell, Line, Look, Mark, Mover, Piece, Sign};
    use gridfall_harness::{Grid, Locale, Message};

    use super::*;

    fn one_removal(cell: Cell) -> Replay {
        let words = message!("line-best-found");
        let look = Look {
            piece: |_| Piece {
                glyph: "x".to_owned(),
                label: String::new(),
                colour: 0,
                sign: Sign::Plain,
                name: None,
            },
            legend: vec![(Mark::Removed, words.clone())],
            is_dense: true,
            has_floor: true,
            counts_from_top: false,
        };
        let removal = Frame {
            removed: vec![cell],
            focus: Some(cell),
            details: vec![words.clone(); 5],
            ..Frame::new(&words, words.clone())
        };
        let still = Frame::new(&words, words.clone());
        let line = Line {
            mover: Mover::Nobody,
            frames: vec![still.clone(), removal, still],
        };
        Replay {
            look,
            start: Grid::from_fn(40, 30, |_| 1),
            lines: vec![line],
            cases: 1,
            menu: None,
        }
    }

    #[test]
    fn with_no_board_the_steps_are_listed_in_a_window_of_any_size() {
        let mut replay = one_removal(Cell { row: 0, column: 0 });
        replay.start = Grid::new(0, 0);
        let step = |number| {
            let heading = Message::plain(format!("Trip {number}"));
            Frame::new(&heading, Message::plain("sail"))
        };
        replay.lines[0].frames = (1..=50).map(step).collect();
        let mut player = Player::new(&replay, "ferry", Locale::English, false);
        player.press(KeyCode::End);
        player.press(KeyCode::Char('d'));
        for height in 2..40 {
            player.resize((40, height));
            let screen = lines(&player);
            assert!(screen.contains(&"> Trip 50: sail".to_owned()), "{screen:?}");
            assert!(!screen.concat().contains(['|', '*']), "{screen:?}");
        }
    }

    #[test]
    fn the_action_is_in_view_and_korean_fits_in_every_window_that_has_room_for_one_cell() {
        let replay = one_removal(Cell {
            row: 20,
            column: 25,
        });
        let mut player = Player::new(&replay, "제목", Locale::Korean, false);
        player.press(KeyCode::Right);
        for (columns, height) in (1..100).flat_map(|columns| (1..40).map(move |h| (columns, h))) {
            player.resize((columns, height));
            let screen = lines(&player);
            assert_eq!(screen.len(), height);
            if columns >= 8 && height >= 2 {
                assert!(
                    screen
                        .iter()
                        .any(|line| line.starts_with("21 ") && line.contains('*'))
                );
                assert!(screen.iter().all(|line| display_width(line) <= columns));
            }
        }
    }
}
