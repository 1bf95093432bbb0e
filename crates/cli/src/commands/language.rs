//! `minoforge new language`

use minoforge_library::Library;

use crate::Out;
use crate::failure::{Failure, Outcome};

#[cfg(not(feature = "window"))]
pub fn language(_: &str, _: bool, _: &Library, _: Out<'_>) -> Outcome {
    let why = "this program was built without the `window` feature, which has the texts to translate";
    Err(Failure::from(minoforge_rules::Fault::new(why, "build it with its default features")))
}

/// Writes a template, or with `lacking` tells what the language's files lack.
#[cfg(feature = "window")]
pub fn language(tag: &str, lacking: bool, library: &Library, out: Out<'_>) -> Outcome {
    let translation = minoforge_app::Translation::of(tag, library).map_err(Failure::usage)?;
    if lacking {
        return report(translation.lacks()?, out);
    }
    if let Some(file) = translation.files.first() {
        let fix = format!("see what it lacks with `minoforge new language {tag} --lacking`");
        return Err(minoforge_rules::Fault::new(format!("{} already exists", file.display()), fix).into());
    }
    super::new::create(&translation.usual_file, &translation.template(), out)
}

/// Only the entries go to standard output, so that they can be appended to the file.
#[cfg(feature = "window")]
fn report(lacks: minoforge_app::Lacks, out: Out<'_>) -> Outcome {
    use crate::failure::remark;
    const LISTED: usize = 100;

    let minoforge_app::Lacks { all, translated, missing, to_add, still_english, unused, faults } = lacks;
    write!(out, "{to_add}")?;
    out.flush()?;
    for (id, place) in unused.iter().take(LISTED) {
        remark(format_args!("note: {place}: the window does not ask for `{id}`"));
    }
    if unused.len() > LISTED {
        remark(format_args!("note: nor for {} more", unused.len() - LISTED));
    }
    remark(format_args!("Translated: {translated} of {all}. With no entry: {missing}."));
    if let Some(first) = still_english.first() {
        remark(format_args!("Still in English: {}, such as {first}", still_english.len()));
    }
    Ok(faults.or(())?)
}
