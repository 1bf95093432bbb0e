//! Options that were picked for one launch, carried over to another.

use minoforge_engine::Setup;
use minoforge_library::{Launch, ReplayFile};
use minoforge_session::Session;

use crate::names::library;

const WIDTHS: &str = "[options.size.choices]\nusual = {}\nwide.grid.width = 12";
const STAGED: &str = "[stages.plain]\n[stages.sized]\nextends = 'widths'";

#[test]
fn a_replay_keeps_the_pick_of_an_option_that_only_its_stage_offers() {
    let (home, library) = library(&[("widths.toml", WIDTHS), ("staged.toml", STAGED)]);
    let launch = Launch::of("staged").with_option("stage", "sized").with_option("size", "wide");
    let session = Session::new(library.load(&launch).unwrap(), Setup::default()).unwrap();
    let path = home.path().join("a.replay");
    ReplayFile::write(&library.record(&session, &launch, &path), &path).unwrap();
    let today = ReplayFile::read(&path).unwrap().todays_launch(&library);
    assert_eq!(library.load(&today).unwrap().rules.grid.width, 12);
}

#[test]
fn a_baseline_takes_each_pick_that_it_offers_however_that_is_typed() {
    let (_home, library) = library(&[("widths.toml", WIDTHS), ("staged.toml", STAGED)]);
    let picks =
        Launch::default().with_option("stage", "2").with_option("size", "WIDE").with_option("lacking", "1");
    for baseline in ["widths", "staged"] {
        assert_eq!(library.load_alike(baseline, &picks.overrides.options).unwrap().rules.grid.width, 12);
    }
}
