//! Draws the engines' events as text or as a page.
//!
//! A [`Replay`] is a board and one list of frames, made once from what the solver reports. Its
//! [`Display`](std::fmt::Display), the terminal viewer and the web page all draw that list. None
//! of them knows a rule: they take away and move the cells that a frame names.
//!
//! ```
//! use gridfall_model::mineral::{Cave, Game};
//!
//! let game = Game::new(Cave::from_rows(&["xx", "x."])?, [1])?;
//! let text = gridfall_replay::Replay::mineral(&game)?.to_string();
//! assert!(text.contains("Throw 1 of 1: 1 mineral comes loose"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **Internal to gridfall.** Anything here may change in any release.

#![cfg_attr(
    not(feature = "interactive"),
    allow(
        dead_code,
        reason = "frames also hold what only the viewer and the page use"
    )
)]

mod bricks;
mod error;
mod frame;
#[cfg(feature = "interactive")]
pub mod html;
mod mineral;
mod picture;
mod skin;
mod text;
#[cfg(feature = "interactive")]
pub mod viewer;

pub use error::ReplayError;
pub use frame::Replay;
