//! Every language has the words that the window uses, and no others.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalog::id_of;
use super::used::Used;
use super::*;

/// A message as its file has it.
struct Written {
    text: String,
    /// The arguments that it prints.
    shown: BTreeSet<String>,
    /// Those, and the ones that only choose among its forms.
    read: BTreeSet<String>,
}

impl Written {
    fn note(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (inline, forms) = match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            };
            if let InlineExpression::VariableReference { id } = inline {
                self.read.insert(id.name.to_owned());
                self.shown.extend(forms.is_empty().then(|| id.name.to_owned()));
            }
            for form in forms {
                self.note(&form.value);
            }
        }
    }
}

fn written(tag: &str) -> BTreeMap<String, Written> {
    let mut messages = BTreeMap::new();
    for entry in files_of(tag).into_iter().flat_map(|text| fluent_syntax::parser::parse(text).unwrap().body) {
        let Entry::Message(message) = &entry else { continue };
        let text =
            fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry.clone()] });
        let mut written = Written { text, shown: BTreeSet::new(), read: BTreeSet::new() };
        written.note(message.value.as_ref().unwrap());
        messages.insert(message.id.name.to_owned(), written);
    }
    messages
}

/// The lines that a translation of this text starts from.
fn entry(english: &str) -> String {
    let escaped =
        |letter| if "{}".contains(letter) { format!("{{ \"{letter}\" }}") } else { String::from(letter) };
    format!("# {english}\n{} = {}\n", id_of(english), english.chars().map(escaped).collect::<String>())
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_no_other() {
    assert!(faults().0.is_empty(), "{}", faults());
    let (used, english) = (Used::find(), written(ENGLISH));
    let mut report = String::new();
    for (id, given) in &used.messages {
        if english.get(id).is_none_or(|message| message.read != *given) {
            let arguments: String = given.iter().map(|name| format!(" {{ ${name} }}")).collect();
            report += &format!("\n## Put in assets/languages/en.ftl, with its words:\n\n{id} ={arguments}\n");
        }
    }
    for catalog in CATALOGS.iter() {
        let (tag, mut own) = (&catalog.tag, written(&catalog.tag));
        let (mut for_window, mut for_built_ins) = (String::new(), String::new());
        for (id, original) in &english {
            let arguments = original.read.iter().map(|name| (name.as_str(), 1)).collect();
            let fits = own
                .get(id)
                .is_some_and(|own| own.shown == original.shown && own.read.is_subset(&original.read));
            if !fits || catalog.format(id, &arguments).is_none() {
                for_window += &original.text;
            }
        }
        if tag != ENGLISH {
            let lacking = |text: &&String| catalog.translate(text).is_none();
            for_window.extend(used.window.iter().filter(lacking).map(|text| entry(text)));
            for_built_ins
                .extend(used.built_ins.difference(&used.window).filter(lacking).map(|text| entry(text)));
            for text in used.window.iter().chain(&used.built_ins).chain(&used.in_mods) {
                own.remove(&id_of(text));
            }
        }
        own.retain(|id, _| id != "language-name" && !used.messages.iter().any(|used| used.0 == *id));
        for (advice, lines) in [
            (format!("Translate in crates/app/assets/languages/{tag}.ftl"), for_window),
            (format!("Translate in rulesets/translations/{tag}.ftl"), for_built_ins),
            (
                format!("Unused, so remove from {tag}.ftl"),
                own.into_values().map(|unused| unused.text).collect(),
            ),
        ] {
            if !lines.is_empty() {
                report += &format!("\n## {advice}:\n\n{lines}");
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_reported_entry_can_be_pasted() {
    for text in ["A table such as `{ by = [1, 0] }`.", "[3] × 2", "…"] {
        assert_eq!(Catalog::new("de", &[&entry(text)]).translate(text), Some(text));
    }
}

#[test]
fn a_count_takes_its_languages_plural_and_no_isolation_marks() {
    assert_eq!([1, 1200].map(|count| say!("lines", count)), ["1 line", "1,200 lines"]);
    let polish = "lines = { $count ->\n [one] linia\n [few] linie\n *[many] linii\n}";
    let polish = Catalog::new("pl", &[polish]);
    let forms =
        [1, 22, 25].map(|count| polish.format("lines", &[("count", count)].into_iter().collect()).unwrap());
    assert_eq!(forms, ["linia", "linie", "linii"]);
}

#[test]
fn a_faulty_file_is_reported_and_the_rest_of_it_is_spoken() {
    let catalog = Catalog::new("de", &["broken = { $\nlanguage-name = Deutsch\n", "language-name = Twice\n"]);
    let [unparsed, repeated] = &catalog.faults[..] else { panic!("{:?}", catalog.faults) };
    assert!(unparsed.message.contains("de.ftl") && unparsed.message.contains("broken = { $"));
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
