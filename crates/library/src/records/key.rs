//! The digests that records are kept under.

use minoforge_lua::HowToPlay;
use minoforge_lua::lexer::{Token, tokens};
use minoforge_rules::{Color, Draft, Node, Source};
use minoforge_session::{Mod, Rulebook};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::builtin;

/// Built-in values that have been reworded since the first release: today's words, and its.
const REWORDED: [(&str, &str); 2] =
    [("max(1, level)", "level"), ("max(1, level) * (chain + 1)", "level * (chain + 1)")];

/// Built-in colours of the field that have changed since then: today's, and its.
const REPAINTED: [(&str, &str); 2] = [("#b5c67c", "#14210f"), ("#07080d", "#10131c")];

/// The keys that its `[look]` had.
const RELEASED_LOOKS: [&str; 5] = ["ghost", "visible_for", "fade", "background", "bevel"];

/// The keys of `[look]` that decide what the player can know.
const LOOKS_THAT_PLAY: [&str; 3] = ["ghost", "visible_for", "fade"];

/// Of a game that is played alone.
pub(super) fn current(rulebook: &Rulebook) -> String {
    let mut settings = rulebook.play_settings();
    // Records are of games played alone, in which attack matters only to a mod that looks at it.
    let looks =
        |one: &Mod| ["on_attack", "on_cancel", "attack", "sent", "get"].iter().any(|word| one.names(word));
    if !rulebook.mods.iter().any(looks) {
        for section in ["attack", "incoming", "versus"] {
            settings
                .extend(Draft::defaults().get(section).map(|usual| (section.to_owned(), usual.to_toml())));
        }
    }
    of_play(settings, rulebook)
}

/// The same with the rules of attack.
pub(super) fn in_matches(rulebook: &Rulebook) -> String {
    of_play(rulebook.play_settings(), rulebook)
}

/// Leaves out what only colours or describes the game.
fn of_play(mut settings: toml::Table, rulebook: &Rulebook) -> String {
    for piece in
        table(&mut settings, "pieces").into_iter().flatten().filter_map(|piece| piece.1.as_table_mut())
    {
        piece.remove("color");
    }
    // Kinds that had nothing but looks go too, so that recolouring a palette's letter keeps the records.
    if let Some(cells) = table(&mut settings, "cells") {
        cells.retain(|_, kind| {
            let Some(kind) = kind.as_table_mut() else { return true };
            kind.retain(|key, _| !["color", "glyph"].contains(&key));
            !kind.is_empty()
        });
    }
    settings.retain(|key, value| key != "cells" || value.as_table().is_none_or(|cells| !cells.is_empty()));
    usual_look(&mut settings, &LOOKS_THAT_PLAY);
    digest(settings, json!({ "code": rulebook.mods.iter().map(code).collect::<Vec<_>>() }), "\n")
}

/// Takes `[look]` back to its defaults, but for some keys.
fn usual_look(settings: &mut toml::Table, kept: &[&str]) {
    let Some(look) = table(settings, "look") else { return };
    let usual = Draft::defaults().get("look").into_iter().flat_map(Node::entries);
    look.retain(|key, _| kept.contains(&key));
    look.extend(
        usual
            .filter(|(key, _)| !kept.contains(&key.as_str()))
            .map(|(key, usual)| (key.clone(), usual.to_toml())),
    );
}

/// A mod's tokens, without its comments, its words for people and its letters' colours.
fn code(one: &Mod) -> Vec<Vec<String>> {
    let manifest = one.program.manifest();
    let is_decoration = |text: &str| {
        let text = text.trim_matches(['"', '\'']);
        let help = manifest.how_to_play.iter().flat_map(HowToPlay::sentences);
        let mut words =
            manifest.params.iter().map(|param| &param.help).chain([&manifest.description]).chain(help);
        (!text.is_empty() && words.any(|words| words == text))
            || manifest.letters.iter().any(|letter| Color::parse(text) == Some(letter.1))
            || manifest.glyphs.iter().any(|&(_, glyph)| text.parse() == Ok(glyph) && !glyph.is_ascii())
    };
    let of_file = |(_, source): (_, &std::sync::Arc<Source>)| {
        let all = tokens(&source.text).into_iter().map(|(token, span)| (token, &source.text[span]));
        all.filter(|&(token, text)| token != Token::Comment && !(token == Token::Text && is_decoration(text)))
            .map(|(_, text)| text.replace("\r\n", "\n"))
            .collect()
    };
    one.program.files().map(of_file).collect()
}

/// Each key that the first release may have had for these rules. It took in colours and every byte of the mods,
/// and a build of it had the line ends of its checkout.
pub(super) fn released(rulebook: &Rulebook) -> Vec<String> {
    let mut today = rulebook.play_settings();
    if let Some(randomizer) = table(&mut today, "randomizer") {
        randomizer.retain(|key, value| key != "rolls" || *value != 1.into());
    }
    usual_look(&mut today, &RELEASED_LOOKS);
    // The user may have written today's value, so each is tried both ways.
    let mut variants = vec![today];
    for (section, key, changes) in [("scoring", "multiplier", REWORDED), ("look", "background", REPAINTED)] {
        for mut settings in variants.clone() {
            if let Some(value) = table(&mut settings, section).and_then(|section| section.get_mut(key))
                && let Some((_, old)) = changes.iter().find(|(new, _)| value.as_str() == Some(new))
            {
                *value = (*old).into();
                variants.push(settings);
            }
        }
    }
    let mut keys = Vec::new();
    for line_end in ["\n", "\r\n"] {
        let text = |(name, source): (&str, &std::sync::Arc<Source>)| match builtin::script(name) {
            Some(built_in) if built_in == *source => {
                let old = builtin::first_release_of(name).unwrap_or_else(|| source.text.clone());
                old.replace("\r\n", "\n").replace('\n', line_end)
            }
            _ => source.text.clone(),
        };
        let mods: Vec<Vec<_>> =
            rulebook.mods.iter().map(|one| one.program.files().map(text).collect()).collect();
        for (settings, in_values) in
            variants.iter().flat_map(|settings| [(settings, "\n"), (settings, line_end)])
        {
            keys.push(digest(settings.clone(), json!(mods), in_values));
        }
    }
    keys.sort_unstable();
    keys.dedup();
    keys
}

fn table<'a>(settings: &'a mut toml::Table, key: &str) -> Option<&'a mut toml::Table> {
    settings.get_mut(key)?.as_table_mut()
}

/// Settings at their defaults are left out, so that a new setting orphans no record.
fn digest(mut settings: toml::Table, mods: Value, line_end: &str) -> String {
    let pieces = settings.remove("pieces");
    let mut all = json!({ "pieces": pieces, "settings": without_defaults(settings, Draft::defaults()) });
    end_lines(&mut all, line_end);
    all["mods"] = mods;
    all.sort_all_objects();
    Sha256::digest(all.to_string())[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn end_lines(value: &mut Value, line_end: &str) {
    match value {
        Value::String(text) => *text = text.replace("\r\n", "\n").replace('\n', line_end),
        Value::Array(items) => {
            for item in items.iter_mut() {
                end_lines(item, line_end);
            }
        }
        Value::Object(entries) => {
            for entry in entries.values_mut() {
                end_lines(entry, line_end);
            }
        }
        _ => {}
    }
}

fn without_defaults(mut table: toml::Table, defaults: &Node) -> toml::Table {
    for (key, default) in defaults.entries() {
        let kept = match table.remove(key) {
            Some(value) if value == default.to_toml() => continue,
            Some(toml::Value::Table(inner)) => without_defaults(inner, default).into(),
            // A default that has been switched off.
            other => other.unwrap_or(false.into()),
        };
        table.insert(key.clone(), kept);
    }
    table
}
