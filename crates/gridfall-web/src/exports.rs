//! What the module exports: one buffer, which holds a request and then its answer.
//!
//! That is too little to be worth a generator of bindings, which everyone would have to install.

#![expect(
    unsafe_code,
    reason = "`no_mangle` needs names that nothing else in the module has, which the prefix ensures"
)]

use std::cell::RefCell;

use serde_json::json;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer a length, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn gridfall_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Puts the answer in place of the request, and says how long it is.
#[unsafe(no_mangle)]
extern "C" fn gridfall_respond() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let answer = match crate::respond(buffer) {
            Ok(value) => json!({ "value": value }),
            Err(error) => json!({ "error": error.to_string() }),
        };
        *buffer = answer.to_string().into_bytes();
        buffer.len()
    })
}
