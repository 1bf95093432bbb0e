//! The manual: its examples, run page by page, and its links.
//!
//! A `toml` or `lua` block marked `file=NAME` is saved under that name, and any other must load by itself.
//! In a `console` block each `$` line is run, and the lines after it must appear, in order, in what it prints.
//! `rust` blocks are doc tests of this crate's library.

use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::{Desk, repository};

/// With `\n` for line ends, whatever the checkout has.
fn read(path: &Path) -> String {
    minoforge_library::files::read_text(path, 1 << 22).unwrap()
}

fn pages_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|ending| ending == "md"))
}

/// The README, the changelog and the pages under `docs`.
fn pages() -> impl Iterator<Item = PathBuf> {
    pages_in(&repository()).chain(pages_in(&repository().join("docs")))
}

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
    let doc_tests = read(&repository().join("crates/cli/src/lib.rs"));
    let mut commands = 0;
    // Languages are the window's.
    for page in pages().filter(|page| cfg!(feature = "window") || !page.ends_with("translating.md")) {
        let (desk, text) = (Desk::new(), read(&page));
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

/// Where a page's links and pictures lead, leaving out the web.
fn links(text: &str) -> Vec<String> {
    let targets = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url.to_string()),
        _ => None,
    });
    targets.filter(|target| !target.contains("://")).collect()
}

/// The anchor that GitHub gives each heading. Of equal ones, only the first can be linked to here.
fn anchors(text: &str) -> Vec<String> {
    let (mut anchors, mut words) = (Vec::new(), String::new());
    for event in Parser::new(text) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(part) | Event::Code(part) => words += &part,
            Event::End(TagEnd::Heading(_)) => {
                let mut anchor = words.to_lowercase().replace(' ', "-");
                anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
                anchors.push(anchor);
            }
            _ => {}
        }
    }
    anchors
}

fn dead_links(page: &Path) -> Vec<String> {
    let leads_somewhere = |link: &str| {
        let (name, anchor) = link.split_once('#').map_or((link, None), |(name, anchor)| (name, Some(anchor)));
        let file = if name.is_empty() { page.to_owned() } else { page.with_file_name(name) };
        file.exists() && anchor.is_none_or(|anchor| anchors(&read(&file)).iter().any(|own| own == anchor))
    };
    links(&read(page)).into_iter().filter(|link| !leads_somewhere(link)).collect()
}

#[test]
fn a_dead_link_is_told_from_a_live_one() {
    let page = "# Top\n\n[a](#top) [b](#side) [c](b.md#gaps---mutate) [d](b.md#comment) `[e](code.md)`\n\n\
                | ![f](gone.png) | [g](https://example.com) |\n|---|---|\n| [h](gone.md) | [i](b.md) |\n";
    let desk = Desk::with(&[("a.md", page), ("b.md", "## Gaps: `--mutate`\n\n```sh\n# comment\n```\n")]);
    assert_eq!(dead_links(&desk.path("a.md")), ["#side", "b.md#comment", "gone.png", "gone.md"]);
}

#[test]
fn every_link_leads_somewhere() {
    let mut dead = String::new();
    for page in pages() {
        dead.extend(dead_links(&page).iter().map(|link| format!("\n{}: {link}", page.display())));
    }
    assert!(dead.is_empty(), "these lead nowhere:{dead}");
}

#[test]
fn the_index_lists_every_page() {
    let docs = repository().join("docs");
    let listed = links(&read(&docs.join("README.md")));
    let names = pages_in(&docs).map(|page| page.file_name().unwrap().display().to_string());
    let unlisted: Vec<_> = names.filter(|name| name != "README.md" && !listed.contains(name)).collect();
    assert!(unlisted.is_empty(), "docs/README.md does not list {unlisted:?}");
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
        let is_current = read(&repository().join(name)) == text;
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
