//! Rebuilds the crate when any embedded file is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=.");
}
