//! Finding the words that the window uses, in its code and in what it shows of other crates.

use std::collections::BTreeSet;

use minoforge_engine::Button;
use minoforge_library::{Document, Launch, Library, Stages, builtin};
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Faults, Idle, Stage};

use super::title;
use crate::stages::{besides_stage, stage_title};

/// What the code passes to `t`, as the build script found it.
const IN_CODE: &[&str] = include!(concat!(env!("OUT_DIR"), "/texts.rs"));

#[derive(Default)]
pub struct Used {
    pub window: BTreeSet<String>,
    /// What the built-in rulesets and mods declare.
    pub built_ins: BTreeSet<String>,
    /// Every string in the built-in mods, of which some go on the screen.
    pub in_mods: BTreeSet<String>,
}

impl Used {
    /// The English of each text without arguments. Only a thread that speaks English may ask.
    pub fn find() -> Result<Self, Faults> {
        let mut used = Self::default();
        used.window.extend(IN_CODE.iter().copied().map(str::to_owned));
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
            used.window.insert(mode.description().to_owned());
        }
        used.window.extend(minoforge_library::Unsuited::ALL.map(|why| why.reason().to_owned()));
        used.window.extend(minoforge_testing::suite::Skipped::REASONS.map(str::to_owned));
        used.window.extend([title(Stage::OPTION), Stage::OPTION_HELP.to_owned()]);
        let api = minoforge_lua::api();
        let fields = api.fields.iter().chain(api.records.iter().flat_map(|record| &record.fields));
        used.window.extend(fields.map(|field| field.explanation.clone()));
        used.window.extend(api.hooks.iter().chain(&api.methods).map(|function| function.explanation.clone()));
        used.read_built_ins()?;
        for texts in [&mut used.window, &mut used.built_ins] {
            texts.retain(|text| text.contains(char::is_lowercase) && text.len() > 1);
        }
        Ok(used)
    }

    pub fn is_in_code(text: &str) -> bool {
        IN_CODE.contains(&text)
    }

    fn read_built_ins(&mut self) -> Result<(), Faults> {
        let (library, texts) = (Library::default(), &mut self.built_ins);
        for listing in library.catalog() {
            let rules = &listing.loaded?.rules;
            texts.extend([&rules.name, &rules.description, &rules.group].map(String::clone));
            let launch = Launch::of(listing.id);
            let stages = Stages::of(&launch, &library)?;
            texts.extend(stages.description());
            for name in stages.names() {
                texts.extend([stage_title(name), stages.rulebook(name)?.rules.description.clone()]);
            }
            for option in besides_stage(&library.draft(&launch)?) {
                texts.extend([title(&option.name), option.description.clone()]);
                texts.extend(option.values.samples().iter().map(|choice| title(choice)));
            }
        }
        // No built-in game has these modes' options, but the picker offers them.
        for part in builtin::parts().into_iter().filter(|part| part.starts_with("parts/matching/")) {
            let options = library.draft(&Launch::of(part))?.options;
            texts.extend(options.into_iter().flat_map(|option| [title(&option.name), option.description]));
        }
        for name in builtin::mods() {
            let Some(source) = builtin::script(&format!("{name}.lua")) else { continue };
            let program = library.compile(&source)?;
            texts.insert(program.manifest().description.clone());
            texts.extend(
                program.manifest().params.iter().flat_map(|param| [title(&param.name), param.help.clone()]),
            );
            texts
                .extend(program.manifest().how_to_play.iter().flat_map(|stated| stated.sentences()).cloned());
            self.in_mods.extend(source.text.split('"').map(str::to_owned));
        }
        Ok(())
    }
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
