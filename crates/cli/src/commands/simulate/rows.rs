//! `--rows`: a file with a row for each game.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use minoforge_bot::Summary;
use minoforge_library::files;
use minoforge_rules::printable;
use serde_json::{Map, Value, json};

use super::Batch;
use crate::failure::Outcome;

pub(super) fn write(batches: &[Batch<'_>], path: &Path) -> Outcome {
    let write = || {
        let is_csv = files::has_ending(path, ".csv");
        let (mut table, mut lines) = (csv::Writer::from_writer(Vec::new()), Vec::new());
        let labels: BTreeSet<_> = batches.iter().flat_map(|batch| Summary::labels(batch.games)).collect();
        for (index, (batch, game)) in
            batches.iter().flat_map(|batch| batch.games.iter().map(move |game| (batch, game))).enumerate()
        {
            let mut row = Map::from_iter([("rules".to_owned(), json!(batch.label))]);
            row.extend(batch.player.as_ref().map(|name| ("bot".to_owned(), json!(name))));
            row.append(json!(game).as_object_mut().unwrap_or(&mut Map::new()));
            if let Some(obedience) = game.obedience {
                row.insert("forfeit".to_owned(), json!(game.forfeit.as_ref().map(|why| &why.0)));
                row.append(json!(obedience).as_object_mut().unwrap_or(&mut Map::new()));
            }
            row.extend(labels.iter().map(|label| (format!("hud.{label}"), json!(game.shown(label)))));
            if !is_csv {
                writeln!(lines, "{}", Value::Object(row))?;
                continue;
            }
            if index == 0 {
                table.write_record(row.keys().map(|key| printable(key)))?;
            }
            table.write_record(row.values().map(|value| match value {
                Value::Null => String::new(),
                Value::String(text) => inert(text),
                _ => value.to_string(),
            }))?;
        }
        files::write_bytes(
            path,
            &if is_csv { table.into_inner().map_err(|error| error.into_error())? } else { lines },
        )
    };
    Ok(write().map_err(|error| files::unwritable(path, &error))?)
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
