//! Paths that lead into a pack. `game.minoforge/bonus.lua` is read like any file, and never written.

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use minoforge_rules::{Fault, FaultKind};

use super::{FileKind, fault, folder_of};
use crate::Pack;

/// A pack's file, its length and when it was written.
type Stamp = (PathBuf, Option<(u64, Option<SystemTime>)>);

/// The packs that were last read, the latest last. Loading one game looks into its pack many times.
static OPEN: Mutex<Vec<(Stamp, Arc<Pack>)>> = Mutex::new(Vec::new());
const KEPT_OPEN: usize = 4;

fn open(path: &Path) -> Result<Arc<Pack>, Fault> {
    let stamp = (super::canonical(path), path.metadata().ok().map(|file| (file.len(), file.modified().ok())));
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    let pack = match open.iter().position(|known| known.0 == stamp) {
        Some(index) => open.remove(index).1,
        None => Pack::read(path)?.into(),
    };
    if open.len() == KEPT_OPEN {
        open.remove(0);
    }
    open.push((stamp, pack.clone()));
    Ok(pack)
}

/// For when a pack has been written, perhaps too soon after the last for its time to differ.
pub(crate) fn forget_packs() {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner).clear();
}

/// Whether this is a pack's file, by its name.
pub fn is_pack(path: &Path) -> bool {
    FileKind::of(path) == Some(FileKind::Pack) && path.is_file()
}

/// The pack that a path leads into.
pub fn pack_of(path: &Path) -> Option<&Path> {
    path.ancestors().skip(1).find(|folder| is_pack(folder))
}

/// What the pack calls the file at `path`, unless the path leads out again.
pub(super) fn name_in(pack: &Path, path: &Path) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.strip_prefix(pack).ok()?.components() {
        match part {
            Component::Normal(name) => parts.push(name.to_str()?),
            Component::ParentDir => _ = parts.pop()?,
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(parts.join("/"))
}

pub(super) fn read(pack: &Path, path: &Path) -> Result<Vec<u8>, Fault> {
    let files = open(pack)?;
    let bytes = name_in(pack, path).and_then(|name| Some(files.file(&name)?.to_vec()));
    bytes.ok_or_else(|| {
        fault(format!("cannot read {}: the pack has no such file", path.display()), "check the path")
    })
}

/// Whether there is a file or folder, on disk or in a pack. A damaged pack may have any, and reading it says why not.
pub fn exists(path: &Path) -> bool {
    let Some(pack) = pack_of(path) else { return path.exists() };
    name_in(pack, path).is_some_and(|name| open(pack).map_or(true, |pack| pack.file(&name).is_some()))
}

/// The paths of a pack's files.
///
/// # Errors
///
/// As for [`Pack::read`].
pub fn in_pack(pack: &Path) -> Result<Vec<PathBuf>, Fault> {
    Ok(open(pack)?.names().map(|name| pack.join(name)).collect())
}

/// What a pack calls its game's ruleset.
pub(crate) fn ruleset_in(pack: &Path) -> Result<String, Fault> {
    Ok(open(pack)?.ruleset().to_owned())
}

/// The pack, if this is the ruleset of its game; any other path as it is.
pub fn outer(path: &Path) -> &Path {
    pack_of(path).filter(|pack| ruleset_in(pack).ok() == name_in(pack, path)).unwrap_or(path)
}

/// The path that the file at `namer` means by `name`.
///
/// # Errors
///
/// If `namer` is in a pack, and the name leads out of it.
pub fn beside(namer: &Path, name: &str) -> Result<PathBuf, Fault> {
    let path = folder_of(namer).join(name);
    match pack_of(namer) {
        Some(pack) if Path::new(name).has_root() || name_in(pack, &path).is_none() => Err(Fault::new(
            format!("`{name}` leads outside the pack {}", pack.display()),
            "a pack reaches only its own files and the built-in ones",
        )
        .of_kind(FaultKind::File)),
        _ => Ok(path),
    }
}
