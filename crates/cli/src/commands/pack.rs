//! `minoforge pack`

use std::path::Path;

use minoforge_library::{Library, Packed};
use minoforge_rules::printable;

use crate::Out;
use crate::failure::{Outcome, remark};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  minoforge pack wide.toml\n  minoforge test wide.minoforge\n  minoforge wide.minoforge"
)]
pub struct Arguments {
    /// A built-in name or a file
    #[arg(value_name = "RULESET")]
    ruleset: String,
}

pub fn pack(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let packed = library.pack(&arguments.ruleset)?;
    packed.write(Path::new(&packed.file_name))?;
    let Packed { file_name, pack, notes, .. } = packed;
    for note in notes {
        remark(format_args!("note: {}", printable(&note)));
    }
    writeln!(out, "Wrote {}, with:", printable(&file_name))?;
    for name in pack.names() {
        writeln!(out, "  {name}")?;
    }
    Ok(())
}
