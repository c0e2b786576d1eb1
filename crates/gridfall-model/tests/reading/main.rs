//! Both readers, through the public API.

mod damage;
mod examples;
mod games;
mod untidy;
