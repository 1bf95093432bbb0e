//! One libFuzzer program for all the targets. `FUZZ_TARGET` picks one; `README.md` has the rest.

#![no_main]

// The window's files that are compiled into some targets look for these names at the top of their crate.
extern crate egui;
extern crate self as eframe;
use targets::code_editor::theme;
use targets::language;

mod campaign;
mod checks;
mod mutate;
mod targets;

use std::sync::{LazyLock, OnceLock};

use campaign::Campaign;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").expect("FUZZ_TARGET names a target");
    targets::named(&name).unwrap_or_else(|| panic!("there is no target `{name}`"))
});
/// With none, libFuzzer stops at the first panic, as is wanted when a finding is tried again.
static CAMPAIGN: OnceLock<Campaign> = OnceLock::new();

libfuzzer_sys::fuzz_target!(
    init: if let Ok(seconds) = std::env::var("FUZZ_SECONDS") {
        let seconds = seconds.parse().expect("FUZZ_SECONDS is a whole number");
        CAMPAIGN.get_or_init(|| Campaign::resume(seconds)).watch();
    },
    |input: &[u8]| match CAMPAIGN.get() {
        Some(campaign) => campaign.run(*TARGET, input),
        None => TARGET(input),
    }
);

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::mutate(data, size, most, seed)
});
