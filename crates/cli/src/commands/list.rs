//! `minoforge list`

use minoforge_library::{Launch, Library, Listing, Stages, builtin};
use minoforge_rules::{Source, printable};
use rayon::prelude::*;
use serde_json::json;

use crate::Out;
use crate::failure::{Outcome, faults_json};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn list(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let catalog = library.catalog();
    let description = |listing: &Listing| match &listing.loaded {
        Ok(rulebook) => {
            let stages = Stages::of(&Launch::of(&listing.id), library)
                .ok()
                .filter(|stages| !stages.names().is_empty());
            stages
                .and_then(|stages| stages.description())
                .unwrap_or_else(|| rulebook.rules.description.clone())
        }
        Err(faults) => format!("(broken: {})", faults.0.first().map_or("", |fault| &fault.message)),
    };
    if arguments.json {
        let entry = |listing: &Listing| {
            let options =
                library.draft(&Launch::of(&listing.id)).map(|draft| draft.options).unwrap_or_default();
            json!({
                "id": listing.id,
                "name": listing.loaded.as_ref().ok().map(|rulebook| &rulebook.rules.name),
                "description": description(listing),
                "path": listing.path.as_ref().map(|path| path.to_string_lossy()),
                "options": options.iter().map(|option| &option.name).collect::<Vec<_>>(),
                "faults": listing.loaded.as_ref().err().map(faults_json).unwrap_or_default(),
            })
        };
        let rulesets: Vec<_> = catalog.iter().map(entry).collect();
        return Ok(writeln!(
            out,
            "{}",
            json!({ "rulesets": rulesets, "parts": builtin::parts(), "mods": library.mod_names() })
        )?);
    }
    writeln!(out, "Rulesets")?;
    for listing in &catalog {
        writeln!(out, "  {:18} {}", printable(&listing.id), printable(&description(listing)))?;
    }
    writeln!(out, "\nParts, for `extends`")?;
    for part in builtin::parts() {
        writeln!(out, "  {part}")?;
    }
    writeln!(out, "\nMods")?;
    let described: Vec<_> = library
        .mod_names()
        .into_par_iter()
        .map(|name| {
            let script =
                library.mod_source(&Source::new("", ""), &name).and_then(|source| library.compile(&source));
            let description = script.map_or_else(
                |fault| format!("(broken: {})", fault.message),
                |script| script.manifest().description.clone(),
            );
            (name, description)
        })
        .collect();
    for (name, description) in described {
        writeln!(out, "  {:18} {}", printable(&name), printable(&description))?;
    }
    if let Some(home) = &library.home {
        writeln!(
            out,
            "\nYour own go in the `rulesets` and `mods` folders of {}",
            printable(&home.to_string_lossy())
        )?;
    }
    Ok(())
}
