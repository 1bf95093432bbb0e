//! Rebuilds the crate when a language is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=assets/languages");
}
