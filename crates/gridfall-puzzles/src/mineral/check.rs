//! `check`, which takes caves that only the solver can play, and so asks it what each throw does.

use gridfall_harness::legality::{Excerpt, Faults, Place};
use gridfall_harness::{InputText, Judge, message};
use gridfall_model::format::{self, Breach};
use gridfall_model::mineral::{Cave, Game, Throw, input, read};
use gridfall_model::{Cell, ReadError};
use gridfall_solver::mineral::Play;

use super::messages::MESSAGES;
use super::promises::{LEDGE, LOOSE_AT_START, TWO_CLUSTERS};
use super::rule::{IN_CAVE, first_hit};

/// Events list every cell that falls, so the stops of a larger cluster than this go unmarked.
const MOST_CELLS_LISTED: usize = 1 << 20;

pub(super) fn check(
    text: InputText,
    judge: &Judge,
    allows_ledges: bool,
) -> Result<Faults, ReadError> {
    let game = text.read(read)?;
    let cave = game.cave();
    // As in any format, a list with no items still has its line.
    let empty_list = if game.throws().len() == 0 { "\n" } else { "" };
    let mut faults = Faults::new(text, format_args!("{game}{empty_list}"));
    let sizes = [cave.height(), cave.width(), game.throws().len()].map(|size| size as i64);
    for (field, size) in format::outline(input).sizes.into_iter().zip(sizes) {
        if !field.is_legal(size) {
            judge.add_breach(&mut faults, Place::Input, &Breach::Limit(field, size));
        }
    }
    let mut play = Play::new(cave);
    let loose = play.loose();
    let count = loose.count();
    if count > 0
        && let Some(first) = loose.minerals().next()
    {
        let message = || {
            message!(
                "fault-loose-at-start",
                count,
                column = first.column + 1,
                height = first.row + 1
            )
        };
        faults.add(LOOSE_AT_START, Place::Input, message, || {
            Some(draw(cave, &loose, first, &[]))
        });
    }
    drop(loose);
    for (index, stick) in game.throws().enumerate() {
        let flags = play.throw_quietly(stick).expect(IN_CAVE);
        let rule = match (flags.two_clusters, flags.ledge) {
            (Some(_), _) => TWO_CLUSTERS,
            (_, Some(_)) if !allows_ledges => LEDGE,
            _ => continue,
        };
        let throw = index + 1;
        let message = || match rule {
            LEDGE => message!("fault-ledge", throw),
            // One hit frees at most two, but any number may have been loose before it.
            _ if count > 0 && index == 0 => message!("fault-many-clusters", throw),
            _ => message!("fault-two-clusters", throw),
        };
        faults.add(rule, Place::Move("throw", index), message, || {
            draw_throw(&game, index, stick, rule)
        });
    }
    if !faults.is_legal() && faults.listed().iter().all(|fault| fault.rule == LEDGE) {
        faults.remark = Some(message!("legal-with-ledges"));
    }
    Ok(faults)
}

/// Plays the game again up to the throw. Few faults are drawn, so this is done only a few times.
fn draw_throw(game: &Game, index: usize, throw: Throw, rule: &str) -> Option<Excerpt> {
    let mut play = Play::new(game.cave());
    for earlier in game.throws().take(index) {
        play.throw_quietly(earlier).expect(IN_CAVE);
    }
    let mut cave = play.cave();
    let mut marks = Vec::new();
    if let Some(hit) = first_hit(throw, cave.width(), |cell| cave.has_mineral(cell)) {
        cave.set(hit, false).expect(IN_CAVE);
        marks.push((hit, '*'));
    }
    let loose = Play::new(&cave).loose();
    if rule == LEDGE && loose.count() <= MOST_CELLS_LISTED {
        let turn = play.throw(throw).expect(IN_CAVE);
        marks.extend(turn.falls[0].stops.iter().map(|&stop| (stop, '@')));
    }
    let focus = match marks.last() {
        Some(&(cell, _)) => cell,
        None => loose.minerals().next()?,
    };
    Some(draw(&cave, &loose, focus, &marks))
}

fn draw(cave: &Cave, loose: &Cave, focus: Cell, marks: &[(Cell, char)]) -> Excerpt {
    let key = [
        ('*', message!("key-broken")),
        ('o', message!("key-loose")),
        ('@', message!("key-caught")),
    ];
    let glyph = |cell| match marks.iter().find(|&&(marked, _)| marked == cell) {
        Some(&(_, mark)) => mark,
        None if loose.has_mineral(cell) => 'o',
        None if cave.has_mineral(cell) => 'x',
        None => '.',
    };
    Excerpt::around(focus, (cave.width(), cave.height()), key, glyph)
}
