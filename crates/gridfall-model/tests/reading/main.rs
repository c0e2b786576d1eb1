//! Both readers, through the public API.

mod damage;
mod encodings;
mod examples;
mod games;
mod korean;
mod untidy;
