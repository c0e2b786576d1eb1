//! The `gridfall` command.

mod memory;

#[global_allocator]
static ALLOCATOR: memory::Allocator = memory::Allocator;

fn main() -> std::process::ExitCode {
    gridfall::main()
}
