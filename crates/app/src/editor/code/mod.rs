//! The code editor: egui's text box, with indenting, finding, and help from the mod API.

mod buffer;
mod completion;
mod entry;
mod find;
mod indent;
mod keys;
mod margin;
mod meaning;
mod menu;
mod outline;
mod reference;
mod skeleton;

use eframe::egui::text::CCursorRange;
use eframe::egui::{
    EventFilter, Id, Key, Margin, Modifiers, Panel, ScrollArea, TextBuffer, TextEdit, Ui, UiBuilder, vec2,
};
use minoforge_library::files::FileKind;
use minoforge_lua::Function;
use minoforge_rules::{Fault, Source};
pub use reference::Reference;

use self::buffer::Buffer;
use self::find::Find;
use self::keys::Typing;
use super::highlight;
use crate::language::t;
use crate::theme::{self, named};

#[derive(Default)]
pub struct CodeEditor {
    typing: Typing,
    find: Find,
    asked: Option<Ask>,
}

/// What a button outside the editor asks of it.
pub enum Ask {
    Find,
    Hook(&'static Function),
}

/// Under this the context keeps the id of the code that was last shown.
const SHOWN: &str = "code on show";

/// Whether the caret is in a box other than the code, which has an undo of its own.
pub fn is_typing_elsewhere(ctx: &eframe::egui::Context) -> bool {
    let code = ctx.data(|data| data.get_temp::<Id>(Id::unique(SHOWN)));
    ctx.text_edit_focused() && ctx.memory(|memory| memory.focused()) != code
}

impl CodeEditor {
    pub fn ask(&mut self, ask: Ask) {
        self.asked = Some(ask);
    }

    /// Returns the text, if the user has changed it. A source with no file can only be read.
    pub fn show(&mut self, ui: &mut Ui, source: &Source, text: &str, faults: &[Fault]) -> Option<String> {
        let (id, is_lua) =
            (Id::unique(("source", &source.name)), FileKind::of(&source.name) == Some(FileKind::Mod));
        let state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let mut buffer = Buffer::new(text.to_owned(), state.cursor.char_range().unwrap_or_default());
        let before = (buffer.anchor, buffer.caret);
        let (mut has_moved, mut takes_focus) = self.act(ui, &mut buffer);
        ui.data_mut(|data| data.insert_temp(Id::unique(SHOWN), id));
        if source.path.is_some() && ui.memory(|memory| memory.has_focus(id)) {
            self.typing.follow(&buffer);
            if self.typing.take_keys(ui, &mut buffer, is_lua) {
                ui.memory_mut(|memory| memory.surrender_focus(id));
            }
        } else {
            self.typing.forget_keys();
        }
        has_moved |= before != (buffer.anchor, buffer.caret) || buffer.text != text;
        if has_moved {
            store_selection(ui, id, buffer.cursors());
        }
        if is_lua {
            let strip =
                Panel::bottom("signature").exact_size(58.0).resizable(false).show_separator_line(false);
            strip.frame(theme::panel(theme::CARD, 5)).show(ui, |ui| self.signature(ui, &buffer));
        }
        let spans: Vec<_> =
            faults.iter().filter_map(|fault| Some(fault.origin.as_ref()?.span.clone())).collect();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            ui.fonts_mut(|fonts| fonts.layout_job(highlight::layout(text.as_str(), is_lua, &spans)))
        };
        let (room, mut read_only) = (ui.available_rect_before_wrap(), text);
        let area = ScrollArea::both().id_salt(&source.name).auto_shrink(false).animated(false);
        let shown = area.show(ui, |ui| {
            let edited: &mut dyn TextBuffer =
                if source.path.is_some() { &mut buffer.text } else { &mut read_only };
            let escape = source.path.is_some();
            let output = TextEdit::multiline(edited)
                .id(id)
                .code_editor()
                .event_filter(EventFilter {
                    tab: escape,
                    escape,
                    horizontal_arrows: true,
                    vertical_arrows: true,
                })
                .layouter(&mut layouter)
                .margin(Margin { left: 38, right: 4, top: 4, bottom: 4 })
                .desired_width(f32::INFINITY)
                .min_size(room.size() - vec2(14.0, 14.0))
                .show(ui);
            // egui drops the selection of a text that lacks the focus, and Find needs it.
            if output.response.has_focus() || output.response.changed() {
                let cursors = output.state.cursor.char_range().unwrap_or_default();
                buffer = Buffer::new(std::mem::take(&mut buffer.text), cursors);
            } else {
                store_selection(ui, id, buffer.cursors());
            }
            margin::lines(ui, &output, faults);
            margin::matches(ui, &output, &buffer, &self.find.matches(&buffer.text));
            let caret = margin::rect_of(&output, &buffer.text, buffer.caret..buffer.caret);
            if has_moved {
                ui.scroll_to_rect(caret.expand2(vec2(48.0, 24.0)), None);
            }
            (named(output.response.response, "source").has_focus(), caret)
        });
        let (has_focus, caret) = shown.inner;
        self.typing.follow(&buffer);
        // A click on the menu takes the focus from the text.
        let pointer = ui.ctx().pointer_interact_pos();
        self.typing.menu.take_if(|menu| !has_focus && pointer.is_none_or(|at| !menu.rect.contains(at)));
        if let Some(menu) = self.typing.menu.take_if(|menu| menu.show(ui.ctx(), caret, room.bottom())) {
            menu.chosen().accept(&mut buffer);
            store_selection(ui, id, buffer.cursors());
            takes_focus = true;
        }
        // Only now, since the click that asked for it would have taken it away again.
        if takes_focus {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        (buffer.text != text).then_some(buffer.text)
    }

    /// Does what was asked, and shows the Find bar. Returns whether the selection must be brought into view, and
    /// whether the code gets the focus.
    fn act(&mut self, ui: &mut Ui, buffer: &mut Buffer) -> (bool, bool) {
        let finds = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F));
        let (mut has_moved, mut takes_focus) = (false, false);
        match self.asked.take().or(finds.then_some(Ask::Find)) {
            Some(Ask::Find) => self.find.open(buffer),
            Some(Ask::Hook(hook)) => {
                skeleton::insert(buffer, hook);
                (has_moved, takes_focus) = (true, true);
            }
            None => {}
        }
        if self.find.is_open {
            has_moved |= self.find.show(ui, buffer);
            takes_focus |= !self.find.is_open;
        }
        (has_moved, takes_focus)
    }

    fn signature(&self, ui: &mut Ui, buffer: &Buffer) {
        let offered = self.typing.menu.as_ref().and_then(|menu| Some((menu.chosen().entry?, None)));
        let hint = t(
            "Type 'on_' on a new line to add a hook. In a hook, type 'game.' for all that it can read and do. Each edit is in play at once.",
        );
        // Drawn apart from the strip, so that a long text never moves the code.
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(ui.max_rect()));
        ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            match offered.or_else(|| meaning::subject(&buffer.text, buffer.caret)) {
                Some((entry, argument)) => entry.show(ui, argument),
                None => _ = theme::note(ui, hint),
            }
        });
    }
}

fn store_selection(ui: &Ui, id: Id, cursors: CCursorRange) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(cursors));
    state.store(ui.ctx(), id);
}

/// For a text box that has just been shown.
pub fn focus_and_select_all(ui: &Ui, id: Id, text: &str) {
    ui.memory_mut(|memory| memory.request_focus(id));
    store_selection(ui, id, CCursorRange::select_all_str(text));
}
