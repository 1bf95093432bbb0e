//! Pressing real buttons, at a player's pace, to make a given [`Move`], spin included.

mod route;

use minoforge_engine::{Button, Fingers, Game, Input, Move, Spin};

use self::route::Route;
use crate::tempo::{Tempo, drop_button};

/// Times that the way to one move is sought before the piece is simply dropped: a mod may defeat every route. One
/// that changes gravity can spoil a route at each row.
const ROUTES: u32 = 64;

/// Makes the moves that someone else has chosen, under gravity and the lock delay.
///
/// ```
/// use minoforge_bot::Hands;
/// use minoforge_engine::{Game, Move, Setup};
/// use minoforge_rules::Ruleset;
///
/// let mut game = Game::new(Ruleset::from_toml("")?.into(), &Setup::default(), Vec::new())?;
/// let place = game.ghost().unwrap().moved(-2, 0);
/// let mut hands = Hands::new(12);
/// assert!(hands.aim(&game, Move::to(place)).is_some());
/// while hands.are_busy(&game) {
///     game.step(hands.input(&game))?;
/// }
/// assert_eq!(game.last_clear().piece, place);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Hands {
    tempo: Tempo,
    task: Option<Task>,
}

/// What is to be done with one piece.
#[derive(Debug)]
struct Task {
    /// How many pieces had locked, and the stack, when it was set.
    pieces: i64,
    stack: Vec<u128>,
    wanted: Option<Move>,
    /// With none, the piece is dropped where it is.
    route: Option<Route>,
    routes: u32,
}

impl Hands {
    /// Hands that make one input every `pace` frames, or sooner where a landed piece would lock first.
    pub fn new(pace: i32) -> Self {
        Self { tempo: Tempo::new(pace), task: None }
    }

    /// Changes how fast they are, from the next move on.
    pub fn set_fingers(&mut self, fingers: Fingers) {
        self.tempo.set_fingers(fingers);
    }

    /// Sets out to make this move with the piece in play. Returns the spin that it will have: the one asked for, or
    /// else the best with which there is time to reach its cells. With `None` they are out of reach, and nothing has
    /// changed.
    pub fn aim(&mut self, game: &Game, wanted: Move) -> Option<Spin> {
        let route = Route::find(game, self.tempo, wanted)?;
        let spin = route.spin();
        self.task = Some(Task::new(game, Some(wanted.with_spin(spin)), Some(route)));
        Some(spin)
    }

    pub(crate) fn can_make(&self, game: &Game, wanted: Move) -> bool {
        Route::find(game, self.tempo, wanted).is_some()
    }

    /// Sets out to drop the piece in play where it is. If garbage is about to rise under it, they wait for that
    /// instead, so that a move can be chosen anew.
    pub fn drop_piece(&mut self, game: &Game) {
        self.task = Some(Task::new(game, None, Route::until_garbage(game, self.tempo)));
    }

    /// Gives up what they were doing.
    pub fn let_go(&mut self) {
        self.task = None;
    }

    /// Whether they have a move in hand. They have none once the piece has locked, or the stack has changed under it.
    pub fn are_busy(&self, game: &Game) -> bool {
        self.task.as_ref().is_some_and(|task| {
            game.piece().is_some() && task.pieces == game.pieces() && task.stack == game.board().stack()
        })
    }

    /// The buttons for the next frame. Ask on every frame, busy or not, since that is how they keep time.
    pub fn input(&mut self, game: &Game) -> Input {
        if !self.are_busy(game) {
            self.task = None;
        }
        let Some(task) = &mut self.task else { return self.tempo.frame(None, false) };
        let (button, fresh) = task.next_frame(game, self.tempo).unwrap_or_else(|| {
            let button = drop_button(game);
            let stays_down = button == Some(Button::Soft) && self.tempo.held() == button;
            (button.filter(|_| stays_down || self.tempo.is_ready(game)), !stays_down)
        });
        self.tempo.frame(button, fresh)
    }
}

impl Task {
    fn new(game: &Game, wanted: Option<Move>, route: Option<Route>) -> Self {
        Self { pieces: game.pieces(), stack: game.board().stack().to_vec(), wanted, route, routes: 1 }
    }

    /// The button to have down and whether it is a new press; `None` if only the drop is left.
    fn next_frame(&mut self, game: &Game, tempo: Tempo) -> Option<(Option<Button>, bool)> {
        if !self.route.as_ref()?.starts_from(game) {
            self.routes += 1;
            let rest = self.wanted.map(|wanted| wanted.with_hold(wanted.hold && game.can_hold()));
            let find = || {
                rest.and_then(|rest| Route::find(game, tempo, rest))
                    .or_else(|| Route::until_garbage(game, tempo))
            };
            self.route = (self.routes <= ROUTES).then(find).flatten();
        }
        self.route.as_mut()?.next_frame()
    }
}
