//! Builds and runs someone's program, and hunts for the smallest input on which it fails.
//!
//! **Internal to gridfall.** Anything here may change in any release.
