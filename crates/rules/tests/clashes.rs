//! Settings that cannot work together.

use std::path::Path;

use minoforge_fixtures::users_files;

#[test]
fn settings_that_clash_are_named_together_once_at_the_users_line() {
    let cases = [
        ("extends = ['guideline', 'nes']", ["spawn.y", "grid.hidden = 0` (from nes)"]),
        ("extends = ['classroom', 'research']", ["timing.gravity", "lock.when"]),
        ("drop.straight = true\nextends = 'guideline'", ["drop.straight", "spawn.fall"]),
        ("grid.width = 3\nextends = 'guideline'", ["grid.width", "pieces.I.shape"]),
        ("goal.level = 1\nextends = 'guideline'", ["goal.level", "levels.first"]),
        ("garbage.rows = 19", ["garbage.rows", "spawn.y"]),
        ("extends = ['dr-mario', 'parts/dig']", ["garbage.rows", "fill.rows"]),
        ("extends = ['doubling', 'parts/big']", ["spawn_offset", "shift.step"]),
    ];
    for (text, settings) in cases {
        let (library, launch) = users_files(&[("a.toml", text)]);
        let inspected = library.inspect(&launch).unwrap_err();
        let [fault] = &inspected.0[..] else { panic!("{text}: {inspected}") };
        let origin = fault.origin.as_ref().unwrap();
        assert_eq!(
            (Path::new(&origin.source.name), origin.line()),
            (Path::new(&launch.ruleset), 1),
            "{text}"
        );
        for faults in [inspected.to_string(), library.load(&launch).unwrap_err().to_string()] {
            assert!(settings.iter().all(|setting| faults.contains(setting)), "{text}: {faults}");
        }
    }
}
