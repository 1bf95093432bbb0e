//! A ruleset that passes its check plays, and its merged settings give the same rules.

use minoforge_engine::Setup;
use minoforge_library::{Launch, Library};
use minoforge_rules::{Draft, Source};

use crate::checks::{accepted, luck, play_a_little};

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let (library, source, mut luck) = (Library::default(), Source::new("a.toml", &*text), luck(&text));
    let mut launch = Launch::default();
    let mut draft = Draft::new(&source, &library, &launch.overrides);
    if let Some(option) = luck.choice(&draft.options)
        && let Some(value) = luck.choice(option.values.samples())
    {
        launch = launch.with_option(&option.name, &value);
        draft = Draft::new(&source, &library, &launch.overrides);
    }
    let Some(rulebook) = accepted(library.bind(&draft, &launch)) else { return };
    rulebook.rules.idle();
    play_a_little(&rulebook, Setup { seed: luck.u64(..), ..Setup::default() });
    // A replay depends on this.
    let again =
        Draft::of_settings(&rulebook.settings, "merged").check().unwrap_or_else(|faults| panic!("{faults}"));
    assert!(again == *rulebook.rules, "the merged settings give other rules");
}
