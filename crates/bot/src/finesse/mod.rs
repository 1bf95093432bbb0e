//! Finesse: the presses that a player spent on each piece, against the fewest that would have done.

mod rehearsal;
mod routes;

use minoforge_engine::{Button, Buttons, Clear, Event, Game, Hook, Input, Snapshot};
use minoforge_rules::settings::HardDrop;
use minoforge_session::Entry;

use self::rehearsal::rehearse;
use self::routes::{Press, routes};

/// The most routes that are tried in the real game for one piece.
const REHEARSALS: usize = 12;

/// How sparing a player was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finesse {
    /// The pieces that could be judged.
    pub measured: u32,
    /// Those of them that took more presses than they needed.
    pub faulty: u32,
    /// The presses too many.
    pub faults: u32,
    /// The pieces that could not be judged because a mod decides moves.
    pub left_to_mods: u32,
}

/// Follows a game entry by entry. It finds a fault only where a shorter way has worked in a copy of the real game.
#[derive(Default)]
pub struct FinesseJudge {
    finesse: Finesse,
    piece: Handled,
    /// The piece that has locked, until its chain ends.
    locked: Option<Handled>,
    held: Buttons,
    /// The buttons that have been down since before the piece entered.
    carried: Buttons,
    /// Many players bind no key to the half turn, so it is expected only of one who has used it.
    uses_half_turns: bool,
}

/// What was done with one piece.
#[derive(Default)]
struct Handled {
    /// The game just before the first press, so that gravity, initial turns and a kept DAS have had their say.
    start: Option<Snapshot>,
    presses: Vec<Made>,
    /// The presses that were spent on a piece that then went into hold.
    wasted: usize,
    /// Whether anything but the buttons and gravity moved it or the stack.
    is_disturbed: bool,
}

struct Made {
    button: Button,
    frame: i64,
    has_moved: bool,
}

fn steers(button: Button) -> bool {
    (Button::Left | Button::Right | Button::Cw | Button::Ccw | Button::Flip).contains(button)
}

fn mods_decide_moves(game: &Game) -> bool {
    !game.hooks().is_disjoint(Hook::Buttons | Hook::Skip | Hook::TryMove | Hook::TryTurn)
}

impl FinesseJudge {
    /// The verdict so far.
    pub fn finesse(&self) -> Finesse {
        self.finesse
    }

    /// Goes on to another game of the same player.
    pub fn begin_game(&mut self) {
        *self = Self { finesse: self.finesse, uses_half_turns: self.uses_half_turns, ..Self::default() };
    }

    /// To be called with the game as it is before each entry.
    pub fn before(&mut self, game: &Game, entry: &Entry) {
        match entry {
            Entry::Frame(input) => self.hear(game, *input),
            Entry::Handling(_) | Entry::Garbage(_) => {}
            Entry::Rules(_) => self.disturb(),
            // A script's moves are no presses.
            _ => self.piece.is_disturbed |= game.piece().is_some(),
        }
    }

    /// To be called after each entry that has events of its own.
    pub fn after(&mut self, game: &Game) {
        for event in game.events() {
            match *event {
                Event::Spawned(_) => self.carried = self.held,
                Event::Shifted(columns) => {
                    let button = if columns < 0 { Button::Left } else { Button::Right };
                    if self.carried.contains(button) {
                        (self.piece.start, self.piece.presses) = (None, Vec::new());
                    }
                    self.piece.credit(button);
                }
                Event::Turned { turn, .. } => self.piece.credit(turn.into()),
                Event::Held(_) => {
                    self.piece.forgive_last(self.held, |_| true);
                    self.piece = Handled { wasted: self.piece.steering(), ..Handled::default() };
                }
                Event::Locked { .. } => {
                    self.piece.forgive_last(self.held, |made| !made.has_moved);
                    self.locked = Some(std::mem::take(&mut self.piece));
                }
                Event::Scored => self.judge(game),
                Event::Replaced(_)
                | Event::Garbage { .. }
                | Event::Showered { .. }
                | Event::Redrawn { .. }
                | Event::Swept(_) => self.disturb(),
                _ => {}
            }
        }
    }

    fn disturb(&mut self) {
        self.piece.is_disturbed |= self.piece.start.is_some();
    }

    fn hear(&mut self, game: &Game, input: Input) {
        self.held = input.held;
        self.carried &= input.held - input.pressed;
        self.uses_half_turns |= input.pressed.contains(Button::Flip);
        if input.pressed.is_empty() || game.piece().is_none() || mods_decide_moves(game) {
            return;
        }
        let is_sonic = game.rules().drop.hard == HardDrop::Sonic;
        let counts = |&button: &Button| {
            steers(button) || button == Button::Soft || (button == Button::Hard && is_sonic)
        };
        for button in input.pressed.iter().filter(counts) {
            if self.piece.start.is_none() {
                self.piece.start = game.snapshot().ok();
                self.piece.is_disturbed |= self.piece.start.is_none();
            }
            self.piece.presses.push(Made { button, frame: game.frame(), has_moved: false });
        }
    }

    fn judge(&mut self, game: &Game) {
        let Some(piece) = self.locked.take() else { return };
        if mods_decide_moves(game) {
            self.finesse.left_to_mods += 1;
        } else if let Some(faults) = piece.faults(game.last_clear(), self.uses_half_turns) {
            self.finesse.measured += 1;
            self.finesse.faulty += u32::from(faults > 0);
            self.finesse.faults += faults as u32;
        }
    }
}

impl Handled {
    fn steering(&self) -> usize {
        self.presses.iter().filter(|made| steers(made.button)).count()
    }

    fn credit(&mut self, button: Button) {
        if let Some(made) = self.presses.iter_mut().rfind(|made| made.button == button) {
            made.has_moved = true;
        }
    }

    /// A button that is still down as the piece leaves may be meant for the next: to charge DAS, or to turn it as it
    /// enters.
    fn forgive_last(&mut self, held: Buttons, is_for_next: impl Fn(&Made) -> bool) {
        for button in held.iter().filter(|&button| steers(button)) {
            let last = self.presses.iter().rposition(|made| made.button == button);
            if let Some(place) = last.filter(|&place| is_for_next(&self.presses[place])) {
                self.presses.remove(place);
            }
        }
    }

    /// The player's usual frames from one press to the next.
    fn pace(&self) -> i64 {
        let mut gaps: Vec<_> = self.presses.windows(2).map(|two| two[1].frame - two[0].frame).collect();
        gaps.sort_unstable();
        gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    }

    /// `None` if it cannot be judged.
    fn faults(&self, lock: &Clear, half_turns: bool) -> Option<usize> {
        if self.is_disturbed {
            return None;
        }
        let steering = self.steering();
        let Some(start) = self.start.as_ref().filter(|_| steering > 0) else { return Some(self.wasted) };
        let routes = routes(&start.game(), lock, half_turns);
        if routes.is_empty() {
            return None;
        }
        // A soft drop that only hurries the piece is no fault.
        let spare = |route: &[Press]| {
            let needed = route.iter().filter(|&&press| press == Press::Sink).count();
            (steering + needed.min(self.presses.len() - steering)).saturating_sub(route.len())
        };
        let mut shorter: Vec<_> = routes.iter().filter(|route| spare(route) > 0).collect();
        shorter.sort_by_key(|route| std::cmp::Reverse(spare(route)));
        let works = |route: &&Vec<Press>| rehearse(start.game(), route, self.pace(), lock).is_some();
        Some(self.wasted + shorter.into_iter().take(REHEARSALS).find(works).map_or(0, |route| spare(route)))
    }
}
