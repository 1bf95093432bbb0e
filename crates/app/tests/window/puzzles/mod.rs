//! Puzzles: making them, making them from a game, and playing them.

mod from_here;
mod making;
mod playing;

use crate::Window;

/// Four columns, which a bar fills as it enters. `a` and `c` are won by dropping, and `b` by holding first.
const PACK: &str = r#####"extends = "parts/puzzle"
grid.width = 4
pieces = { I.shape = "####", O.shape = "##/##" }
queue = { hold = true, previews = 5 }

[stages.a]
description = "Just drop it."
queue.pieces = "I O O"
goal.lines = 1

# Mind the square.
[stages.b]
queue.pieces = "O I"
goal.perfect_clear = true

[stages.c]
queue.pieces = "I I"
goal.clear = "combo >= 1"
"#####;

impl Window {
    fn posing(text: &str) -> Self {
        let mut window = Self::editing(text);
        window.click("Puzzle tab");
        window
    }

    fn click_cells(&mut self, cells: &[(i32, i32)]) {
        let size = (self.rules().grid.width, self.rules().grid.height);
        for &cell in cells {
            self.drag(&[self.cell("puzzle board", size, cell)]);
        }
    }

    #[track_caller]
    fn await_text(&mut self, text: &str) {
        self.until(|window| window.shows(text));
    }

    /// The piece in play and those to come, as a ruleset writes them.
    fn pieces(&self) -> String {
        let (game, rules) = (self.game(), self.rules());
        let in_play = game
            .piece()
            .map(|at| minoforge_engine::Dealt { piece: at.piece, letters: game.letters().clone() });
        in_play.iter().chain(game.coming()).map(|dealt| dealt.written(rules)).collect::<Vec<_>>().join(" ")
    }

    fn stage_names(&self) -> Vec<&str> {
        let headings =
            self.text().lines().filter_map(|line| line.strip_prefix("[stages.")?.strip_suffix(']'));
        headings.map(|name| name.trim_matches('"')).collect()
    }
}
