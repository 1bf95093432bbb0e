//! Where languages come from: the program itself, and `languages/` in the data folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use minoforge_library::{Library, builtin, files};
use minoforge_rules::{Fault, Faults, Source, suggest};
use unic_langid::LanguageIdentifier;

use super::catalog::{Catalog, id_of, is_hashed};
use super::entry::{Entry, Piece};
use super::names;

pub const ENGLISH: &str = "en";
pub const FOLDER: &str = "languages";
const MOST_BYTES: u64 = 2 << 20;
/// An entry takes kilobytes of memory, however short it is.
const MOST_LINES: usize = 50_000;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/languages");

/// English comes first.
pub static BUILT_IN: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
    let (mut files, mut misnamed) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for file in FILES.files() {
        // Fluent cannot parse the stand-in, so the file is reported.
        let text = file.contents_utf8().unwrap_or("(a file that is not UTF-8)").replace("\r\n", "\n");
        match tag_of(file.path()) {
            Ok(tag) => files.entry(tag).or_default().push(Source::new(file.path().to_string_lossy(), text)),
            Err(fault) => misnamed.push(fault),
        }
    }
    let with_rulesets = |(tag, mut files): (LanguageIdentifier, Vec<_>)| {
        let text = builtin::translations(&tag.to_string()).replace("\r\n", "\n");
        files.push(Source::new(format!("translations/{tag}.ftl"), text));
        Catalog::new(&tag, &files)
    };
    let mut all: Vec<_> = files.into_iter().map(with_rulesets).collect();
    all.sort_by_key(|catalog| catalog.tag != ENGLISH);
    all[0].faults.extend(misnamed);
    all
});

pub fn english() -> &'static Catalog {
    &BUILT_IN[0]
}

pub fn built_in(tag: &LanguageIdentifier) -> Option<&'static Catalog> {
    BUILT_IN.iter().find(|catalog| catalog.tag == tag.to_string())
}

/// A tag in its usual spelling: `pt_br` is `pt-BR`.
pub fn tag(written: &str) -> Result<LanguageIdentifier, Fault> {
    // The standard allows whole words too, but `system` and `english` mean something else in the settings.
    let is_code = |tag: &LanguageIdentifier| tag.language.as_str().len() <= 3;
    written.parse().ok().filter(is_code).ok_or_else(|| {
        Fault::new(format!("`{written}` is not a language's tag"), "use one such as `de` or `pt-BR`")
    })
}

/// A language's files are `TAG.ftl` and `TAG.TOPIC.ftl`.
fn tag_of(path: &Path) -> Result<LanguageIdentifier, Fault> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    tag(name.split('.').next().unwrap_or_default())
        .map_err(|fault| Fault { message: format!("{}: {}", path.display(), fault.message), ..fault })
}

/// The data folder's language files, each with its tag.
pub fn listed(library: &Library) -> impl Iterator<Item = (PathBuf, Result<LanguageIdentifier, Fault>)> {
    let folder = library.folder(FOLDER);
    let paths = library.user_files(FOLDER, ".ftl").into_iter().filter(move |path| path.starts_with(&folder));
    paths.map(|path| (path.clone(), tag_of(&path)))
}

pub fn read(path: &Path) -> Result<Arc<Source>, Fault> {
    let text = files::read_text(path, MOST_BYTES)?;
    if text.lines().nth(MOST_LINES).is_some() {
        let message = format!("{} is past the limit of {MOST_LINES} lines", path.display());
        return Err(Fault::new(message, "make it smaller"));
    }
    Ok(Arc::new(Source { name: path.display().to_string(), path: Some(path.to_owned()), text }))
}

/// The data folder's languages, and the files that could not be read at all.
pub fn own(library: &Library) -> (Vec<Catalog>, Faults) {
    let (mut files, mut faults) = (BTreeMap::<_, Vec<_>>::new(), library.unreadable(FOLDER));
    for (path, tag) in listed(library) {
        match tag.and_then(|tag| Ok((tag, read(&path)?))) {
            Ok((tag, source)) => files.entry(tag).or_default().push(source),
            Err(fault) => faults.push(fault),
        }
    }
    (files.iter().map(|(tag, files)| users(tag, files)).collect(), faults)
}

/// What a user has translated, over the built-in words of that language if there are any.
pub fn users(tag: &LanguageIdentifier, files: &[Arc<Source>]) -> Catalog {
    let entries = files.iter().flat_map(Entry::all_in);
    let translated = entries.filter(|entry| !entry.as_ref().is_ok_and(is_still_english));
    let mut catalog = Catalog::of(tag, translated.map(|entry| entry.and_then(with_known_arguments)));
    let unsayable = catalog.entries.values().filter_map(|entry| {
        let given = english().entries.get(&entry.id).map_or(&entry.read, |original| &original.read);
        let why =
            catalog.attempt(&entry.id, &given.iter().map(|name| (name.as_str(), 1)).collect())?.err()?;
        let fix = "put `$` before an argument's name, and write a brace itself as `{ \"{\" }`";
        Some(Fault::new(format!("`{}` cannot be said: {why}", entry.id), fix).at(&entry.origin))
    });
    let unsayable: Vec<_> = unsayable.collect();
    catalog.faults.extend(unsayable);
    catalog
        .faults
        .sort_by_key(|fault| fault.origin.as_ref().map(|at| (at.source.name.clone(), at.span.start)));
    catalog.under = built_in(tag);
    catalog
}

/// Whether an entry is as the template had it. Such a one hides no built-in translation.
pub fn is_still_english(entry: &Entry) -> bool {
    match (english().entries.get(&entry.id), entry.pieces().as_deref()) {
        (Some(original), _) => original.value() == entry.value(),
        // An entry that ends in `{ "" }` is meant to be in English.
        (None, Some([Piece::Words(words)])) if !entry.origin.text().ends_with("\"\" }") => {
            entry.id == id_of(words) || names::in_english().get(&entry.id) == Some(words)
        }
        _ => false,
    }
}

fn with_known_arguments(entry: Entry) -> Result<Entry, Fault> {
    let given: Vec<_> = match english().entries.get(&entry.id) {
        Some(original) => original.read.iter().collect(),
        None if is_hashed(&entry.id) => Vec::new(),
        // A term, or a message of another release.
        None => return Ok(entry),
    };
    let Some(stray) = entry.read.iter().find(|name| !given.contains(name)) else { return Ok(entry) };
    let message = format!("`{}` has no argument `{stray}`", entry.id);
    Err(Fault::new(message, suggest(stray, given)).at(&entry.origin))
}
