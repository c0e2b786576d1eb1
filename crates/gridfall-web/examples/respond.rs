//! Answers the request on standard input natively, so that a test can compare WebAssembly with it.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut request = Vec::new();
    io::stdin().read_to_end(&mut request)?;
    Ok(serde_json::to_writer(
        io::stdout(),
        &gridfall_web::respond(&request)?,
    )?)
}
