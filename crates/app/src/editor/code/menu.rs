//! The list of completions, at the caret.

use eframe::egui::{Align2, Area, Atom, Button, Context, Event, Id, Order, Rect, RichText, vec2};

use super::buffer::Buffer;
use super::completion::{Offer, offers};
use crate::language::say;
use crate::theme::{self, named};

const ROWS: usize = 8;
const WIDTH: f32 = 320.0;

pub struct Menu {
    /// Never empty.
    offers: Vec<Offer>,
    chosen: usize,
    /// The first that is shown.
    top: usize,
    /// The text and caret that the offers are for.
    made_for: (String, usize),
    /// Where it was last drawn.
    pub rect: Rect,
}

impl Menu {
    pub fn open(buffer: &Buffer) -> Option<Self> {
        let (offers, made_for) = (offers(buffer), (buffer.text.clone(), buffer.caret));
        (!offers.is_empty()).then_some(Self { offers, chosen: 0, top: 0, made_for, rect: Rect::NOTHING })
    }

    pub fn is_for(&self, buffer: &Buffer) -> bool {
        self.made_for.1 == buffer.caret && self.made_for.0 == buffer.text
    }

    pub fn chosen(&self) -> &Offer {
        &self.offers[self.chosen]
    }

    pub fn move_by(&mut self, rows: isize) {
        self.chosen = (self.chosen as isize + rows).rem_euclid(self.offers.len() as isize) as usize;
        self.top = self.top.clamp(self.chosen.saturating_sub(ROWS - 1), self.chosen);
    }

    /// Returns whether an offer was clicked, which is then the chosen one. It keeps above `floor` if it can.
    pub fn show(&mut self, ctx: &Context, caret: Rect, floor: f32) -> bool {
        if ctx.pointer_hover_pos().is_some_and(|at| self.rect.contains(at)) {
            let turned =
                |event: &Event| if let Event::MouseWheel { delta, .. } = event { delta.y } else { 0.0 };
            let wheel: f32 = ctx.input(|input| input.events.iter().map(turned).sum());
            let rows = isize::from(wheel < 0.0) - isize::from(wheel > 0.0);
            self.top = self.top.saturating_add_signed(rows).min(self.offers.len().saturating_sub(ROWS));
            self.chosen = self.chosen.clamp(self.top, self.top + ROWS - 1);
        }
        let height = 20.0 * (self.offers.len().min(ROWS + 1) as f32) + 12.0;
        let (pivot, at) = if caret.bottom() + height > floor && caret.top() > height {
            (Align2::LEFT_BOTTOM, caret.left_top())
        } else {
            (Align2::LEFT_TOP, caret.left_bottom())
        };
        let area = Area::new(Id::unique("completions")).order(Order::Foreground).fade_in(false);
        let frame = theme::card().stroke((1.0, theme::LINE)).inner_margin(4);
        let shown = area.pivot(pivot).fixed_pos(at).show(ctx, |ui| {
            let list = frame.show(ui, |ui| {
                ui.set_width(WIDTH);
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 20.0);
                let mut clicked = None;
                for (index, offer) in self.offers.iter().enumerate().skip(self.top).take(ROWS) {
                    let sort = offer.entry.and_then(|entry| entry.result()).filter(|sort| sort.len() < 24);
                    let sort = RichText::new(sort.unwrap_or_default()).small().color(theme::DIM);
                    let atoms = (RichText::new(&offer.name).monospace(), Atom::grow(), sort);
                    let row =
                        ui.add(Button::selectable(index == self.chosen, atoms).min_size(vec2(WIDTH, 20.0)));
                    clicked = clicked
                        .or(named(row, &format!("complete {}", offer.name)).clicked().then_some(index));
                }
                if self.offers.len() > ROWS {
                    theme::note(ui, say!("place-among", place = self.chosen + 1, count = self.offers.len()));
                }
                clicked
            });
            list.inner
        });
        (self.rect, self.chosen) = (shown.response.rect, shown.inner.unwrap_or(self.chosen));
        shown.inner.is_some()
    }
}
