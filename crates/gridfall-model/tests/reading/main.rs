//! The readers, through the public API.

mod check;
mod damage;
mod encodings;
mod examples;
mod formats;
mod games;
mod korean;
mod pasted;
mod puyo;
mod shark;
mod tiles;
mod untidy;
