//! The manual's examples, run page by page.
//!
//! A `toml` or `lua` block marked `file=NAME` is saved under that name, and any other must load by itself.
//! In a `console` block each `$` line is run, and the lines after it must appear, in order, in what it prints.
//! `rust` blocks are doc tests of this crate's library.

use crate::{Desk, repository};

/// Returns how many commands were run.
fn run_console(desk: &Desk, block: &str) -> usize {
    let commands: Vec<_> = block.split("$ minoforge ").skip(1).collect();
    for example in &commands {
        let (line, expected) = example.split_once('\n').unwrap();
        let (line, status) = line.split_once("# exits ").unwrap_or((line, "0"));
        let ran = desk.run(line);
        let printed = format!("{}{}", ran.says(status.trim().parse().unwrap(), &[]).out, ran.err);
        expected.lines().map(str::trim).filter(|line| *line != "...").fold(&printed[..], |rest, wanted| {
            rest.split_once(wanted).unwrap_or_else(|| panic!("`{line}` printed no `{wanted}`:\n{printed}")).1
        });
    }
    commands.len()
}

#[test]
fn every_example_works() {
    let pages = repository().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let doc_tests = std::fs::read_to_string(repository().join("crates/cli/src/lib.rs")).unwrap();
    let mut commands = 0;
    for page in pages.chain([repository().join("README.md")]).filter(|page| page.extension().unwrap() == "md")
    {
        let (desk, text) = (Desk::new(), std::fs::read_to_string(&page).unwrap());
        println!("{}", page.display());
        for block in text.split("```").skip(1).step_by(2) {
            let (info, body) = block.split_once('\n').unwrap();
            match (info, info.split_once(" file=")) {
                (_, Some((_, name))) => desk.write(name, body),
                ("console", _) => commands += run_console(&desk, body),
                ("toml", _) => _ = Desk::with(&[("a.toml", body)]).run("check a.toml").says(0, &[]),
                ("lua", _) => {
                    _ = Desk::with(&[("a.lua", body)]).state("guideline --mod a.lua --inputs place*3")
                }
                ("rust", _) => {
                    let included = format!("/{}\")", page.file_name().unwrap().display());
                    assert!(
                        doc_tests.contains(&included),
                        "include {} in the library's `Manual`",
                        page.display()
                    );
                }
                _ => {}
            }
        }
    }
    assert!(commands > 20, "only {commands} commands were found");
}

#[test]
fn generated_files_are_current() {
    let printed = |command| Desk::new().run(command).says(0, &[]).out.clone();
    let files = [
        ("docs/settings.md", printed("schema --markdown")),
        ("docs/events.md", printed("schema --events --markdown")),
        ("docs/mod-api.md", printed("schema --lua --markdown")),
        ("scripts/types/minoforge.lua", minoforge_lua::api().annotations()),
    ];
    for (name, text) in files {
        if std::env::var_os("MINOFORGE_REGENERATE").is_some() {
            std::fs::write(repository().join(name), &text).unwrap();
        }
        let is_current = std::fs::read_to_string(repository().join(name)).unwrap() == text;
        assert!(is_current, "{name} is out of date: run this test with MINOFORGE_REGENERATE=1");
    }
}

#[test]
fn no_crate_but_the_importer_names_a_commercial_game() {
    let mut folders = vec![repository().join("crates")];
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() && !["tests", "import"].iter().any(|name| path.ends_with(name)) {
                folders.push(path);
            } else if let Ok(text) = std::fs::read_to_string(&path) {
                let text = text.to_lowercase();
                let named = text.split(|letter: char| !letter.is_alphabetic()).find(|word| {
                    ["tetris", "nes", "nintendo", "sega", "tgm", "arika", "gameboy", "tetr"].contains(word)
                });
                assert_eq!(named, None, "in {}", path.display());
            }
        }
    }
}
