//! The readers, through the public API.

mod check;
mod damage;
mod encodings;
mod examples;
mod games;
mod korean;
mod puyo;
mod shark;
mod tiles;
mod untidy;
