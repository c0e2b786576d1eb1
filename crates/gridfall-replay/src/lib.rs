//! Draws the engines' events as text or as a page.
//!
//! **Internal to gridfall.** Anything here may change in any release.
