//! The viewer's screen: a title, a caption, the board, a legend and the keys.

use anstyle::Style;

use super::player::Player;
use crate::skin::FAINT;
use crate::text::Drawing;

const BOLD: Style = Style::new().bold();
/// A terminal with fewer lines shows only the caption and the board.
const ROOMY: usize = 12;
const GAP: &str = "  ";

/// The lines that the board may take in a terminal with so many.
pub(super) fn lines_for_board(lines: usize) -> usize {
    lines.saturating_sub(if lines < ROOMY { 1 } else { 4 })
}

/// One string for each line of the terminal.
pub(super) fn lines(player: &Player<'_>) -> Vec<String> {
    let height = player.size.1;
    let drawing = Drawing {
        picture: &player.picture,
        window: &player.window,
        skin: player.skin,
    };
    let mut lines = drawing.lines();
    // Spare lines set the board apart from the text above and below it.
    if lines.len() + 2 <= lines_for_board(height) {
        lines.insert(0, String::new());
        lines.push(String::new());
    }
    lines.insert(0, caption(player));
    if height >= ROOMY {
        lines.insert(0, title(player));
        lines.extend([legend(player), keys(player)]);
    }
    lines.resize(height, String::new());
    lines
}

fn title(player: &Player<'_>) -> String {
    let state = if player.playing { "playing" } else { "paused" };
    let (frame, frames) = (player.picture.index() + 1, player.last() + 1);
    let line = format!("frame {frame}/{frames}{GAP}{state:7}{GAP}{}", player.title);
    player.skin.paint(FAINT, &clip(&line, player.size.0))
}

fn caption(player: &Player<'_>) -> String {
    let frame = player.picture.frame();
    let line = format!("{}: {}", frame.heading, frame.caption);
    player.skin.paint(BOLD, &clip(&line, player.size.0))
}

fn legend(player: &Player<'_>) -> String {
    let skin = player.skin;
    let items =
        (skin.legend()).map(|(tile, meaning)| (skin.tile(tile), skin.cell_width(), meaning));
    hints(player, items)
}

fn keys(player: &Player<'_>) -> String {
    let (replay, window) = (player.picture.replay, &player.window);
    let clipped = window.rows.len() < replay.height || window.columns.len() < replay.width;
    let keys = [
        ("q", "quit"),
        ("space", if player.playing { "pause" } else { "play" }),
        ("left/right", "step"),
        ("up/down", "whole move"),
        if clipped {
            ("wasd", "scroll")
        } else {
            ("home/end", "jump")
        },
    ];
    let items = keys.map(|(key, meaning)| (player.skin.paint(BOLD, key), key.len(), meaning));
    hints(player, items)
}

/// As many as fit on a line of some signs, each with its width and its meaning.
fn hints(
    player: &Player<'_>,
    items: impl IntoIterator<Item = (String, usize, &'static str)>,
) -> String {
    let mut shown = Vec::new();
    let mut used = 0;
    for (sign, width, meaning) in items {
        used += width + 1 + meaning.len();
        if used <= player.size.0 {
            shown.push(format!("{sign} {}", player.skin.paint(FAINT, meaning)));
        }
        used += GAP.len();
    }
    shown.join(GAP)
}

fn clip(text: &str, width: usize) -> String {
    text.chars().take(width).collect()
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;
    use gridfall_model::mineral::{Cave, Game};

    use super::*;
    use crate::Replay;

    #[test]
    fn the_broken_cell_is_in_view_in_every_window_that_has_room_for_one_cell() {
        let cave = Cave::from_fn(40, 30, |cell| cell.column == 25).unwrap();
        let replay = Replay::mineral(&Game::new(cave, [20]).unwrap()).unwrap();
        let mut player = Player::new(&replay, "title", false);
        player.press(KeyCode::Right);
        for (columns, height) in (1..100).flat_map(|columns| (1..40).map(move |h| (columns, h))) {
            player.resize((columns, height));
            let screen = lines(&player);
            assert_eq!(screen.len(), height);
            let hit = screen.iter().find(|line| line.starts_with("21 > "));
            if columns >= 8 && height >= 2 {
                assert!(hit.is_some_and(|line| line.contains('*') && line.len() <= columns));
            }
        }
    }
}
