//! What the window tells a player with a pad.

use eframe::egui::{Align2, Area, Context, Id, Order, RichText};

use super::{MenuCommand, PadCommand, PadKind, PadSettings};
use crate::language::{say, t};
use crate::theme;

/// Which buttons do these, in the window's corner.
pub fn legend(ctx: &Context, settings: &PadSettings, kind: &PadKind, commands: &[MenuCommand]) {
    let area = Area::new(Id::unique("pad legend")).order(Order::Tooltip).interactable(false).fade_in(false);
    area.anchor(Align2::RIGHT_BOTTOM, [0.0, 0.0]).show(ctx, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        theme::card().corner_radius(4).inner_margin(eframe::egui::Margin::symmetric(6, 0)).show(ui, |ui| {
            ui.horizontal(|ui| {
                for command in commands.iter().copied().map(PadCommand::Menu) {
                    if let Some(input) = settings.inputs(kind, command).first() {
                        ui.label(RichText::new(input.label(kind)).small().color(theme::COOL));
                        ui.label(RichText::new(command.label()).small().color(theme::DIM));
                        ui.add_space(4.0);
                    }
                }
            });
        });
    });
}

/// Offers to set up a pad whose buttons are unknown. Returns the answer, once there is one.
pub fn offer_set_up(ctx: &Context, kind: &PadKind) -> Option<bool> {
    let area = Area::new(Id::unique("unknown pad")).order(Order::Foreground);
    let shown = area.anchor(Align2::RIGHT_TOP, [-12.0, 52.0]).show(ctx, |ui| {
        let card = theme::card().stroke((1.0, theme::ACCENT)).show(ui, |ui| {
            ui.set_width(300.0);
            ui.label(say!("pad-unknown", name = kind.name.as_str()));
            let row = ui.horizontal(|ui| {
                let agrees = theme::primary(ui, t("Set up this pad")).clicked();
                (ui.button(t("Ignore this pad")).clicked() || agrees).then_some(agrees)
            });
            row.inner
        });
        card.inner
    });
    shown.inner
}
