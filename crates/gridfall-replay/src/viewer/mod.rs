//! A replay in the terminal, stepped with the keyboard.

mod player;
mod screen;
mod terminal;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use gridfall_harness::Locale;
use gridfall_harness::frames::Replay;

use player::Player;
use terminal::Terminal;

/// How long a frame stays up while playing.
const PACE: Duration = Duration::from_millis(650);
/// How often the clock and the stop flag are looked at.
const TICK: Duration = Duration::from_millis(50);

/// How the viewer ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    /// The user left it.
    Quit,
    /// Ctrl-C was pressed, or the stop flag was set.
    Interrupted,
}

/// Takes over the terminal on standard output until the user leaves or `stop` is set. Keys are
/// read from the terminal itself, so standard input may be a pipe.
pub fn run(
    replay: &Replay,
    title: &str,
    locale: Locale,
    colour: bool,
    stop: &AtomicBool,
) -> io::Result<Exit> {
    let terminal = Terminal::enter()?;
    let mut player = Player::new(replay, title, locale, colour);
    loop {
        player.resize(terminal.size()?);
        terminal.show(&screen::lines(&player))?;
        let next_frame = player.playing.then(|| Instant::now() + PACE);
        match wait(next_frame, stop)? {
            Some(Event::Key(key)) => match key.code {
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    return Ok(Exit::Interrupted);
                }
                // The q key types ㅂ while a Korean keyboard is in Hangul mode.
                KeyCode::Char('q' | 'Q' | 'ㅂ') | KeyCode::Esc => return Ok(Exit::Quit),
                code => player.press(code),
            },
            Some(_) => {}
            None if stop.load(Ordering::Relaxed) => return Ok(Exit::Interrupted),
            None => player.play_on(),
        }
    }
}

/// The next key or change of size, unless the time is up or `stop` is set first.
fn wait(until: Option<Instant>, stop: &AtomicBool) -> io::Result<Option<Event>> {
    while !stop.load(Ordering::Relaxed) && until.is_none_or(|until| Instant::now() < until) {
        if event::poll(TICK)? {
            let event = event::read()?;
            if event.is_key_press() || event.is_key_repeat() || event.is_resize() {
                return Ok(Some(event));
            }
        }
    }
    Ok(None)
}
