//! The settings that `diff` lists.

use minoforge_library::{Launch, Library};
use minoforge_testing::search;

#[test]
fn a_mod_is_the_same_whether_the_ruleset_lists_it_or_the_launch_adds_it() {
    let library = Library::default();
    let mut added = Launch::of("nes");
    added.add_mods(&["nes-console".to_owned()]);
    let launches = [Launch::of("nes-exact"), added];
    let [one, other] = launches.each_ref().map(|launch| library.load(launch).unwrap());
    let diff = search::diff([(&launches[0], &one), (&launches[1], &other)], &library).unwrap();
    assert!(diff.settings.iter().all(|setting| setting.key != "mods"), "{:?}", diff.settings);
}
