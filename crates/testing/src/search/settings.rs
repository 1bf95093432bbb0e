//! How two rulesets differ on paper.

use indexmap::IndexSet;
use minoforge_library::{Launch, Library};
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Faults, OptionValues, dotted, edit};
use minoforge_session::{Mod, Rulebook};
use serde::Serialize;

/// One setting that differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SettingDiff {
    /// Its dotted key.
    pub key: String,
    /// Its value in each, as TOML.
    pub values: [Option<String>; 2],
}

pub(super) fn differences(a: &Rulebook, b: &Rulebook) -> Vec<SettingDiff> {
    let mut settings = Vec::new();
    compare(
        &mut Vec::new(),
        schema::root(),
        [Some(&a.play_settings().into()), Some(&b.play_settings().into())],
        &mut settings,
    );
    // Whether a mod came from the ruleset or from `--mod` makes no difference to the game.
    let is_alike = |(one, other): (&Mod, &Mod)| one.program == other.program && one.params == other.params;
    if a.mods.len() != b.mods.len() || !a.mods.iter().zip(&b.mods).all(is_alike) {
        let names = |rulebook: &Rulebook| {
            Some(edit::spell(&rulebook.mods.iter().map(|one| one.name()).collect::<Vec<_>>().into()))
        };
        let (first, second) = (names(a), names(b));
        let second = if first == second {
            Some("the same names, with other code or parameters".to_owned())
        } else {
            second
        };
        settings.push(SettingDiff { key: "mods".to_owned(), values: [first, second] });
    }
    settings
}

/// Notes each option that the two do not offer alike. Returns every option and choice that both offer, and that
/// neither launch has settled.
pub(super) fn compare_options(
    launches: [&Launch; 2],
    library: &Library,
    found: &mut Vec<SettingDiff>,
) -> Result<Vec<(String, String)>, Faults> {
    let offered = [library.draft(launches[0])?.options, library.draft(launches[1])?.options];
    let names: IndexSet<_> = offered.iter().flatten().map(|option| &option.name).collect();
    let mut shared = Vec::new();
    for name in names {
        let options = offered.each_ref().map(|all| all.iter().find(|option| option.name == *name));
        let values = options.map(|option| {
            option.map(|option| match &option.values {
                OptionValues::Choices(choices) => edit::spell(&choices.clone().into()),
                OptionValues::Range(range) => format!("{} to {}", range.start(), range.end()),
            })
        });
        if values[0] != values[1] {
            found.push(SettingDiff { key: dotted(&["options", name]), values });
        }
        let is_settled =
            launches.iter().any(|launch| launch.overrides.options.iter().any(|pick| pick.0 == *name));
        if let ([Some(a), Some(b)], false) = (options, is_settled) {
            let theirs = b.values.samples();
            shared.extend(
                a.values
                    .samples()
                    .into_iter()
                    .filter(|choice| theirs.contains(choice))
                    .map(|choice| (name.clone(), choice)),
            );
        }
    }
    Ok(shared)
}

fn compare(
    path: &mut Vec<String>,
    kind: &Kind,
    values: [Option<&toml::Value>; 2],
    found: &mut Vec<SettingDiff>,
) {
    let tables = values.map(|value| value.and_then(toml::Value::as_table));
    if let (Kind::Section(_) | Kind::Map(_), [Some(a), Some(b)]) = (kind, tables) {
        if path == &["pieces"]
            && a.len() == b.len()
            && a.keys().all(|key| b.contains_key(key))
            && !a.keys().eq(b.keys())
        {
            let order = |table: &toml::Table| Some(table.keys().cloned().collect::<Vec<_>>().join(" "));
            found.push(SettingDiff { key: "the order of pieces".to_owned(), values: [order(a), order(b)] });
        }
        for key in a.keys().chain(b.keys().filter(|key| !a.contains_key(*key))) {
            path.push(key.clone());
            compare(path, kind.get(key).unwrap_or(&Kind::Text), [a.get(key), b.get(key)], found);
            path.pop();
        }
    } else if values[0] != values[1] {
        found.push(SettingDiff { key: dotted(path), values: values.map(|value| value.map(edit::spell)) });
    }
}
