//! The `warchess-arbiter` command.

use std::time::Duration;

use mimalloc::{MiMalloc, option_set, sys};

/// With glibc's allocator, over 400 MiB stay resident after the overload benchmark.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

fn main() -> std::process::ExitCode {
    give_freed_memory_back();
    warchess_arbiter::run_command_line()
}

/// By default mimalloc keeps all the address space that it has ever used, and an idle process keeps the memory too.
fn give_freed_memory_back() {
    const KIB_IN_A_MIB: std::ffi::c_long = 1024;
    option_set(sys::mi_option_arena_reserve, 32 * KIB_IN_A_MIB);
    option_set(sys::mi_option_arena_max_object_size, 4 * KIB_IN_A_MIB);
    option_set(sys::mi_option_remap_threshold, 0);
    let collect_every_second = || loop {
        std::thread::sleep(Duration::from_secs(1));
        mimalloc::collect(true);
    };
    // Without this thread everything still works, and only holds more memory.
    drop(std::thread::Builder::new().name("collector".into()).spawn(collect_every_second));
}
