//! The `bricks` command.

fn main() -> std::process::ExitCode {
    bricks_cli::run(std::env::args_os()).into()
}
