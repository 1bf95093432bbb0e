//! One game of the list, and its row.

use eframe::egui::{
    Align, Align2, FontId, Label, Layout, Rect, RichText, StrokeKind, Ui, UiBuilder, pos2, vec2,
};
use minoforge_library::{Launch, Library, Listing, Stages, files, record_key};

use super::best_result;
use super::group::Group;
use super::icon::{self, Icon};
use crate::language::{fault_text, t};
use crate::services::Services;
use crate::theme;

pub(super) const ROW_HEIGHT: f32 = 46.0;

pub(super) struct Entry {
    pub listing: Listing,
    pub group: Group,
    pub name: String,
    key_of_records: String,
    /// The description of a ruleset with stages as a whole. The listing's rules have only their first stage's.
    of_stages: Option<String>,
    icon: Icon,
}

/// What a row says of its game.
pub(super) struct Caption {
    pub title: String,
    pub below: String,
    pub best: Option<String>,
}

impl Entry {
    pub fn new(listing: Listing, library: &Library) -> Self {
        let rulebook = listing.loaded.as_ref().ok();
        let puzzle = rulebook.filter(|rulebook| rulebook.rules.is_finite());
        let stages = puzzle.and_then(|_| Stages::of(&Launch::of(&listing.id), library).ok());
        let name = rulebook.map(|rulebook| rulebook.rules.name.clone()).filter(|name| !name.is_empty());
        Self {
            group: match (&listing.path, rulebook) {
                (None, Some(rulebook)) => Group::BuiltIn(rulebook.rules.group.clone()),
                (Some(path), _) if files::is_pack(path) => Group::Packs,
                _ => Group::Own,
            },
            name: name.unwrap_or_else(|| theme::file_name(&listing.id).to_owned()),
            key_of_records: rulebook.map(|rulebook| record_key(rulebook)).unwrap_or_default(),
            of_stages: stages
                .filter(|stages| !stages.names().is_empty())
                .and_then(|stages| stages.description()),
            listing,
            icon: Icon::default(),
        }
    }

    pub fn description(&self) -> &str {
        self.listing.loaded.as_ref().map_or_else(
            |faults| faults.0.first().map_or("", |fault| &fault.message),
            |rulebook| t(self.of_stages.as_ref().unwrap_or(&rulebook.rules.description)),
        )
    }

    /// Whether each of these words, in lower case, is somewhere in what is said of it.
    pub fn has_words(&self, words: &str) -> bool {
        let text = [&self.listing.id, &self.name, t(&self.name), self.description(), self.group.heading()];
        let text = text.join(" ").to_lowercase();
        words.split_whitespace().all(|word| text.contains(word))
    }

    pub fn caption(&self, services: &Services) -> Caption {
        let best = services
            .records
            .get(&self.key_of_records)
            .zip(self.listing.loaded.as_ref().ok())
            // That would be of its first stage alone.
            .filter(|_| self.of_stages.is_none())
            .and_then(|(record, rulebook)| best_result(record, &rulebook.rules));
        let below = match self.listing.loaded {
            Ok(_) => self.description().to_owned(),
            Err(_) => fault_text(self.description()),
        };
        Caption { title: t(&self.name).to_owned(), below, best }
    }

    pub fn row(&self, ui: &mut Ui, rect: Rect, caption: Caption, services: &Services) {
        let painter = ui.painter_at(rect);
        let icon = Rect::from_min_size(rect.min + vec2(4.0, 3.0), icon::SIZE);
        if let Ok(rulebook) = &self.listing.loaded {
            self.icon.paint(&painter, icon, rulebook, services);
        } else {
            painter.text(icon.center(), Align2::CENTER_CENTER, "!", FontId::proportional(24.0), theme::BAD);
        }
        let text = Rect::from_min_max(pos2(icon.right() + 10.0, rect.top() + 2.0), rect.max - vec2(4.0, 0.0));
        let best = caption.best.unwrap_or_default();
        let best = painter.text(
            text.right_top(),
            Align2::RIGHT_TOP,
            best,
            FontId::proportional(13.0),
            theme::ACCENT,
        );
        painter.with_clip_rect(text.with_max_x(best.left() - 4.0)).text(
            text.min,
            Align2::LEFT_TOP,
            caption.title,
            FontId::proportional(15.0),
            theme::TEXT,
        );
        let below = UiBuilder::new().max_rect(text.with_min_y(text.top() + 22.0));
        let color = if self.listing.loaded.is_ok() { theme::DIM } else { theme::BAD };
        ui.new_child(below.layout(Layout::top_down(Align::Min))).add(
            Label::new(RichText::new(caption.below).small().color(color))
                .truncate()
                .show_tooltip_when_elided(false),
        );
    }
}

/// What lies under a row that is picked or pointed at.
pub(super) fn highlight(ui: &Ui, rect: Rect, is_picked: bool, is_hovered: bool) {
    if is_picked || is_hovered {
        ui.painter().rect(rect, 6.0, theme::CARD, (f32::from(is_picked), theme::ACCENT), StrokeKind::Inside);
    }
}
