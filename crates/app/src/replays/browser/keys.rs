//! Using the table from the keyboard.

use eframe::egui::{Context, Event, Key, Modifiers, Popup};

use super::Action;
use super::filters::search_id;
use super::list::List;
use super::selection::Pick;
use super::table::Table;

/// Takes the keys that are the table's out of this frame's input.
pub fn press(ctx: &Context, list: &mut List, table: &mut Table) -> Option<Action> {
    let focus = ctx.memory(|memory| memory.focused());
    // A button or a menu that has the focus has the keys too.
    if Popup::is_any_open(ctx) || focus.is_some_and(|id| id != search_id()) {
        return None;
    }
    let (mut is_typing, mut action) = (focus.is_some(), None);
    let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| match *event {
        Event::Text(ref text) => {
            is_typing |= !text.trim().is_empty() && !list.is_empty();
            true
        }
        Event::Key { key, pressed: true, repeat, modifiers, .. } => {
            let is_command = modifiers.command;
            match key {
                Key::ArrowUp | Key::ArrowDown | Key::PageUp | Key::PageDown => {
                    is_typing = false;
                    step(key, modifiers, list, table);
                }
                Key::Escape if list.query.filter.text.is_empty() => action = Some(Action::Leave),
                Key::Escape => list.query.filter.text.clear(),
                Key::Enter => {
                    let row = list.row(list.cursor().unwrap_or(table.first_line()));
                    let sound = row.filter(|row| row.damage().is_none() && !repeat);
                    action = sound.map(|row| Action::Watch(row.file.path.clone()));
                }
                Key::F if is_command => is_typing = !list.is_empty(),
                _ if is_typing => return true,
                Key::Home | Key::End => step(key, modifiers, list, table),
                Key::A if is_command => list.select_all(),
                Key::Z if is_command => action = Some(Action::Undo),
                // A key that is held would otherwise eat its way down the table.
                Key::Delete if !repeat => action = Some(Action::Delete),
                Key::Backspace if is_command && !repeat => action = Some(Action::Delete),
                _ => return true,
            }
            false
        }
        _ => true,
    });
    ctx.input_mut(|input| input.events = events);
    if is_typing != focus.is_some() {
        ctx.memory_mut(|memory| {
            if is_typing { memory.request_focus(search_id()) } else { memory.surrender_focus(search_id()) }
        });
    }
    action
}

fn step(key: Key, modifiers: Modifiers, list: &mut List, table: &mut Table) {
    let line = match (key, list.cursor()) {
        (Key::Home, _) => 0,
        (Key::End, _) => usize::MAX,
        (_, None) => table.first_line(),
        (Key::ArrowUp, Some(line)) => line.saturating_sub(1),
        (Key::ArrowDown, Some(line)) => line + 1,
        (Key::PageUp, Some(line)) => line.saturating_sub(table.page()),
        (_, Some(line)) => line + table.page(),
    };
    let pick = if modifiers.shift { Pick::Stretch } else { Pick::Only };
    list.pick(line.min(list.shown().len().saturating_sub(1)), pick);
    table.follow_cursor();
}
