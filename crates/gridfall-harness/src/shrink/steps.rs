//! The shrinker for a caller that runs the test itself, one candidate at a time.

use std::cell::Cell;
use std::fmt;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use gridfall_model::Values;

use super::state::Shrinker;
use crate::edit::Editor;

/// The shrinking of one failing case, turned inside out, as proptest's `ValueTree` needs it.
pub struct Shrinking {
    /// `None` once it is over.
    work: Option<Pin<Box<dyn Future<Output = Vec<Values>>>>>,
    mailbox: Rc<Mailbox>,
    /// The candidate or, at the end, the smallest failing case.
    current: Values,
}

#[derive(Default)]
struct Mailbox {
    candidate: Cell<Option<Values>>,
    fails: Cell<Option<bool>>,
    tests: Cell<u32>,
}

impl Shrinking {
    /// Nothing is done until the first [`advance`](Shrinking::advance). The steps share out the
    /// tests that the caller will run at most, so that the last of them are not cut off.
    pub fn new(case: Values, editor: Editor, most_tests: u32) -> Shrinking {
        let mailbox = Rc::new(Mailbox::default());
        let shared = Rc::clone(&mailbox);
        let test = async move |input: &[Values]| {
            shared.candidate.set(input.first().cloned());
            shared.fails.set(None);
            shared.tests.update(|tests| tests + 1);
            poll_fn(|_| shared.fails.take().map_or(Poll::Pending, Poll::Ready)).await
        };
        let input = vec![case.clone()];
        let counter = Rc::clone(&mailbox);
        // One test is kept for the result.
        let spent = move || f64::from(counter.tests.get() + 1) / f64::from(most_tests);
        let work = async move { Shrinker::new(input, editor, &spent, test).finish().await };
        Shrinking {
            work: Some(Box::pin(work)),
            mailbox,
            current: case,
        }
    }

    /// The case to test or, once [`advance`](Shrinking::advance) says no more, the result.
    pub fn current(&self) -> &Values {
        &self.current
    }

    /// Hears whether the current case fails, and says whether there is another to test.
    pub fn advance(&mut self, fails: bool) -> bool {
        let Some(work) = &mut self.work else {
            return false;
        };
        self.mailbox.fails.set(Some(fails));
        let next = match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => self.mailbox.candidate.take(),
            Poll::Ready(mut smallest) => {
                self.work = None;
                smallest.pop()
            }
        };
        let next = next.expect("the shrinker waits only for a test");
        // The result is tested once more, so that the last test is always a failing one.
        let is_another = self.work.is_some() || next != self.current;
        self.current = next;
        is_another
    }
}

impl fmt::Debug for Shrinking {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Shrinking").field(&self.current).finish()
    }
}
