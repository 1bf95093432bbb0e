//! `minoforge import`

use std::path::PathBuf;

use minoforge_library::files::FileKind;
use minoforge_library::{Library, import};
use minoforge_rules::{Picture, limits};

use crate::Out;
use crate::failure::{Outcome, remark};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  minoforge import 'v115@RhC8CeH8AeE8JeFLJ' > pack.toml\n  \
                        minoforge import Standard.rul > standard.toml")]
pub struct Arguments {
    /// A fumen string or link, whose pages become stages; a file that holds some; or a .rul file
    #[arg(value_name = "FUMEN_OR_FILE")]
    source: PathBuf,
}

pub fn import(Arguments { source }: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let is_inline = |text: &&str| !source.is_file() && (Picture::is_fumen(text) || text.contains("://"));
    let text = if let Some(fumen) = source.to_str().filter(is_inline) {
        import::fumen(fumen)?
    } else {
        let file = library.read(source, source, limits::RULESET_BYTES)?;
        if FileKind::of(source) != Some(FileKind::Rul) && Picture::is_fumen(&file.text) {
            import::fumen(&file.text)?
        } else {
            let imported = import::nullpomino(&file, library)?;
            for line in &imported.left_out {
                remark(format_args!("not carried over: {line}"));
            }
            imported.text
        }
    };
    Ok(out.write_all(text.as_bytes())?)
}
