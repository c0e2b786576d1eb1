//! Taking the terminal, and giving it back on every way out.

use std::io::{self, Write};
use std::panic;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// The columns and lines assumed of a terminal that does not know its size.
const USUAL_SIZE: (usize, usize) = (80, 24);

/// The terminal in raw mode on its alternate screen, until this is dropped.
pub(super) struct Terminal(());

impl Terminal {
    pub(super) fn enter() -> io::Result<Terminal> {
        // A panic's message is printed before anything is dropped, and would vanish with the
        // alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        let terminal = Terminal(());
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(terminal)
    }

    /// Its columns and lines.
    pub(super) fn size(&self) -> io::Result<(usize, usize)> {
        Ok(match terminal::size()? {
            (0, _) | (_, 0) => USUAL_SIZE,
            (columns, lines) => (columns.into(), lines.into()),
        })
    }

    /// Replaces the lines of the screen in one write, so that it does not flicker.
    pub(super) fn show(&self, lines: &[String]) -> io::Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        for (y, line) in (0..).zip(lines) {
            queue!(
                bytes,
                MoveTo(0, y),
                Clear(ClearType::CurrentLine),
                Print(line)
            )?;
        }
        queue!(bytes, EndSynchronizedUpdate)?;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Does nothing the second time. Errors are ignored: they mean that the terminal has gone.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
