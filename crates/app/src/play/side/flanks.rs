//! Sharing out the room around the field. The field's place never depends on what the cards say.

use eframe::egui::{Align, Painter, Rangef, Rect, Ui};

use super::queue::Tray;
use crate::draw::FieldView;
use crate::play::Scene;
use crate::play::column::{Card, Entry, Sheet, Style, gap, unit_for};

/// The height that is kept for call-outs, where there is that much.
const CALL_OUTS: f32 = 150.0;
/// The narrowest room that is worth a column of cards.
const NARROWEST: f32 = 110.0;
/// The most of its column that the previews take: usually, and as cards need more of the room.
const PREVIEWS: [f32; 3] = [0.56, 0.36, 0.24];

/// The rooms around a field.
pub(in crate::play) struct Flanks {
    /// The columns that touch it.
    left: Rect,
    right: Rect,
    /// All that the scene has.
    room: Rect,
    /// Where the room under the field begins.
    floor: f32,
    cell: f32,
    unit: f32,
}

impl Flanks {
    /// With columns `side` wide against `frame`, which holds the field.
    pub fn around(view: &FieldView, frame: Rect, side: f32, room: Rect) -> Self {
        // Beside a short field, the columns are taller than it.
        let height = (side * 3.4).min(room.height()).max(frame.height());
        let top = frame.top().min((room.bottom() - height).max(room.top()));
        let column = |left: f32| Rect::from_x_y_ranges(left..=left + side, top..=top + height);
        let (left, right) = (column(frame.left() - side), column(frame.right()));
        Self { left, right, room, floor: left.bottom(), cell: view.cell, unit: unit_for(side) }
    }

    /// Leaves this much free under the field, where the room given so far has been short of it.
    pub fn keep_foot(&mut self, height: f32) {
        self.floor += height - self.gap();
        self.room.max.y += height;
    }

    fn gap(&self) -> f32 {
        gap(self.unit)
    }

    /// As many columns as suit this room.
    fn columns(&self, across: Rangef, down: Rangef) -> impl Iterator<Item = Rect> {
        let (gap, has_room) = (self.gap(), across.span() >= NARROWEST && down.span() >= 3.0 * self.unit);
        let count = (across.span() / (self.unit * 15.0)).floor().max(1.0);
        let step = ((across.span() + gap) / count).min(self.unit * 24.0).floor();
        (0..if has_room { count as usize } else { 0 }).map(move |index| {
            let left = across.min + step * index as f32;
            Rect::from_x_y_ranges(left..=left + step - gap, down)
        })
    }

    /// The right column, under the previews.
    fn under(&self, next: Option<&Tray<'_>>) -> Rect {
        let top = next.map_or(self.right.top(), |next| next.rect.bottom() + self.gap());
        self.right.with_min_y(top).with_min_x(self.right.left() + self.gap())
    }

    /// That, and all the other rooms that cards can have.
    fn all_rooms(&self, next: Option<&Tray<'_>>) -> Vec<Rect> {
        let (near, gap) = (self.under(next), self.gap());
        let beyond = self.columns(Rangef::new(near.right() + gap, self.room.right()), self.right.y_range());
        let mut rooms: Vec<_> = [near].into_iter().chain(beyond).collect();
        if let [only] = &mut rooms[..] {
            only.max.x = self.room.right().max(only.right());
        }
        let below = self.columns(self.room.x_range(), Rangef::new(self.floor + gap, self.room.bottom()));
        // A column that is too narrow for words is the last resort.
        let place = if rooms[0].width() < NARROWEST { 0 } else { rooms.len() };
        rooms.splice(place..place, below);
        rooms
    }
}

impl Scene<'_> {
    /// `figures` gives those for a column of some width.
    pub(in crate::play) fn flanks(&self, ui: &Ui, flanks: &Flanks, figures: fn(&Self, f32) -> Card<'_>) {
        let painter = ui.painter();
        let call_outs = self.left_flank(ui, flanks, &figures(self, flanks.left.width()));
        let [own_keys, usual_keys] = self.key_cards();
        // The usual keys stand apart, beyond the figures, if there is room.
        let edge = flanks.left.left() - 2.0 * flanks.gap();
        let across = Rangef::new((edge - flanks.unit * 11.5).max(flanks.room.left()), edge);
        let apart: Vec<_> =
            flanks.columns(across, Rangef::new(call_outs.bottom(), flanks.left.bottom())).collect();
        let listed = [0.93, 0.8].into_iter().find_map(|scale| {
            Sheet::flow(painter, &[&usual_keys], &apart, Style::small((flanks.unit * scale).round()))
        });
        let optional = listed.is_none().then_some(&usual_keys[..]);
        if let Some(mut sheet) = listed {
            sheet.stand_on(flanks.left.bottom());
            sheet.paint(ui, painter);
        }
        self.right_flank(ui, flanks, &[&self.goal_card(ui.ctx()), &own_keys, &self.hud_card()], optional);
        self.effects.call_out_beside(painter, call_outs);
    }

    /// Hold at the top and the figures at the foot. Returns the room between them, for call-outs.
    fn left_flank(&self, ui: &Ui, flanks: &Flanks, figures: &[Entry<'_>]) -> Rect {
        let (left, unit, gap) = (flanks.left, flanks.unit, flanks.gap());
        let hold = self.hold(left.with_max_y(left.top() + left.height() * 0.2), flanks.cell);
        let free = left.with_min_y(hold.as_ref().map_or(left.top(), |hold| hold.rect.bottom() + gap));
        if let Some(hold) = &hold {
            self.paint_tray(ui.painter(), hold);
        }
        let free = free.with_max_x(free.right() - gap);
        let (spared, small) = (free.with_min_y(free.top() + CALL_OUTS + gap), Style::small(unit.min(10.0)));
        let tries = [
            (spared, Style::large(unit)),
            (spared, Style::large((unit * 0.85).round().max(10.0))),
            (spared, Style::small(unit)),
            (spared, small),
        ];
        let whole = tries.into_iter().map(|(room, style)| (room, style, figures.len()));
        // In a small window the call-outs give way first, and then the least of the figures.
        let cramped = free.with_min_y(free.top() + CALL_OUTS / 3.0);
        let fewer = (1..=figures.len()).rev().map(|count| (cramped, small, count));
        let sheet = whole.chain(fewer).find_map(|(room, style, count)| {
            let style = Style { align: Align::Max, lines: 1, ..style };
            Sheet::flow(ui.painter(), &[&figures[..count]], &[room], style)
        });
        let mut floor = free.bottom();
        if let Some(mut sheet) = sheet {
            floor = sheet.stand_on(floor) - gap;
            sheet.paint(ui, ui.painter());
        }
        let edge = (free.right() - left.width() * 1.4).max(flanks.room.left());
        free.with_min_x(edge).with_max_y(floor.max(free.top()))
    }

    /// The previews, and the cards in the most generous way in which they fit.
    fn right_flank(&self, ui: &Ui, flanks: &Flanks, cards: &[&[Entry<'_>]], optional: Option<&[Entry<'_>]>) {
        let trays = PREVIEWS.map(|share| {
            self.next(
                flanks.right.with_max_y(flanks.right.top() + flanks.right.height() * share),
                flanks.cell,
            )
        });
        let (next, sheet) = fit(ui.painter(), flanks, trays.each_ref().map(Option::as_ref), cards, optional);
        if let Some(next) = next {
            self.paint_tray(ui.painter(), next);
        }
        if let Some(sheet) = sheet {
            sheet.paint(ui, ui.painter());
        }
    }
}

/// Gives up, in turn: large figures, the usual size of text, the optional card, large previews, whole labels and
/// whole tables. Returns the previews that go with the sheet.
fn fit<'a, 't>(
    painter: &Painter,
    flanks: &Flanks,
    trays: [Option<&'t Tray<'t>>; 3],
    cards: &[&'a [Entry<'a>]],
    optional: Option<&'a [Entry<'a>]>,
) -> (Option<&'t Tray<'t>>, Option<Sheet<'a>>) {
    let all: Vec<_> = cards.iter().copied().chain(optional).collect();
    let (unit, least) = (flanks.unit, Style::small(10.0));
    let middling = Style::small(((unit + 10.0) / 2.0).floor());
    let [tall, lower, lowest] = trays.map(|next| (next, flanks.all_rooms(next)));
    let mut endless = lowest.clone();
    if let Some(last) = endless.1.last_mut() {
        last.max.y = f32::INFINITY;
    }
    // Just under the previews, unless that is too narrow for words and another room is not.
    let under = flanks.under(tall.0);
    let is_passed_over = under.width() < NARROWEST && tall.1[0].top() > flanks.right.bottom();
    let near = (tall.0, if is_passed_over { Vec::new() } else { vec![under] });
    let cut = |rows| Style { lines: 1, rows, stacks: false, ..least };
    let tries = [
        (&near, &all[..], Style { lines: 2, ..Style::large(unit) }),
        (&near, &all, Style { lines: 2, ..Style::small(unit) }),
        (&tall, &all, Style::small(unit)),
        (&tall, &all, middling),
        (&tall, &all, least),
        (&tall, cards, middling),
        (&lower, cards, middling),
        (&lower, cards, least),
        (&lowest, cards, least),
        (&lowest, cards, cut(usize::MAX)),
        (&lowest, cards, cut(6)),
        (&lowest, cards, cut(3)),
        (&lowest, cards, cut(1)),
        (&lowest, cards, cut(0)),
        (&endless, cards, Style { unit: 8.0, ..cut(0) }),
    ];
    let found = tries
        .into_iter()
        .find_map(|((next, rooms), cards, style)| Some((*next, Sheet::flow(painter, cards, rooms, style)?)));
    found.map_or((tall.0, None), |(next, sheet)| (next, Some(sheet)))
}
