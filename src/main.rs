//! The `warchess-arbiter` command.

/// glibc's allocator keeps the memory of a burst, and reserves 64 MiB of address space for each thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    warchess_arbiter::run_command_line()
}
