//! Starting, naming, copying and deleting games.

mod copying;
mod deleting;
mod pictures;
mod renaming;
mod starting;

use eframe::egui::{Event, Key, Modifiers};
use minoforge_library::Library;
use minoforge_testing::suite::Suite;

use crate::{BARS, Window};

const MOD: &str = "local price = require('lib/price')\n\
                   return { params = { by = { default = 1 } }, on_score = function(game) return price * game.params.by end }\n";
const TESTS: &str = "# Pay.\nruleset = 'mine'\n\n[[test]]\ninputs_file = 'drop.txt'\nexpect.score = 14\n";

impl Window {
    /// The picker, on a game called Bars that has a mod with a parameter and a file of its own, and a test.
    fn on_bars() -> Self {
        let window = Self::open("");
        window.write(
            "rulesets/mine.toml",
            &format!("name = 'Bars'\nmods = ['pay.lua']\nparams.pay.by = 2\n{BARS}"),
        );
        window.write("rulesets/pay.lua", MOD);
        window.write("rulesets/lib/price.lua", "return 7");
        window.write("rulesets/mine.test.toml", TESTS);
        window.write("rulesets/drop.txt", "place");
        window.picking("Bars")
    }

    fn picking(self, name: &str) -> Self {
        let mut window = self.reopen("");
        window.press_in_list(name);
        window
    }

    /// Not the heading that has the same words.
    fn press_in_list(&mut self, name: &str) {
        use egui_kittest::kittest::Queryable;
        self.harness.get_by_role_and_label(eframe::egui::accesskit::Role::Button, name).click_accesskit();
        self.frames(3);
    }

    /// Replaces a box's text, without the Enter that would answer its dialog.
    fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.chord(Modifiers::COMMAND, Key::A);
        self.frame([Event::Text(text.to_owned())]);
        self.frames(2);
    }

    fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    fn make_read_only(&self, name: &str) {
        let mut permissions = self.path(name).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(self.path(name), permissions).unwrap();
    }

    /// The file of the ruleset that a test file's one test plays, which must load.
    #[track_caller]
    fn tested_by(&self, tests: &str) -> String {
        let library = Library::at(self.home.path());
        let suite = Suite::find(&[self.path(tests)], &library);
        assert!(suite.faults.0.is_empty(), "{}", suite.faults);
        let launch = &suite.cases[0].launch;
        library.load(launch).unwrap();
        let path = library.source(launch).unwrap().path.clone().unwrap();
        path.file_name().unwrap().to_str().unwrap().to_owned()
    }

    /// Plays a game from a new window, and gives what its first drop pays.
    fn pay_of(self, ruleset: &str) -> (Self, i64) {
        let mut window = self.reopen(ruleset);
        let pay = window.pay();
        (window, pay)
    }
}
