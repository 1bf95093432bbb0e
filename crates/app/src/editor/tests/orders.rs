//! What the user can have done to a test, and the way back from each.

use std::path::{Path, PathBuf};
use std::{fs, io};

use minoforge_library::Library;
use minoforge_library::files::{self, FileKind};
use minoforge_rules::{Fault, Faults, limits};
use minoforge_testing::suite::{self, Case};

use super::running::{Results, Verdict, file_of, is_replay};
use crate::language::{say, t};
use crate::theme;

/// The folder, in the data folder, that deleted files are moved to.
const DELETED: &str = "deleted/tests";

/// A change to the tests. It holds them as the user saw them, so that one which has changed since is left alone.
pub(super) enum Order {
    /// Tests of one file, with the words of each one's failure.
    Accept(Vec<(Case, String)>),
    Rename(Case, String),
    Rewrite(Case, String),
    Delete(Case),
}

/// What was done, to tell the user.
pub(super) struct Receipt {
    pub words: String,
    /// Whether it wrote down what the rules do, which holds on disk only if they are saved.
    pub records_the_rules: bool,
    pub back: Option<WayBack>,
}

pub(super) enum WayBack {
    Text {
        /// A test of the file as it was before.
        case: Box<Case>,
        after: String,
        /// A deleted test can be put back even if the file has changed since.
        was_deleted: bool,
    },
    Moved {
        from: PathBuf,
        to: PathBuf,
    },
}

impl Order {
    /// `results` must be those of the rules and files as they are now.
    pub fn carry_out(&self, results: &Results, library: &Library) -> Result<Receipt, Faults> {
        let now = |seen: &Case| {
            let same = results.find(seen).filter(|now| now.case.text() == seen.text());
            same.ok_or_else(|| changed(seen))
        };
        let (words, back) = match self {
            Self::Accept(seen) => {
                let fails_alike = |(case, failure): &(Case, String)| {
                    let same = now(case).ok().filter(|now| now.failure_words() == *failure);
                    same.ok_or_else(|| changed(case))
                };
                accept(&seen.iter().map(fails_alike).collect::<Result<Vec<_>, _>>()?)?
            }
            Self::Rename(seen, name) => rename(&now(seen)?.case, name)?,
            Self::Rewrite(seen, text) => {
                let case = &now(seen)?.case;
                (say!("test-edited", name = &case.name), write(case, case.rewritten(text)?, false)?)
            }
            Self::Delete(seen) => delete(&now(seen)?.case, library)?,
        };
        Ok(Receipt { words, records_the_rules: matches!(self, Self::Accept(_)), back: Some(back) })
    }
}

fn changed(case: &Case) -> Fault {
    Fault::new(say!("test-has-changed", name = &case.name), t("Nothing was written. Look at it again first."))
}

fn write(case: &Case, after: String, was_deleted: bool) -> Result<WayBack, Fault> {
    files::replace_text(file_of(case), &case.origin.source.text, &after)?;
    Ok(WayBack::Text { case: case.clone().into(), after, was_deleted })
}

fn accept(verdicts: &[&Verdict]) -> Result<(String, WayBack), Fault> {
    let case = &verdicts[0].case;
    let text =
        suite::bless(&case.origin.source.text, verdicts.iter().flat_map(|verdict| verdict.rewrites()))?;
    let words = match verdicts.len() {
        1 => say!("test-accepted", name = &case.name),
        count => say!("tests-accepted", count, file = shown(file_of(case))),
    };
    Ok((words, write(case, text, false)?))
}

/// A replay is called by its file's name.
fn rename(case: &Case, name: &str) -> Result<(String, WayBack), Fault> {
    let back = if is_replay(case) {
        if name.contains(['/', '\\', ':']) || name.starts_with('.') {
            let message = t(
                "A replay's name is that of its file, so it cannot begin with a dot, or hold a slash or a colon.",
            );
            return Err(Fault::new(message, ""));
        }
        let bare = FileKind::Replay.strip(name).unwrap_or(name);
        move_away(case, file_of(case).with_file_name([bare, FileKind::Replay.ending()].concat()))?
    } else {
        write(case, case.renamed(name)?, false)?
    };
    Ok((say!("test-renamed", name), back))
}

/// A file cannot be left with no test, so a replay or a last test goes as a whole file.
fn delete(case: &Case, library: &Library) -> Result<(String, WayBack), Fault> {
    if !is_replay(case)
        && let Some(rest) = case.removed()?
    {
        return Ok((say!("test-deleted", name = &case.name), write(case, rest, true)?));
    }
    let file = shown(file_of(case));
    let name = |number| if number == 1 { file.clone() } else { format!("{number}-{file}") };
    let to = first_free(|number| library.folder(DELETED).join(name(number)));
    Ok((say!("test-file-deleted", file, folder = DELETED), move_away(case, to)?))
}

/// The first of these numbered paths at which there is nothing.
pub(super) fn first_free(numbered: impl Fn(usize) -> PathBuf) -> PathBuf {
    (1..usize::MAX).map(numbered).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

pub(super) fn shown(path: &Path) -> String {
    theme::file_name(&path.to_string_lossy()).to_owned()
}

pub(super) fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.permissions().readonly())
}

fn move_away(case: &Case, to: PathBuf) -> Result<WayBack, Fault> {
    let from = file_of(case).to_owned();
    if is_read_only(&from) {
        return Err(files::unwritable(
            &from,
            &io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"),
        ));
    }
    // Another test may have been added to it.
    if !is_replay(case) && files::read_text(&from, limits::RULESET_BYTES)? != case.origin.source.text {
        return Err(changed(case));
    }
    relocate(&from, &to)?;
    Ok(WayBack::Moved { from, to })
}

/// Never over another file.
fn relocate(from: &Path, to: &Path) -> Result<(), Fault> {
    if to.symlink_metadata().is_ok() {
        return Err(files::unwritable(to, &io::ErrorKind::AlreadyExists.into()));
    }
    let moved = fs::create_dir_all(files::folder_of(to)).and_then(|()| match fs::rename(from, to) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            files::create(to, &fs::read(from)?).and_then(|()| fs::remove_file(from))
        }
        renamed => renamed,
    });
    moved.map_err(|error| {
        Fault::new(
            format!("cannot move {} to {}: {error}", from.display(), to.display()),
            "check both folders",
        )
    })
}

impl WayBack {
    /// Whatever else has been written since is kept.
    pub fn take(&self) -> Result<(), Faults> {
        match self {
            Self::Moved { from, to } => relocate(to, from)?,
            Self::Text { case, after, was_deleted } => {
                let (path, before) = (file_of(case), &case.origin.source.text);
                let now = files::read_text(path, limits::RULESET_BYTES)?;
                if *was_deleted && now != *after {
                    files::replace_text(path, &now, &case.appended_to(&now)?)?;
                } else if now == *after {
                    files::replace_text(path, after, before)?;
                } else {
                    return Err(Fault::new(say!("test-cannot-undo", file = shown(path)), "").into());
                }
            }
        }
        Ok(())
    }
}
