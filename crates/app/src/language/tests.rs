//! Every language has the words that the window uses, and no others.

mod faults;
mod own;

use std::collections::BTreeSet;

use eframe::egui::{Context, FontFamily, RawInput};
use minoforge_rules::Source;

use super::catalog::{NAME, id_of};
use super::entry::spelled;
use super::translation::topics;
use super::used::Used;
use super::*;

/// Each id that the code passes to `say!`, with the arguments that it gives.
const SAID: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

fn catalog(tag: &str, files: &[&str]) -> Catalog {
    let files: Vec<_> = files.iter().map(|text| Source::new(format!("{tag}.ftl"), *text)).collect();
    Catalog::new(&tag.parse().unwrap(), &files)
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_no_other() {
    let faults = load(&Library::default());
    assert!(faults.0.is_empty(), "{faults}");
    let (topics, originals, mut report) = (topics().unwrap(), &english().entries, String::new());
    for (id, given) in SAID {
        let given: BTreeSet<_> = given.iter().copied().map(str::to_owned).collect();
        if originals.get(*id).is_none_or(|message| message.read != given) {
            let arguments: String = given.iter().map(|name| format!(" {{ ${name} }}")).collect();
            report += &format!("\n## Put in assets/languages/en.ftl, with its words:\n\n{id} ={arguments}\n");
        }
    }
    let used = Used::find().unwrap();
    let texts = used.window.iter().chain(&used.built_ins).chain(&used.in_mods).map(|text| id_of(text));
    let messages = SAID.iter().map(|said| said.0).chain([NAME, SEPARATOR]).map(str::to_owned);
    let wanted: BTreeSet<_> = texts.chain(messages).chain(names::in_english().keys().cloned()).collect();
    for catalog in BUILT_IN.iter() {
        let (tag, mut lacking) = (&catalog.tag, [String::new(), String::new()]);
        for topic in topics.iter().filter(|_| tag != ENGLISH) {
            for text in &topic.texts {
                let fits = match (catalog.entries.get(&text.id), originals.get(&text.id)) {
                    (Some(own), Some(original)) => {
                        let arguments = original.read.iter().map(|name| (name.as_str(), 1)).collect();
                        own.shown == original.shown
                            && own.read.is_subset(&original.read)
                            && catalog.format(&text.id, &arguments).is_some()
                    }
                    _ => catalog.plain(&text.id).is_some(),
                };
                lacking[usize::from(topic.is_of_rulesets)]
                    .extend((!fits).then(|| text.comment.clone() + &text.entry));
            }
        }
        // The test of faults asks that each of their patterns is of use.
        let is_pattern = |id: &String| id.starts_with(super::faults::PREFIX) && originals.contains_key(id);
        let unused =
            catalog.entries.values().filter(|entry| !wanted.contains(&entry.id) && !is_pattern(&entry.id));
        let [for_window, for_rulesets] = lacking;
        for (advice, lines) in [
            (format!("Translate in crates/app/assets/languages/{tag}.ftl"), for_window),
            (format!("Translate in rulesets/translations/{tag}.ftl"), for_rulesets),
            (
                "Unused, so remove".to_owned(),
                unused.map(|entry| format!("{}: {}\n", entry.origin, entry.id)).collect(),
            ),
        ] {
            if !lines.is_empty() {
                report += &format!("\n## {advice}:\n\n{lines}");
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}

/// A plural that follows the count 1, as in "1 kinds" or "1 more goal cells".
fn plural_after_one(said: &str) -> Option<&str> {
    const NO_NOUNS: &[&str] =
        &["is", "as", "has", "was", "its", "this", "ms", "less", "does", "lands", "locks", "wins"];
    const BETWEEN: &[&str] =
        &["more", "other", "goal", "new", "full", "hidden", "extra", "finesse", "of", "the", "1"];
    let words: Vec<_> = said.split_whitespace().collect();
    let ones = words.iter().enumerate().filter(|(_, word)| word.trim_start_matches(['(', '+']) == "1");
    let after = ones.filter_map(|(at, _)| words[at + 1..].iter().find(|word| !BETWEEN.contains(word)));
    let mut after = after.map(|word| word.trim_end_matches(|letter: char| !letter.is_alphabetic()));
    after.find(|word| word.len() > 1 && word.ends_with('s') && !NO_NOUNS.contains(word))
}

#[test]
fn no_english_message_puts_a_plural_after_a_count_of_one() {
    const NO_COUNTS: &[&str] =
        &["who", "name", "names", "file", "key", "keys", "mods", "path", "what", "why", "number"];
    let mut wrong = Vec::new();
    for entry in english().entries.values() {
        if entry.id.starts_with(super::faults::PREFIX) || entry.comment.contains("never one") {
            continue;
        }
        let value = |name: &str| if NO_COUNTS.contains(&name) { 7 } else { 1 };
        let said = message(&entry.id, &entry.read.iter().map(|name| (name.as_str(), value(name))).collect());
        wrong.extend(plural_after_one(&said).map(|_| format!("{}: {said}", entry.origin)));
    }
    assert!(
        wrong.is_empty(),
        "Give each a plural, or the comment \"The count is never one.\":\n{}",
        wrong.join("\n")
    );
    let found = ["10 × 20 field, 1 kinds of piece", "With 1 goal cells.", "1 of 1 games", "1 piece locks"]
        .map(plural_after_one);
    assert_eq!(found, [Some("kinds"), Some("cells"), Some("games"), None]);
}

#[test]
fn the_bundled_fonts_have_every_character_of_the_built_in_languages() {
    let (ctx, mut lacking) = (Context::default(), BTreeSet::new());
    crate::theme::install(&ctx);
    let mut output = ctx.run_ui(RawInput::default(), |ui| {
        ui.ctx().fonts_mut(|fonts| {
            let bundled = fonts.characters(&FontFamily::Proportional);
            assert!(bundled.contains_key(&'方') && !bundled.contains_key(&'한'));
            let entries = BUILT_IN.iter().flat_map(|catalog| catalog.entries.values());
            let letters = entries.flat_map(|entry| entry.origin.text().chars());
            lacking.extend(letters.filter(|letter| *letter != '\n' && !bundled.contains_key(letter)));
        });
    });
    output.textures_delta.clear();
    assert!(lacking.is_empty(), "Reword what has these: {}", lacking.into_iter().collect::<String>());
}

#[test]
fn parts_and_mods_have_names_and_users_own_keep_their_files() {
    let names = || {
        let parts = ["parts/rotation/srs-plus", "parts/rotation/no-kicks", "mine/no-kicks"].map(part_name);
        [parts, ["builtin:rising-garbage", "zen.lua", "/mods/zen"].map(|name| mod_label(name).to_owned())]
            .concat()
    };
    assert_eq!(names(), ["SRS+", "No kicks", "no-kicks", "Rising garbage", "zen.lua", "zen"]);
    Language::from("zh-CN".to_owned()).speak();
    assert_eq!(names(), ["SRS+", "无踢墙", "no-kicks", "垃圾行上涨", "zen.lua", "zen"]);
}

#[test]
fn a_reported_entry_can_be_pasted() {
    for text in ["A table such as `{ by = [1, 0] }`.", "[3] × 2", "…", " two\nlines "] {
        assert_eq!(catalog("de", &[&spelled(&id_of(text), text)]).translate(text), Some(text));
    }
}

#[test]
fn a_count_takes_its_languages_plural_and_no_isolation_marks() {
    assert_eq!([1, 1200].map(|count| say!("lines", count)), ["1 line", "1,200 lines"]);
    let polish = "lines = { $count ->\n [one] linia\n [few] linie\n *[many] linii\n}";
    let polish = catalog("pl", &[polish]);
    let forms =
        [1, 22, 25].map(|count| polish.format("lines", &[("count", count)].into_iter().collect()).unwrap());
    assert_eq!(forms, ["linia", "linie", "linii"]);
}

#[test]
fn a_faulty_file_is_reported_and_the_rest_of_it_is_spoken() {
    let catalog = catalog("de", &["broken = { $\nlanguage-name = Deutsch\n", "language-name = Twice\n"]);
    let [unparsed, repeated] = &catalog.faults[..] else { panic!("{:?}", catalog.faults) };
    assert!(unparsed.to_string().contains("de.ftl:1") && unparsed.to_string().contains("broken = { $"));
    assert!(repeated.message.contains("language-name"));
    assert_eq!(catalog.name(), "Deutsch");
}

#[test]
fn a_users_text_stays_however_like_ours_it_is() {
    Language::from("zh-CN".to_owned()).speak();
    assert_eq!(t("Sprint"), "竞速");
    for own in ["sprint", "Sprint!", "Sprint 2", "language-name", "我的 { $rules }", ""] {
        assert_eq!(t(own), own);
    }
    assert_eq!(say!("best", result = "{ $x }"), "最佳：{ $x }");
}

#[test]
fn a_locale_finds_its_language_in_any_region() {
    let found =
        ["zh-CN", "zh-Hans-SG", "zh_TW", "en-GB", "tlh"].map(|tag| nearest(tag).map(|found| &*found.tag));
    assert_eq!(found, [Some("zh-CN"), Some("zh-CN"), Some("zh-CN"), Some("en"), None]);
}
