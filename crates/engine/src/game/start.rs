//! Beginning a game.

use std::sync::Arc;

use minoforge_rules::Ruleset;

use super::Game;
use super::plugins::Plugins;
use crate::speeds::frames;
use crate::{Dealt, Hook, Plugin, Position, Setup, StartError};

impl Game {
    /// Starts a game, with its first piece in play.
    ///
    /// # Errors
    ///
    /// If the setup does not suit the rules, or a plugin fails.
    pub fn new(
        rules: Arc<Ruleset>,
        setup: &Setup,
        plugins: Vec<Box<dyn Plugin>>,
    ) -> Result<Self, StartError> {
        setup.check_numbers(&rules)?;
        let letters: Vec<char> =
            plugins.iter().flat_map(|plugin| plugin.letters()).map(|letter| letter.0).collect();
        let mut now = Position::empty(rules.clone(), setup.seed);
        now.state.queue.extend(setup.queue.dealt(&rules, &letters)?);
        now.state.hold = setup.hold(&rules, &letters)?;
        if now.state.queue.is_empty() {
            now.state.queue.extend(Dealt::all_of(rules.queue.pieces.iter().flatten(), &rules));
            now.state.hold = now.state.hold.take().or(Dealt::all_of(&rules.queue.held, &rules).next());
        }
        now.begin_counts(setup);
        match setup.board(&rules, &letters)? {
            Some(board) => {
                now.state.board = board;
                now.state.garbage.dealt = rules.garbage.total.unwrap_or(0);
            }
            None => now.lay_out_field(),
        }
        let start = setup.start(&rules, &now.state.board, &letters)?;

        let mut game = Self { now, plugins: Plugins::new(plugins) };
        game.plugins.declare_buttons(&mut game.now)?;
        game.tell(Hook::Start, |plugin, now| plugin.on_start(now));
        game.health()?;
        game.plugins.set_states(&setup.state)?;
        let start = start.map(|(at, letters)| (at, game.paint(Dealt { piece: at.piece, letters })));
        game.paint_waiting();
        match start {
            Some((at, dealt)) => {
                game.now.state.letters = dealt.letters;
                game.put_in_play(at);
            }
            None => game.spawn_next(),
        }
        game.settle_events()?;
        Ok(game)
    }

    /// Deals letters to the pieces that the setup has named without any.
    fn paint_waiting(&mut self) {
        for index in 0..self.state.queue.len() {
            // A plugin may change the queue as it is asked.
            let Some(named) = self.state.queue.get(index).cloned() else { break };
            let painted = self.paint(named.clone());
            if let Some(place) = self.now.state.queue.get_mut(index).filter(|place| **place == named) {
                *place = painted;
            }
        }
        if let Some(named) = self.state.hold.clone() {
            self.now.state.hold = Some(self.paint(named));
        }
    }
}

impl Position {
    fn begin_counts(&mut self, setup: &Setup) {
        let state = &mut self.state;
        (state.score, state.lines, state.pieces, state.frame) =
            (setup.score, setup.lines, setup.pieces, setup.frame);
        state.start_level = setup.level.unwrap_or(state.start_level);
        let level = setup.level.unwrap_or_else(|| self.level_at(self.progress()));
        if level != self.state.level || setup.pieces > 0 || setup.frame > 0 {
            self.set_level(level);
        }
        self.state.announced_level = self.state.level;
        let first_wait =
            self.rules.at_level(&self.rules.timing.first_wait, self.speeds.level, self.state.start_level);
        self.state.hangs_until = frames(self.or_stop(first_wait)).into();
    }

    fn lay_out_field(&mut self) {
        let rules = self.rules.clone();
        let of_level =
            self.level_board().filter(|board| board.height() > 0 || self.state.level > rules.levels.first);
        self.set_board(&of_level.unwrap_or(&rules.grid.board).clone());
        let before = self.state.board.count();
        let filled = crate::fill::fill(&mut self.state.board, &rules, self.state.level, self.state.seed);
        self.or_stop(filled);
        if self.state.board.count() > before {
            self.redrawn(self.state.board.count() - before);
        }
        for _ in 0..rules.garbage.rows.min(rules.garbage.total.unwrap_or(i32::MAX)) {
            self.push_garbage(None);
        }
    }
}
