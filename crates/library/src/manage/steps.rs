//! Changing several files, so that all change or none does.

use std::path::{Path, PathBuf};
use std::{fs, io};

use minoforge_rules::Fault;

use super::exists;
use crate::files;

pub(super) enum Step {
    Create(PathBuf, String),
    Rewrite { path: PathBuf, was: String, new: String },
    Move { from: PathBuf, to: PathBuf },
}

impl Step {
    /// None if it would change nothing.
    pub fn rewrite(path: &Path, was: &str, new: String) -> Option<Self> {
        (was != new).then(|| Self::Rewrite { path: path.to_owned(), was: was.to_owned(), new })
    }

    fn take(&self) -> Result<(), Fault> {
        match self {
            Self::Create(path, text) => {
                files::create(path, text.as_bytes()).map_err(|error| files::unwritable(path, &error))
            }
            Self::Rewrite { path, was, new } => files::replace_text(path, was, new),
            Self::Move { from, to } => relocate(from, to),
        }
    }

    fn take_back(&self) -> Result<(), Fault> {
        match self {
            Self::Create(path, _) => {
                fs::remove_file(path).map(|()| prune(path)).map_err(|error| files::unwritable(path, &error))
            }
            Self::Rewrite { path, was, new } => files::replace_text(path, new, was),
            Self::Move { from, to } => relocate(to, from),
        }
    }
}

/// After a failure, the steps before it are taken back.
pub(super) fn take_all(steps: &[Step]) -> Result<(), Fault> {
    for (done, step) in steps.iter().enumerate() {
        let Err(mut fault) = step.take() else { continue };
        for stuck in steps[..done].iter().rev().filter_map(|step| step.take_back().err()) {
            fault.message += &format!("; and, on going back, {}", stuck.message);
        }
        return Err(fault);
    }
    Ok(())
}

/// Never over another file.
fn relocate(from: &Path, to: &Path) -> Result<(), Fault> {
    if exists(to) {
        return Err(files::unwritable(to, &io::ErrorKind::AlreadyExists.into()));
    }
    let moved = fs::create_dir_all(files::folder_of(to)).and_then(|()| match fs::rename(from, to) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            files::create(to, &fs::read(from)?)?;
            fs::remove_file(from).inspect_err(|_| _ = fs::remove_file(to))
        }
        moved => moved,
    });
    moved.map(|()| prune(from)).map_err(|error| {
        let message = format!("cannot move {} to {}: {error}", from.display(), to.display());
        Fault::new(message, "check that both folders can be written")
    })
}

/// Removes a folder of mods that this file has left empty.
fn prune(file: &Path) {
    let is_of_mods = |folder: &&Path| folder.ancestors().any(|above| files::has_ending(above, ".mods"));
    for folder in file.ancestors().skip(1).take_while(is_of_mods) {
        if fs::remove_dir(folder).is_err() {
            break;
        }
    }
}
