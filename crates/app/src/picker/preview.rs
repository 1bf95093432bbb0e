//! A picture of the picked game, mods included, after the bot has played a few pieces onto the board that it begins with.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{Align, Context, Layout, Sense, Ui, UiBuilder, vec2};
use minoforge_bot::{Bot, Pilot, Strategy};
use minoforge_engine::{Board, Position, Setup};
use minoforge_rules::Fault;
use minoforge_session::Rulebook;

use crate::draw::{FieldView, Palette, Tiles};
use crate::job::Job;
use crate::language::t;
use crate::theme;

const PIECES: i64 = 6;
/// The most that are played to bring every kind of piece into the picture.
const MOST_PIECES: i64 = 20;
/// Where a game whose pieces lock slowly is pictured instead.
const FRAMES: i64 = 6000;

pub(super) struct Preview(Job<Result<Position, Fault>>);

fn play(rulebook: &Rulebook, stop: &AtomicBool) -> Result<Position, Fault> {
    let mut game = rulebook.start(&Setup::default()).map_err(|error| error.into_fault())?;
    let mut pilot = Pilot::new(Bot::new(Strategy::Dellacherie, rulebook.rules.clone()), 2);
    // A puzzle is pictured as it is posed.
    let (least, most) = if rulebook.rules.is_finite() { (0, 0) } else { (PIECES, MOST_PIECES) };
    let mut unseen: Vec<_> = rulebook.rules.piece_ids().collect();
    let (mut picture, mut pictured_at, mut is_final) = (Position::clone(&game), None, false);
    let (mut cells, has_own_board) = (0, game.board().cells().next().is_some());
    while game.frame() < FRAMES && game.outcome().is_none() && !stop.load(Ordering::Relaxed) {
        if let Some(piece) = game.piece().filter(|_| pictured_at != Some(game.pieces())) {
            // A clear would take away some of the game's own board, and a high stack would hide it.
            let (board, height) = (game.board(), game.rules().grid.height);
            let is_high = game.pieces() > least && board.cells().any(|cell| 2 * cell.1 >= height);
            let has_cleared = board.cells().count() <= cells || game.lines() > picture.lines();
            is_final |= pictured_at.is_some() && ((has_own_board && has_cleared) || is_high);
            if !is_final {
                (picture, cells) = (Position::clone(&game), board.cells().count());
            }
            pictured_at = Some(game.pieces());
            unseen.retain(|&other| other != piece.piece);
            // The first few are played in any case, to find a mod's faults.
            if game.pieces() >= most || (game.pieces() >= least && (is_final || unseen.is_empty())) {
                break;
            }
        }
        game.step(pilot.input(&game)).map_err(|error| *error.0)?;
    }
    Ok(picture)
}

impl Preview {
    pub fn start(ctx: &Context, rulebook: Arc<Rulebook>) -> Self {
        Self(Job::start(ctx, move |stop| play(&rulebook, stop)))
    }

    pub fn position(&self) -> Option<&Position> {
        self.0.result()?.as_ref().ok()
    }

    pub fn show(&self, ui: &mut Ui, palette: Palette<'_>) {
        let game = self.position();
        let palette = game.map_or(palette, |game| palette.under(game.rules()));
        let (grid, headroom) = (&palette.rules.grid, FieldView::headroom(palette.rules));
        let (room, _) =
            ui.allocate_exact_size(vec2(ui.available_width() * 0.36, ui.available_height()), Sense::hover());
        let view =
            FieldView::fit(room.shrink(3.0), (grid.width, grid.height), headroom, ui.pixels_per_point());
        let lift = (room.top() + 10.0 + headroom as f32 * view.cell - view.rect.top()).min(0.0).round();
        let view = view.moved(vec2(0.0, lift));
        view.still(ui.painter(), palette, game.map_or(&Board::new(grid), Position::board), None);
        if let Some(piece) = game.and_then(|game| Some((game.piece()?, game.letters()))) {
            let mut tiles = Tiles::new(ui.painter(), palette.rules);
            view.lettered(&mut tiles, palette, piece, 1.0);
            tiles.paint(ui.painter());
        }
        // Over the empty field, where it moves no control. The child is always made, since it takes an id.
        let mut over = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
        if let Some(Err(fault)) = self.0.result() {
            theme::card().stroke((1.0, theme::BAD)).show(&mut over, |ui| {
                theme::note(ui, t("The bot's first few pieces ran into this:"));
                theme::faults(ui, &fault.clone().into());
            });
        }
    }
}
