//! The real Lua language server, in a folder that `new mod` has set up.

use std::path::Path;
use std::process::Command;

use crate::{Desk, Ran, repository};

/// A folder with a fresh mod.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.run("new mod mods/mine").says(0, &[]);
    desk
}

/// The server's findings of this level or worse.
fn diagnose(desk: &Desk, level: &str) -> Ran {
    let mut server = Command::new("lua-language-server");
    for (option, folder) in [("--check", "mods"), ("--logpath", "log"), ("--metapath", "meta")] {
        server.arg(format!("{option}={}", desk.path(folder).display()));
    }
    let output = server.arg(format!("--checklevel={level}")).output().expect("the server is on the PATH");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
}

/// Copies the mods of a folder, and the files that they require. Returns how many files.
fn copy_mods(from: &Path, desk: &Desk, to: &str) -> usize {
    let mut copied = 0;
    for entry in from.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        // `new mod` has written the types, and the released texts only serve to recognise old records.
        if path.is_dir() && !["types", "released"].contains(&name) {
            copied += copy_mods(&path, desk, &format!("{to}/{name}"));
        } else if name.ends_with(".lua") {
            desk.write(&format!("{to}/{name}"), std::fs::read(&path).unwrap());
            copied += 1;
        }
    }
    copied
}

#[test]
#[ignore = "needs lua-language-server; .ci/run provides it"]
fn the_shipped_mods_are_clean() {
    let desk = desk();
    assert!(
        copy_mods(&repository().join("scripts"), &desk, "mods") > minoforge_library::builtin::mods().len()
    );
    diagnose(&desk, "Hint").says(0, &["no problems found"]);
}

#[test]
#[ignore = "needs lua-language-server; .ci/run provides it"]
fn a_new_mod_is_clean_and_has_the_libraries_of_the_sandbox() {
    let desk = desk();
    desk.write("mods/inside.lua", "local n = bit32.band(6, 3)\nn += #('a b'):split(' ')\nreturn n\n");
    diagnose(&desk, "Hint").says(0, &["no problems found"]);
    desk.write("mods/outside.lua", "return io.read(), os.time()\n");
    diagnose(&desk, "Warning").says(1, &["Undefined global `io`", "Undefined global `os`"]);
}
