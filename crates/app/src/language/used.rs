//! Finding the words that the window uses, in its code and in what it shows of other crates.

use std::collections::BTreeSet;
use std::path::Path;

use minoforge_engine::Button;
use minoforge_library::{Document, Launch, Library, Stages, builtin};
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Idle, Stage};

use super::title;
use crate::stages::{besides_stage, stage_title};

#[derive(Default)]
pub struct Used {
    /// Each id that is said, with the arguments that it is given.
    pub messages: BTreeSet<(String, BTreeSet<String>)>,
    pub window: BTreeSet<String>,
    /// What the built-in rulesets and mods declare.
    pub built_ins: BTreeSet<String>,
    /// Every string in the built-in mods, of which some go on the screen.
    pub in_mods: BTreeSet<String>,
}

impl Used {
    pub fn find() -> Self {
        let mut used = Self::default();
        used.read_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        described(schema::root(), &mut used.window);
        described(&schema::kick_test(), &mut used.window);
        let labels = Button::ALL.map(|button| button.facts().label);
        let faults = [
            Document::OVERRULED,
            Document::STAGE_OVERRULES,
            Document::CHOICE_HAS_MOD,
            Document::NAME_TAKEN,
            Document::NEVER_SAVED,
            Library::NO_PARENT,
        ];
        used.window.extend(Idle::REASONS.into_iter().chain(labels).chain(faults).map(str::to_owned));
        for mode in
            minoforge_library::Mode::ALONE.into_iter().chain([minoforge_library::Mode::Versus(String::new())])
        {
            used.window.push(mode.description().to_owned());
        }
        used.window.extend(minoforge_library::Unsuited::ALL.map(|why| why.reason().to_owned()));
        used.window.extend([title(Stage::OPTION), Stage::OPTION_HELP.to_owned()]);
        let api = minoforge_lua::api();
        let fields = api.fields.iter().chain(api.records.iter().flat_map(|record| &record.fields));
        used.window.extend(fields.map(|field| field.explanation.clone()));
        used.window.extend(api.hooks.iter().chain(&api.methods).map(|function| function.explanation.clone()));
        used.read_built_ins();
        for texts in [&mut used.window, &mut used.built_ins] {
            texts.retain(|text| text.contains(char::is_lowercase) && text.len() > 1);
        }
        used
    }

    fn read_code(&mut self, folder: &Path) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                self.read_code(&path);
            } else if !path.ends_with("language/tests.rs") {
                let code = std::fs::read_to_string(&path).unwrap();
                let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
                self.window.extend(calls(&code, "t(").map(|call| call.0.to_owned()));
                self.messages
                    .extend(calls(&code, "say!(").map(|(id, rest)| (id.to_owned(), arguments(rest))));
            }
        }
    }

    fn read_built_ins(&mut self) {
        let (library, texts) = (Library::default(), &mut self.built_ins);
        for listing in library.catalog() {
            let rules = &listing.loaded.unwrap().rules;
            texts.extend([&rules.name, &rules.description, &rules.group].map(String::clone));
            let launch = Launch::of(listing.id);
            let stages = Stages::of(&launch, &library).unwrap();
            texts.extend(stages.description());
            for name in stages.names() {
                texts.extend([stage_title(name), stages.rulebook(name).unwrap().rules.description.clone()]);
            }
            for option in besides_stage(&library.draft(&launch).unwrap()) {
                texts.extend([title(&option.name), option.description.clone()]);
                texts.extend(option.values.samples().iter().map(|choice| title(choice)));
            }
        }
        for name in builtin::mods() {
            let source = builtin::script(&format!("{name}.lua")).unwrap();
            let program = library.compile(&source).unwrap();
            texts.insert(program.manifest().description.clone());
            texts.extend(
                program.manifest().params.iter().flat_map(|param| [title(&param.name), param.help.clone()]),
            );
            texts
                .extend(program.manifest().how_to_play.iter().flat_map(|stated| stated.sentences()).cloned());
            self.in_mods.extend(source.text.split('"').map(str::to_owned));
        }
    }
}

/// Each call that begins with a literal: the literal, and all the code after it.
fn calls<'a>(code: &'a str, opening: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let starts = code.match_indices(opening).map(|found| found.0);
    starts
        .filter(|&at| {
            !code[..at].ends_with(|before: char| before.is_alphanumeric() || "_\"".contains(before))
        })
        .filter_map(|at| code[at + opening.len()..].trim_start().strip_prefix('"')?.split_once('"'))
}

/// The name after each of a call's own commas.
fn arguments(code: &str) -> BTreeSet<String> {
    let (mut names, mut depth) = (BTreeSet::new(), 0);
    for (at, letter) in code.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = code[at + 1..].trim_start().split([' ', ',', ')']).next();
                names.extend(name.filter(|name| !name.is_empty()).map(str::to_owned));
            }
            _ => {}
        }
    }
    names
}

fn described(kind: &Kind, found: &mut BTreeSet<String>) {
    match kind {
        Kind::Section(fields) => {
            for field in fields.iter() {
                found.extend([field.explanation.clone(), field.label.to_owned()]);
                described(&field.kind, found);
            }
        }
        Kind::Choice(words) | Kind::Order(words) | Kind::Set(words) => {
            found.extend(words.iter().flat_map(|word| [title(word.name), word.explanation.to_owned()]))
        }
        Kind::Optional(inner) | Kind::List(inner) | Kind::Map(inner) => described(inner, found),
        _ => {}
    }
}
