//! "Your first game", step by step.

use eframe::egui::{Event, Key, Pos2, Rect};

use super::{page, ruleset_in};
use crate::Window;

/// Someone who follows the page.
struct Reader {
    window: Window,
    /// The labels that the page has in bold, and the window has yet to show.
    labels: Vec<String>,
}

impl Reader {
    fn read_the_screen(&mut self) {
        self.labels.retain(|label| self.window.writes(label) == 0);
    }

    fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.read_the_screen();
            self.window.click(label);
            self.window.settle();
        }
        self.read_the_screen();
    }

    fn sees(&mut self, text: &str) {
        self.window.until(|window| window.shows(text));
        self.read_the_screen();
    }

    #[track_caller]
    fn compares(&mut self, name: &str, area: Rect) {
        self.read_the_screen();
        self.window.looks_like(&format!("pictures/first-{name}.png"), area);
    }

    /// The editor, from its top down to so far below a widget.
    fn editor_to(&self, label: &str, below: f32) -> Rect {
        let (left, top) = (self.window.rect("Rules tab").left() - 8.0, self.window.rect("Redo").top() - 8.0);
        let bottom = self.window.rect(label).bottom() + below;
        self.window.whole().with_min_x(left).with_min_y(top).with_max_y(bottom)
    }

    fn dialog(&self) -> Rect {
        self.window.harness.ctx.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id)).unwrap()
    }

    fn starts_from_guideline(&mut self) {
        self.clicks(&["New game"]);
        let corner = Pos2::new(self.dialog().right() + 16.0, self.window.rect("from Duel").bottom());
        self.compares("new", Rect::from_min_max(Pos2::ZERO, corner));
        self.clicks(&["from Guideline"]);
    }

    fn narrows_the_field(&mut self) {
        self.window.type_in("grid.width", "8");
        self.window.settle();
        self.compares("field", self.window.whole());
    }

    fn draws_a_piece(&mut self) {
        self.clicks(&["Pieces tab", "Add a piece"]);
        for cell in [(2, 3), (4, 3), (2, 4), (4, 4)] {
            self.window.drag(&[self.window.cell("piece canvas", (7, 7), cell)]);
        }
        self.window.type_in("piece name", "U");
        self.window.settle();
        self.compares("piece", self.editor_to("piece canvas", 40.0));
    }

    fn sets_the_points(&mut self, points: &str) {
        self.clicks(&["Rules tab"]);
        self.window.type_in("search settings", "points");
        self.read_the_screen();
        self.window.type_in("scoring.lines", points);
        self.window.settle();
    }

    fn picks_a_look(&mut self) {
        self.clicks(&["clear search", "The field", "look part", "Jelly"]);
        self.compares("look", self.window.whole());
    }

    fn saves(&mut self) {
        self.clicks(&["Save"]);
        self.window.frame([Event::Text("Horseshoe".into())]);
        self.clicks(&["ruleset description"]);
        self.window.frame([Event::Text("A narrow field, and one awkward piece.".into())]);
        self.clicks(&["Save it", "Source tab"]);
    }

    fn plays_to_a_clear(&mut self) {
        self.clicks(&["Why tab", "Start", "Bot"]);
        while self.window.game().lines() == 0 {
            self.window.watch_a_piece();
        }
        self.window.tap(Key::P);
        self.window.frames(120);
        self.compares("play", self.window.whole());
    }

    fn saves_a_test_and_breaks_it(&mut self) {
        self.clicks(&["Tests tab"]);
        self.sees("This game has no tests yet");
        self.window.type_in("test name", "a clear pays");
        self.clicks(&["Save the last pieces as a test"]);
        self.sees("1 passed, 0 failed");
        self.sets_the_points("50");
        self.clicks(&["Tests tab"]);
        self.sees("0 passed, 1 failed");
        self.compares("test", self.editor_to("open a clear pays", 60.0));
        self.clicks(&["Undo"]);
        self.sees("1 passed, 0 failed");
    }

    /// Returns the line that was copied.
    fn shares(&mut self) -> String {
        self.clicks(&["Game", "Share"]);
        self.sees("As a file");
        self.window.settle();
        self.clicks(&["Save the pack"]);
        assert!(self.window.path("shared/horseshoe.minoforge").exists());
        let line = self.window.copy_the_line();
        self.clicks(&["Close", "‹ Rulesets"]);
        line
    }

    fn takes(&mut self, line: &str) {
        self.clicks(&["Paste a game"]);
        self.window.paste_text(line);
        self.window.settle();
        self.compares("friend", self.dialog());
        self.clicks(&["Copy to my games", "Play"]);
    }
}

#[test]
fn its_steps_make_the_game_that_it_shows() {
    let page = page("first-game.md");
    let labels = page.split("**").skip(1).step_by(2).map(|label| label.replace('\n', " ")).collect();
    let mut author = Reader { window: Window::of_newcomer(), labels };
    author.starts_from_guideline();
    author.narrows_the_field();
    author.draws_a_piece();
    author.sets_the_points("200, 600, 1200, 2400");
    author.compares("points", author.editor_to("scoring.lines", 28.0));
    author.picks_a_look();
    author.saves();
    assert_eq!(author.window.read("rulesets/horseshoe.toml"), ruleset_in(&page));
    author.plays_to_a_clear();
    author.saves_a_test_and_breaks_it();
    let line = author.shares();

    let mut friend = Reader { window: Window::of_newcomer(), labels: author.labels };
    friend.takes(&line);
    assert_eq!(friend.window.text(), ruleset_in(&page));
    assert!(friend.window.read("rulesets/horseshoe.test.toml").contains("a clear pays"));
    assert!(friend.labels.is_empty(), "the window never showed {:?}", friend.labels);
}
