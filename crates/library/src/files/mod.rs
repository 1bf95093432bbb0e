//! Reading users' files within limits, and writing them so that nothing is ever half saved.

mod folder;
mod kind;
mod packed;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
pub(crate) use folder::{first_free, list};
pub use kind::{FileKind, has_ending};
use minoforge_rules::{Fault, FaultKind};
pub use packed::{beside, exists, in_pack, is_pack, outer, pack_of};
pub(crate) use packed::{forget_packs, ruleset_in};
use tempfile::NamedTempFile;

fn fault(message: String, fix: &str) -> Fault {
    Fault::new(message, fix).of_kind(FaultKind::File)
}

/// The bytes of a plain file, or of one in a pack, if it has no more than `limit`.
///
/// # Errors
///
/// If it cannot be read, is no plain file, or is too large.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
    let bytes = pack_of(path).map_or_else(|| read_start(path, limit + 1), |pack| packed::read(pack, path))?;
    if bytes.len() as u64 > limit {
        let size =
            if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{} KiB", limit >> 10) };
        return Err(fault(format!("{} is past the limit of {size}", path.display()), "make it smaller"));
    }
    Ok(bytes)
}

fn read_start(path: &Path, length: u64) -> Result<Vec<u8>, Fault> {
    let name = path.display();
    let unreadable = |error: io::Error| fault(format!("cannot read {name}: {error}"), "check the path");
    // Opening a pipe would wait for ever, so look before opening.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(fault(
            format!("{name} is not a regular file"),
            "name a file, not a folder, device or pipe",
        ));
    }
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok(bytes)
}

/// A file's text with `\n` line ends.
///
/// # Errors
///
/// As for [`read_bytes`], and if it is not text.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Fault> {
    let bytes = read_bytes(path, limit)?;
    let (text, _, damaged) = UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(at) = text.find(if damaged { '\u{fffd}' } else { '\0' }) {
        let line = text[..at].matches('\n').count() + 1;
        return Err(fault(
            format!("{}:{line}: this is not UTF-8 text", path.display()),
            "save the file as UTF-8",
        ));
    }
    Ok(text)
}

/// Changes a file whose text was `was`, as [`read_text`] gave it, unless it has been saved again since.
///
/// # Errors
///
/// If it has changed, or cannot be read or written.
pub fn replace_text(path: &Path, was: &str, new: &str) -> Result<(), Fault> {
    // No encoding or line end takes more than four bytes for each byte of the text.
    let limit = 4 * (was.len() as u64 + 1);
    let has_grown = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > limit);
    if has_grown || read_text(path, limit)? != was {
        return Err(fault(
            format!("{} has changed since it was read", path.display()),
            "it is left as it is; try again",
        ));
    }
    write_text(path, new).map_err(|error| unwritable(path, &error))
}

/// Writes text in the encoding and line ends that the file already has.
///
/// # Errors
///
/// As for [`write_bytes`].
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    let old_bytes = if replaceable(path)?.is_some() { fs::read(path)? } else { Vec::new() };
    let (old, encoding, _) = UTF_8.decode(&old_bytes);
    let mostly_crlf = 2 * old.matches("\r\n").count() > old.matches('\n').count();
    let mut old_lines = old.split_inclusive('\n').peekable();
    let mut new =
        String::from(if encoding_rs::Encoding::for_bom(&old_bytes).is_some() { "\u{feff}" } else { "" });
    for line in text.split_inclusive('\n') {
        // In a file of mixed ends, a line that is still there keeps its own.
        let ahead = old_lines.clone().take(32).position(|old| old.replace("\r\n", "\n") == line);
        match ahead.filter(|&skipped| skipped == 0 || line != "\n").and_then(|skipped| old_lines.nth(skipped))
        {
            Some(old) => new += old,
            None if mostly_crlf => new += &line.replace('\n', "\r\n"),
            None => new += line,
        }
    }
    if old.contains('\r') && !old.contains('\n') {
        new = new.replace('\n', "\r");
    }
    let bytes = match encoding {
        _ if encoding == UTF_16LE => new.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => new.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => new.into_bytes(),
    };
    write_bytes(path, &bytes)
}

/// Replaces a file in one step, through any link to it, keeping its permissions.
///
/// # Errors
///
/// If it is read-only, or the system refuses.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = canonical(path);
    let permissions = replaceable(&path)?;
    let staged = stage(&path, bytes)?;
    if let Some(permissions) = permissions {
        staged.as_file().set_permissions(permissions)?;
    }
    // Unlike `persist`, this replaces a file that another program has open on Windows.
    let mut staged = staged.into_temp_path();
    fs::rename(&staged, &path).map(|()| staged.disable_cleanup(true))
}

/// The permissions of the file, if there is one. Renaming over it would ask only its folder's leave, so this asks its own.
fn replaceable(path: &Path) -> io::Result<Option<fs::Permissions>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"))
        }
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old.permissions())),
    }
}

/// Creates a file in one step, unless it exists.
///
/// # Errors
///
/// If it exists, or the system refuses.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stage(path, bytes)?.persist_noclobber(path).map(drop).map_err(|error| error.error)
}

/// Opens or creates a file that is only there to be locked. Windows cannot lock one that is opened only to append.
///
/// # Errors
///
/// Whatever the system reports.
pub fn open_to_lock(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    // It is then the folder's name that is taken, and not the file's.
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    let mut staged = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    staged.write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// The folder that holds a file.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A path with its links resolved, as far as it exists.
pub fn canonical(path: &Path) -> PathBuf {
    // A link to a pack is kept, since only its name says that it is one.
    if let Some(pack) = pack_of(path) {
        let whole = |name| Some(canonical(folder_of(pack)).join(pack.file_name()?).join(name));
        return packed::name_in(pack, path).and_then(whole).unwrap_or_else(|| path.to_owned());
    }
    let in_parent =
        || Some(canonical(Some(folder_of(path)).filter(|&folder| folder != path)?).join(path.file_name()?));
    // Windows' own answer begins with `\\?\`, which people do not write and in which `/` parts nothing.
    dunce::canonicalize(path).ok().or_else(in_parent).unwrap_or_else(|| path.to_owned())
}

/// The `tests` folders in a ruleset's folder and beside it.
pub fn test_folders(ruleset: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = folder_of(ruleset);
    [folder.join("tests"), folder.with_file_name("tests")]
        .into_iter()
        .filter(|tests| !ruleset.starts_with(tests))
}

/// How a file at `from` names the file `target`.
pub fn relative(target: &Path, from: &Path) -> String {
    let target = canonical(target);
    let path =
        pathdiff::diff_paths(outer(&target), canonical(folder_of(from))).unwrap_or_else(|| target.clone());
    path.to_string_lossy().replace('\\', "/")
}

/// The refusal to change a pack, or a file in one.
pub fn sealed(path: &Path) -> Fault {
    fault(
        format!("{} is a pack, whose files cannot be changed", pack_of(path).unwrap_or(path).display()),
        "change the files that it was made from, or open it in the window and choose \"Copy to my games\"",
    )
}

/// A failure to write, as a fault.
pub fn unwritable(path: &Path, error: &io::Error) -> Fault {
    match error.kind() {
        _ if pack_of(path).is_some() => sealed(path),
        io::ErrorKind::AlreadyExists => {
            fault(format!("{} already exists", path.display()), "move it, or choose another name")
        }
        io::ErrorKind::PermissionDenied => fault(
            format!("cannot write {}: {error}", path.display()),
            "make the file and its folder writable, or work on a copy",
        ),
        _ => {
            fault(format!("cannot write {}: {error}", path.display()), "check the folder and its free space")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_keeps_the_encoding_and_line_ends() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.toml");
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        fs::write(&path, utf16("\u{feff}a = 1\r\n# 方块\nb = 2\r\n")).unwrap();
        let text = read_text(&path, 100).unwrap();
        assert_eq!(text, "a = 1\n# 方块\nb = 2\n");
        write_text(&path, &text.replace('2', "3")).unwrap();
        assert_eq!(fs::read(&path).unwrap(), utf16("\u{feff}a = 1\r\n# 方块\nb = 3\r\n"));
    }

    /// Windows locks only a handle that may read or write anywhere, and one that appends may do neither.
    #[test]
    fn a_lock_file_is_opened_to_read_and_write() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(".lock");
        fs::write(&path, "ab").unwrap();
        let mut file = open_to_lock(&path).unwrap();
        file.lock().unwrap();
        file.write_all(b"c").unwrap();
        assert_eq!(io::read_to_string(&file).unwrap(), "b");
    }

    #[test]
    fn a_file_that_was_saved_meanwhile_or_is_read_only_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.toml");
        fs::write(&path, "a = 1\r\n").unwrap();
        for was in ["a = 0\n", ""] {
            assert!(replace_text(&path, was, "a = 2\n").unwrap_err().message.contains("has changed"));
        }
        replace_text(&path, "a = 1\n", "a = 2\n").unwrap();

        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(replace_text(&path, "a = 2\n", "a = 3\n").unwrap_err().message.contains("read-only"));
        assert!(write_bytes(&path, b"").is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "a = 2\r\n");
    }
}
