//! A count with its noun, as in "1 row" and "2 rows".

use super::{Phrase, phrase};

pub(crate) fn balls(count: usize) -> Phrase {
    phrase!("read-balls", "{count} ball", count).plural(count)
}

pub(crate) fn cases(count: usize) -> Phrase {
    phrase!("read-cases", "{count} case", count).plural(count)
}

pub(crate) fn cells(count: usize) -> Phrase {
    phrase!("read-cells", "{count} cell", count).plural(count)
}

pub(crate) fn columns(count: usize) -> Phrase {
    phrase!("read-columns", "{count} column", count).plural(count)
}

pub(crate) fn heights(count: usize) -> Phrase {
    phrase!("read-heights", "{count} height", count).plural(count)
}

pub(crate) fn lines(count: usize) -> Phrase {
    phrase!("read-lines", "{count} line", count).plural(count)
}

pub(crate) fn numbers(count: usize) -> Phrase {
    phrase!("read-numbers", "{count} number", count).plural(count)
}

pub(crate) fn rows(count: usize) -> Phrase {
    phrase!("read-rows", "{count} row", count).plural(count)
}

pub(crate) fn throws(count: usize) -> Phrase {
    phrase!("read-throws", "{count} throw", count).plural(count)
}
