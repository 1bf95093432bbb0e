//! A pad as egui's own keys, so that whatever works by keyboard works by pad.

use eframe::egui::{Context, Event, Key, Modifiers, RawInput};

use super::focus::{Focus, Widgets};
use super::{MenuCommand, PadInput, Way};

/// In seconds.
const REPEAT_AFTER: f64 = 0.35;
const REPEAT_EVERY: f64 = 0.08;

struct Repeat {
    pad: usize,
    input: PadInput,
    command: MenuCommand,
    due: f64,
}

#[derive(Default)]
pub struct Menus {
    /// The pad that was last pressed, unless the mouse or a key has been used since.
    pad: Option<usize>,
    repeat: Option<Repeat>,
    /// Up or down, as it was pressed for this frame, and whether egui has been told.
    step: Option<(Way, bool)>,
    focus: Focus,
}

impl Menus {
    pub fn pad(&self) -> Option<usize> {
        self.pad
    }

    /// Notes that a pad is in use. If none was, its first press finds the focus ready.
    pub fn wake(&mut self, ctx: &Context, pad: usize) {
        if self.pad.replace(pad).is_none() {
            self.focus.settle(ctx, &Widgets::of_last_pass(ctx));
        }
    }

    pub fn sleep(&mut self) {
        *self = Self::default();
    }

    pub fn press(
        &mut self,
        ctx: &Context,
        raw: &mut RawInput,
        (pad, input): (usize, PadInput),
        command: MenuCommand,
    ) {
        // A diagonal goes only the way that it began.
        if self.repeat.as_ref().is_some_and(|repeat| repeat.pad == pad && repeat.input.is_beside(input)) {
            return;
        }
        let repeats = matches!(command, MenuCommand::Go(_) | MenuCommand::Next | MenuCommand::Previous);
        self.repeat =
            repeats.then(|| Repeat { pad, input, command, due: Self::now(ctx, raw) + REPEAT_AFTER });
        self.send(ctx, raw, command);
    }

    pub fn release(&mut self, pad: usize, input: PadInput) {
        self.repeat.take_if(|repeat| (repeat.pad, repeat.input) == (pad, input));
    }

    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    /// Adds what is due without a press.
    pub fn go_on(&mut self, ctx: &Context, raw: &mut RawInput) {
        raw.events.append(&mut self.focus.events);
        let now = Self::now(ctx, raw);
        if let Some(repeat) = self.repeat.as_mut().filter(|repeat| repeat.due <= now) {
            repeat.due = now + REPEAT_EVERY;
            let command = repeat.command;
            self.send(ctx, raw, command);
        }
    }

    fn send(&mut self, ctx: &Context, raw: &mut RawInput, command: MenuCommand) {
        if let MenuCommand::Go(way @ (Way::Up | Way::Down)) = command {
            // A box for a text or a number would keep these keys, and with them the pad.
            let is_told = !(self.focus.is_on_card() && ctx.text_edit_focused());
            self.step = Some((way, is_told));
            if !is_told {
                return;
            }
        }
        let (key, modifiers) = match command {
            MenuCommand::Go(way) => (arrow(way), Modifiers::NONE),
            MenuCommand::Accept => (Key::Enter, Modifiers::NONE),
            MenuCommand::Back => (Key::Escape, Modifiers::NONE),
            MenuCommand::Next => (Key::Tab, Modifiers::NONE),
            MenuCommand::Previous => (Key::Tab, Modifiers::SHIFT),
            MenuCommand::Settings | MenuCommand::Leave => return,
        };
        Self::tap(raw, key, modifiers);
    }

    /// The time of the frame that is about to run.
    pub fn now(ctx: &Context, raw: &RawInput) -> f64 {
        raw.time.unwrap_or_else(|| ctx.time() + f64::from(raw.predicted_dt))
    }

    pub fn tap(raw: &mut RawInput, key: Key, modifiers: Modifiers) {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        raw.events.extend([true, false].map(event));
    }

    /// Marks the control that Tab has reached, as a pad's is marked.
    pub fn show_keyboard_focus(&mut self, ctx: &Context) {
        if ctx.memory(|memory| memory.focused().is_some()) && !ctx.text_edit_focused() {
            self.focus.show(ctx, &Widgets::of_this_pass(ctx));
        }
    }

    /// Looks after the focus, once the frame's widgets are all there.
    pub fn show(&mut self, ctx: &Context) {
        let widgets = Widgets::of_this_pass(ctx);
        if let Some((way, is_told)) = self.step.take()
            && (!is_told || ctx.input(|input| input.key_pressed(arrow(way))))
        {
            self.focus.step(ctx, &widgets, way);
        }
        // Tab leaves the focus nowhere for a frame, on its way round.
        if !ctx.input(|input| input.key_pressed(Key::Tab)) {
            self.focus.settle(ctx, &widgets);
        }
        self.focus.show(ctx, &widgets);
        if let Some(repeat) = &self.repeat {
            ctx.request_repaint_after_secs((repeat.due - ctx.time()).max(0.0) as f32);
        }
    }
}

fn arrow(way: Way) -> Key {
    match way {
        Way::Left => Key::ArrowLeft,
        Way::Right => Key::ArrowRight,
        Way::Up => Key::ArrowUp,
        Way::Down => Key::ArrowDown,
    }
}
