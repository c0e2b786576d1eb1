//! Running out of memory is an error with status 2, where Rust would abort with a backtrace.

#![allow(unsafe_code, reason = "an allocator has no safe form")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;

/// Looking up a message would take memory, so this one has both languages.
const MESSAGE: &str = "error: there is not enough memory for this input (메모리가 부족합니다)\n";

/// The system's allocator, which ends the process when it has no more.
pub(crate) struct Allocator;

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        _ = io::stderr().write_all(MESSAGE.as_bytes());
        process::exit(2);
    }
    block
}

// SAFETY: each call goes to `System` as it is, and nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        or_exit(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}
