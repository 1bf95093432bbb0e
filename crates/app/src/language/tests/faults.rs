//! Real mistakes are told in Chinese, so a fault that is reworded cannot lose its translation unseen.

use std::collections::BTreeSet;
use std::fs;

use minoforge_engine::Setup;
use minoforge_library::{Launch, Library, Pack, Recorded, Store, files};
use minoforge_rules::{Fault, Faults};
use minoforge_session::Run;
use tempfile::TempDir;

use crate::language::faults::{PREFIX, Reading};
use crate::language::{Language, english, fault_text, load};
use crate::theme::fault_message;

fn played(library: &Library, name: &str) -> Result<(), Faults> {
    let mut run = Run::new(library.load(&Launch::of(name))?, Setup::default()).unwrap();
    Ok(run.play(&"place*4".parse()?, &mut |_| {}).map_err(|error| *error.0)?)
}

fn provoked(mistake: &str) -> Faults {
    const PARENT: &str = "extends = \"guideline\"\n";
    let home = TempDir::new().unwrap();
    let (library, (sort, text)) = (Library::at(home.path()), mistake.split_once(": ").unwrap());
    let write = |name: &str, text: &str| {
        files::create(&home.path().join(name), text.replace('⏎', "\n").as_bytes()).unwrap()
    };
    match sort {
        "language" => {
            write("languages/de.ftl", text);
            return load(&library);
        }
        "rules" => write("mine.toml", &format!("{PARENT}{text}")),
        "whole" => write("mine.toml", text),
        _ => {
            write("mine.toml", &format!("{PARENT}mods = [\"own.lua\"]"));
            let hook = format!("return {{ on_lock = function(game)\n{text}\nend }}");
            write("own.lua", if sort == "hook" { &hook } else { text });
        }
    }
    played(&library, "mine").err().unwrap_or_default()
}

fn faults_of_files() -> Vec<Fault> {
    let home = TempDir::new().unwrap();
    let (library, path) = (Library::at(home.path()), |name: &str| home.path().join(name));
    let written = |name: &str, bytes: &[u8]| {
        files::create(&path(name), bytes).unwrap();
        path(name)
    };
    let opened = |name: &str| played(&library, &path(name).to_string_lossy()).unwrap_err().0.remove(0);
    let [_, _, locked] = [("a.minoforge", &b"junk"[..]), ("latin.toml", b"# caf\xe9"), ("locked", b"")]
        .map(|(name, bytes)| written(name, bytes));
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    fs::create_dir(path("folder.toml")).unwrap();
    written("languages/my own.ftl", b"");
    let mut faults = vec![
        opened("a.minoforge"),
        opened("latin.toml"),
        opened("folder.toml"),
        Recorded::read(&written("short.replay", b"junk")).err().unwrap(),
        Recorded::read(&written("other.replay", b"this is some other file")).err().unwrap(),
        Pack::from_line("minoforge:1/4/abcd").unwrap().err().unwrap(),
        files::read_text(&path("missing.toml"), 1 << 10).unwrap_err(),
        files::read_text(&path("folder.toml"), 1 << 10).unwrap_err(),
        files::read_text(&written("large.toml", &[b' '; 2000]), 1 << 10).unwrap_err(),
        files::unwritable(&locked, &files::create(&locked, b"").unwrap_err()),
        files::unwritable(&locked, &files::write_bytes(&locked, b"").unwrap_err()),
        load(&library).0.remove(0),
    ];
    Store(written("settings.json", b"{")).read::<u8>(&mut |fault| faults.push(fault));
    faults
}

/// Notes the patterns that a text is read by. Returns whether they take in every fault within it.
fn is_read_whole(reading: &Reading<'_>, used: &mut BTreeSet<&str>) -> bool {
    used.insert(reading.id);
    let mut is_whole = true;
    for (name, text, inner) in &reading.arguments {
        is_whole &= match inner {
            Some(inner) => is_read_whole(inner, used),
            // A system words its own errors, and only Unix's commonest has a pattern.
            None if text.contains("os error") => true,
            None => {
                !["why", "fix", "when"].contains(name)
                    && !text.starts_with("a ")
                    && !text.contains(", since ")
            }
        };
    }
    is_whole
}

#[test]
fn every_common_mistake_is_told_in_chinese_and_every_pattern_has_its_mistake() {
    let mistakes = include_str!("mistakes.txt").lines().filter(|line| !line.starts_with('#'));
    let (mut faults, mut report, mut used) = (faults_of_files(), String::new(), BTreeSet::new());
    for mistake in mistakes {
        let found = provoked(mistake).0;
        report.extend(found.is_empty().then(|| format!("No fault: {mistake}\n")));
        faults.extend(found);
    }
    for fault in faults {
        Language::from("en".to_owned()).speak();
        let texts = [fault_message(&fault), fault.message, fault.fix];
        Language::from("zh-CN".to_owned()).speak();
        for text in texts.iter().filter(|text| !text.is_empty()) {
            let is_whole = Reading::of(text).is_some_and(|reading| is_read_whole(&reading, &mut used));
            let said = fault_text(text);
            if !is_whole || !said.contains(|letter| ('一'..='龥').contains(&letter)) {
                report += &format!("No pattern fits all of: {text}\n");
            }
        }
    }
    for id in english().entries.keys().filter(|id| id.starts_with(PREFIX) && !used.contains(id.as_str())) {
        report.extend(
            (cfg!(unix) || id != "fault-no-such-file").then(|| format!("No mistake provokes {id}\n")),
        );
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_users_own_words_in_a_fault_stay() {
    let mistakes = [
        "rules: grid.width = \"a list\"",
        "rules: grid.\"x: round it\" = 1",
        "hook: error(\"door: it is shut\", 0)",
        "hook: print(game.state.a[\"a table\"])",
        "rules: grid.width = 1000",
    ];
    let faults = mistakes.map(|mistake| provoked(mistake).0.remove(0));
    Language::from("zh-CN".to_owned()).speak();
    let expected = [
        "grid.width：应为数字，实际是 \"a list\"",
        "没有 `grid.\"x: round it\"` 这项设置",
        "在 on_lock 中：door: it is shut",
        "在 on_lock 中：试图从 nil 值中取 'a table'",
        "grid.width：1000 超过上限 128",
    ];
    assert_eq!(faults.each_ref().map(fault_message), expected);
}
