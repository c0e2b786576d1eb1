//! Turns a panic in the code under test into a failure like any other.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: Cell<Option<String>> = const { Cell::new(None) };
}

/// The result of `work`, or the place and the words of its panic.
///
/// The usual hook does not see that panic: it would print once for each step of shrinking, and
/// libFuzzer's would abort.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if IS_CATCHING.get() {
                CAUGHT.set(Some(info.to_string()))
            } else {
                usual(info)
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    outcome.map_err(|_| {
        CAUGHT
            .take()
            .unwrap_or_else(|| "panicked on another thread".to_owned())
    })
}
