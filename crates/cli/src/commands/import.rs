//! `minoforge import`

use std::path::PathBuf;

use minoforge_library::{Library, import};
use minoforge_rules::limits;

use crate::Out;
use crate::failure::{Outcome, remark};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  minoforge import Standard.rul > standard.toml")]
pub struct Arguments {
    /// A .rul file
    file: PathBuf,
}

pub fn import(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let imported =
        import::nullpomino(&library.read(&arguments.file, &arguments.file, limits::RULESET_BYTES)?, library)?;
    for line in &imported.left_out {
        remark(format_args!("not carried over: {line}"));
    }
    Ok(out.write_all(imported.text.as_bytes())?)
}
