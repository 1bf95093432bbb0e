//! Matches: setting them up, playing, editing and replaying them.

mod editing;
mod playing;
mod replays;
mod results;
mod setting_up;

use eframe::egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use minoforge_engine::Game;
use minoforge_library::{MatchFile, Recorded};
use minoforge_session::{Round, Seat};

use crate::Window;

/// Every drop clears a line and sends 2, unless the bar is turned upright first.
const BARS: &str = r#####"group = "Versus"
grid.width = 4
pieces.I.shape = "####"
queue.hold = true
timing.gravity = "100s"
attack.lines = [2]
"#####;

/// The usual keys of two players at one keyboard.
const DROP: [Key; 2] = [Key::W, Key::ArrowUp];
const TURN: [Key; 2] = [Key::G, Key::Period];

impl Window {
    /// At the set-up card, with the editor open. `more` follows [`BARS`].
    fn versus(more: &str) -> Self {
        Self::editing(&format!("{BARS}{more}\n"))
    }

    /// Under way between two people.
    fn two_people(more: &str) -> Self {
        Self::versus(more).with_two_people()
    }

    fn with_two_people(mut self) -> Self {
        self.click("right keyboard");
        self.start();
        self
    }

    fn start(&mut self) {
        let tick = self.round().tick();
        self.tap(Key::Enter);
        self.until(|window| window.round().tick() > tick);
    }

    fn round(&self) -> &Round {
        self.harness.state().round().unwrap()
    }

    fn side(&self, seat: Seat) -> &Game {
        self.round().game(seat)
    }

    /// The rest of each label that starts so, from left to right.
    fn told(&self, start: &str) -> Vec<String> {
        let rest = |node: egui_kittest::Node<'_>| {
            let node = node.accesskit_node();
            Some((
                node.bounding_box()?.x0 as i32,
                node.label().or(node.value())?.strip_prefix(start)?.to_owned(),
            ))
        };
        let mut found: Vec<_> = self.harness.query_all_by_label_contains(start).filter_map(rest).collect();
        found.sort();
        found.into_iter().map(|found| found.1).collect()
    }

    /// Stacks upright bars until this side has lost the round.
    fn lose(&mut self, seat: Seat) {
        for _ in 0..20 {
            self.tap(TURN[seat.index()]);
            self.tap(DROP[seat.index()]);
            if self.round().verdict().is_some() {
                return;
            }
        }
        panic!("it never lost");
    }

    fn next_round(&mut self) {
        self.until(|window| window.round().verdict().is_none() && window.round().tick() > 0);
    }

    fn recorded(&self) -> MatchFile {
        let Recorded::Match(file) = Recorded::read(&self.replay()).unwrap() else { panic!("it is no match") };
        file
    }
}
