//! Builds Luau so that it computes alike on every processor, whoever builds this crate and however.

use std::env;

fn main() {
    let target = env::var("TARGET").expect("Cargo names the target");
    // MSVC does both of these unasked.
    if !target.ends_with("msvc") {
        // A fused multiply and add rounds once where two instructions round twice, which would change `%` and
        // `math.lerp`. Linux on ARM has an unsigned `char`.
        let flags = env::var("LUAU_CXXFLAGS").unwrap_or_default() + " -ffp-contract=off -fsigned-char";
        #[expect(unsafe_code, reason = "`luau0-src` takes flags in no other way")]
        // SAFETY: there is no other thread yet.
        unsafe {
            env::set_var("LUAU_CXXFLAGS", flags);
        }
    }
    let luau = luau0_src::Build::new().build();

    println!("cargo::rustc-link-search=native={}", luau.lib_dir().display());
    for library in luau.libs() {
        // Whole, since mlua comes later on the linker's line and needs parts that this crate does not.
        println!("cargo::rustc-link-lib=static:+whole-archive={library}");
    }
    if let Some(runtime) = cpp_runtime(&target) {
        println!("cargo::rustc-link-lib={runtime}");
    }
}

fn cpp_runtime(target: &str) -> Option<&'static str> {
    let is = |names: &[&str]| names.iter().any(|name| target.contains(name));
    Some(match () {
        () if is(&["msvc"]) => return None,
        // Windows has no DLL of MinGW's, so it goes into the program.
        () if is(&["windows-gnullvm"]) => "static:-bundle=c++",
        () if is(&["windows-gnu"]) => "static:-bundle=stdc++",
        () if is(&["apple", "freebsd", "openbsd"]) => "c++",
        () if is(&["android"]) => "c++_shared",
        () => "stdc++",
    })
}
