//! A replay in the terminal, stepped with the keyboard.

mod player;
mod screen;
mod terminal;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use gridfall_harness::Locale;
use gridfall_harness::frames::Replay;

use player::Player;
use terminal::Terminal;

/// How long a frame stays up while playing.
const PACE: Duration = Duration::from_millis(650);
/// How often the clock and the stop flag are looked at.
const TICK: Duration = Duration::from_millis(50);

/// How the viewer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
            Wake::Exit(exit) => return Ok(exit),
            Wake::Key(key) => player.press(key),
            Wake::Time => player.play_on(),
            Wake::Resize => {}
        }
    }
}

enum Wake {
    Exit(Exit),
    Key(KeyCode),
    Time,
    Resize,
}

fn wait(until: Option<Instant>, stop: &AtomicBool) -> io::Result<Wake> {
    while !stop.load(Ordering::Relaxed) {
        if until.is_some_and(|until| Instant::now() >= until) {
            return Ok(Wake::Time);
        }
        if event::poll(TICK)? {
            match event::read()? {
                Event::Key(key) if !key.is_release() => return Ok(meaning(key)),
                Event::Resize(..) => return Ok(Wake::Resize),
                _ => {}
            }
        }
    }
    Ok(Wake::Exit(Exit::Interrupted))
}

fn meaning(key: KeyEvent) -> Wake {
    match key.code {
        KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
            Wake::Exit(Exit::Interrupted)
        }
        // The q key types ㅂ while a Korean keyboard is in Hangul mode.
        KeyCode::Char('q' | 'Q' | 'ㅂ') | KeyCode::Esc => Wake::Exit(Exit::Quit),
        code => Wake::Key(code),
    }
}
