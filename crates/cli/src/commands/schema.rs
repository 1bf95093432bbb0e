//! `minoforge schema` and `minoforge completions`: what other tools need to know.

use clap::CommandFactory;
use minoforge_library::builtin;
use minoforge_rules::schema;

use crate::Out;
use crate::arguments::Cli;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  minoforge schema > minoforge.schema.json\n\
                        Then start a ruleset with the line `#:schema ./minoforge.schema.json`.")]
pub struct Arguments {
    /// Print the reference of every setting instead; with --lua or --events, of those
    #[arg(long)]
    markdown: bool,
    /// Print the type annotations of the Lua API instead
    #[arg(long)]
    lua: bool,
    /// Print the buttons and events of scripts and tests instead, as JSON
    #[arg(long, conflicts_with = "lua")]
    events: bool,
    /// Print the JSON Schema, which is the default
    #[arg(long, conflicts_with_all = ["markdown", "lua", "events"])]
    json: bool,
}

pub fn schema(arguments: &Arguments, out: Out<'_>) -> Outcome {
    Ok(match arguments {
        Arguments { markdown: true, lua: true, .. } => write!(out, "{}", minoforge_lua::api().reference()),
        Arguments { markdown: true, events: true, .. } => write!(out, "{}", minoforge_session::reference()),
        Arguments { events: true, .. } => writeln!(out, "{:#}", minoforge_session::vocabulary()),
        Arguments { markdown: true, .. } => write!(out, "{}", schema::reference()),
        Arguments { lua: true, .. } => write!(out, "{}", builtin::annotations()),
        _ => writeln!(out, "{:#}", schema::json_schema()),
    }?)
}

pub fn completions(shell: clap_complete::Shell, out: Out<'_>) -> Outcome {
    // The generator panics if it cannot write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "minoforge", &mut script);
    Ok(out.write_all(&script)?)
}
