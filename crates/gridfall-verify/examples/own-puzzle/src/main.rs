fn main() -> std::process::ExitCode {
    gridfall::command(ferry::Ferry)
}
