#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| warchess_arbiter::checks::fix_file(data));
