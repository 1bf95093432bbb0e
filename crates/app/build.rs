//! Lists the texts that the code passes to `t` and `say!`, so that a translator needs no source.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/languages");
    println!("cargo::rerun-if-changed=src");
    let (mut texts, mut messages) = (BTreeSet::new(), BTreeSet::new());
    for code in sources(Path::new("src"))? {
        texts.extend(calls(&code, "t(").map(|(text, _)| format!("\"{text}\",\n")));
        messages
            .extend(calls(&code, "say!(").map(|(id, rest)| format!("({id:?}, &{:?}),\n", arguments(rest))));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for (file, items) in [("texts.rs", texts), ("messages.rs", messages)] {
        fs::write(out.join(file), format!("&[\n{}]", items.into_iter().collect::<String>()))?;
    }
    Ok(())
}

/// Each file's code, without its comments.
fn sources(folder: &Path) -> io::Result<Vec<String>> {
    let mut all = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.with_extension("").ends_with("language/tests") {
            continue;
        }
        if path.is_dir() {
            all.extend(sources(&path)?);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let code = fs::read_to_string(&path)?;
            let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
            all.push(lines.collect::<Vec<_>>().join("\n"));
        }
    }
    Ok(all)
}

/// Each call that begins with a literal: the literal as it is written, and all the code after it.
fn calls<'a>(code: &'a str, opening: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let starts = code.match_indices(opening).map(|found| found.0);
    starts
        .filter(|&at| {
            !code[..at].ends_with(|before: char| before.is_alphanumeric() || "_\"".contains(before))
        })
        .filter_map(|at| {
            let mut is_escaped = false;
            code[at + opening.len()..].trim_start().strip_prefix('"')?.split_once(|letter| {
                let closes = letter == '"' && !is_escaped;
                is_escaped = letter == '\\' && !is_escaped;
                closes
            })
        })
}

/// The name after each of a call's own commas.
fn arguments(code: &str) -> Vec<&str> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for (at, letter) in code.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = code[at + 1..].trim_start().split([' ', '\n', ',', ')']).next();
                names.extend(name.filter(|name| !name.is_empty()));
            }
            _ => {}
        }
    }
    names
}
