//! The `warchess-arbiter` command.

fn main() -> std::process::ExitCode {
    warchess_arbiter::run_command_line()
}
