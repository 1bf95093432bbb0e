//! Colours, type and the few widgets that every screen shares.

mod zoom;

use std::sync::Arc;

use eframe::egui::{
    self, Button, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame,
    Painter, Rect, Response, RichText, Stroke, StrokeKind, TextStyle, Theme, Ui, Visuals, vec2,
};
use minoforge_rules::{Color, Fault, Faults};

pub use self::zoom::{Zoom, grow_with_window};
use crate::language::{fault_text, say, t};

pub const BACKDROP: Color32 = Color32::from_rgb(0x14, 0x17, 0x21);
pub const PANEL: Color32 = Color32::from_rgb(0x1c, 0x20, 0x2e);
pub const CARD: Color32 = Color32::from_rgb(0x25, 0x2a, 0x3c);
pub const LINE: Color32 = Color32::from_rgb(0x39, 0x40, 0x58);
pub const TEXT: Color32 = Color32::from_rgb(0xe6, 0xe9, 0xf2);
pub const DIM: Color32 = Color32::from_rgb(0x9a, 0xa3, 0xbd);
pub const ACCENT: Color32 = Color32::from_rgb(0xff, 0xb2, 0x3e);
pub const GOOD: Color32 = Color32::from_rgb(0x5d, 0xd6, 0x8c);
pub const BAD: Color32 = Color32::from_rgb(0xff, 0x74, 0x74);
pub const COOL: Color32 = Color32::from_rgb(0x6c, 0xb8, 0xff);

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert(
        "sans".to_owned(),
        Arc::new(FontData::from_static(include_bytes!("../assets/MinoforgeSans.otf"))),
    );
    fonts.families.entry(FontFamily::Proportional).or_default().insert(0, "sans".to_owned());
    fonts.families.entry(FontFamily::Monospace).or_default().push("sans".to_owned());
    fonts.font_data.insert(
        "symbols".to_owned(),
        Arc::new(FontData::from_static(include_bytes!("../assets/MinoforgeSymbols.ttf"))),
    );
    for family in fonts.families.values_mut() {
        family.push("symbols".to_owned());
    }
    ctx.set_fonts(fonts);
    // `grow_with_window` takes those keys.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);

    let mut visuals = Visuals::dark();
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color, visuals.faint_bg_color) =
        (PANEL, PANEL, BACKDROP, CARD);
    (visuals.window_stroke, visuals.hyperlink_color, visuals.weak_text_color) =
        (Stroke::new(1.0, LINE), COOL, Some(DIM));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (Color32::from_rgb(0x5c, 0x45, 0x20), Stroke::new(1.0, ACCENT));
    // A blinking cursor would repaint a window that is otherwise still.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    let raised = Color32::from_rgb(0x31, 0x38, 0x4f);
    for (widget, fill) in [
        (&mut widgets.noninteractive, PANEL),
        (&mut widgets.inactive, raised),
        (&mut widgets.hovered, LINE),
        (&mut widgets.active, LINE),
        (&mut widgets.open, LINE),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius, widget.fg_stroke.color) =
            (fill, fill, CornerRadius::same(5), TEXT);
    }
    widgets.noninteractive.bg_stroke.color = LINE;
    widgets.inactive.bg_fill = Color32::from_rgb(0x45, 0x4e, 0x6b);
    widgets.active.bg_stroke = Stroke::new(1.0, ACCENT);
    ctx.set_theme(Theme::Dark);
    ctx.set_visuals_of(Theme::Dark, visuals);
    ctx.style_mut_of(Theme::Dark, |style| {
        for (kind, size) in [
            (TextStyle::Body, 14.0),
            (TextStyle::Button, 14.0),
            (TextStyle::Small, 12.0),
            (TextStyle::Heading, 22.0),
        ] {
            style.text_styles.insert(kind, FontId::proportional(size));
        }
        (style.spacing.item_spacing, style.spacing.button_padding, style.spacing.interact_size.y) =
            (vec2(6.0, 5.0), vec2(8.0, 2.0), 24.0);
        (style.interaction.selectable_labels, style.spacing.scroll) =
            (false, egui::style::ScrollStyle::solid());
    });
}

pub fn color(Color([r, g, b]): Color) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub fn card() -> Frame {
    Frame::new().fill(CARD).corner_radius(8).inner_margin(10)
}

/// A panel of a game's scene. It is dark enough for light text on a backdrop of any colour.
pub fn plate(painter: &Painter, rect: Rect, corners: impl Into<CornerRadius>) {
    let (fill, edge) = (Color32::from_rgba_unmultiplied(8, 10, 17, 222), Color32::from_white_alpha(22));
    painter.rect(rect, corners, fill, (1.0, edge), StrokeKind::Inside);
}

pub fn panel(fill: Color32, margin: i8) -> Frame {
    Frame::new().fill(fill).inner_margin(margin)
}

/// The button that a screen most expects.
pub fn primary(ui: &mut Ui, text: &str) -> Response {
    crate::gamepad::suggest_focus(ui.add(Button::new(RichText::new(text).color(BACKDROP)).fill(ACCENT)))
}

pub fn focus_ring(painter: &egui::Painter, control: Rect) {
    painter.rect_stroke(control.expand(1.5), 6.0, (2.0, COOL), egui::StrokeKind::Outside);
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text.into().replace('`', "")).small().color(DIM)).wrap())
}

pub fn section(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).color(ACCENT));
}

/// Gives a widget that shows no text a name, for screen readers.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| {
        let Rect { min, max } = response.rect;
        node.set_label(name);
        // What is only painted has no place of its own.
        if node.bounds().is_none() {
            node.set_bounds(egui::accesskit::Rect::new(
                min.x.into(),
                min.y.into(),
                max.x.into(),
                max.y.into(),
            ));
        }
    });
    response
}

/// A fault's message, to show beside its place: without the name of the mod, if that is the file at fault.
pub fn fault_message(fault: &Fault) -> String {
    match &fault.origin {
        Some(origin) => fault_text(&fault.message.replacen(
            &format!("{}, in on_", file_name(&origin.source.name)),
            "in on_",
            1,
        )),
        None => fault_text(&fault.message),
    }
}

/// Each fault with its place and its fix.
pub fn faults(ui: &mut Ui, faults: &Faults) {
    const SHOWN: usize = 20;
    for fault in faults.0.iter().take(SHOWN) {
        let place = fault
            .origin
            .as_ref()
            .map(|origin| format!("{}:{}  ", file_name(&origin.source.name), origin.line()));
        ui.add(
            egui::Label::new(RichText::new(place.unwrap_or_default() + &fault_message(fault)).color(BAD))
                .wrap(),
        );
        if !fault.fix.is_empty() {
            note(ui, fault_text(&fault.fix));
        }
    }
    if faults.0.len() > SHOWN {
        note(ui, say!("and-more", count = faults.0.len() - SHOWN));
    }
}

/// A remark at the right of the field's foot, where it hides no piece and no call-out.
pub fn sign(ui: &Ui, field: Rect, text: &str) {
    let area = egui::Area::new(egui::Id::unique("sign")).interactable(false).fade_in(false);
    let corner = egui::pos2(field.right() + 8.0, field.bottom() + 2.0);
    let width = (ui.max_rect().right() - corner.x).clamp(72.0, 220.0) - 12.0;
    area.pivot(egui::Align2::LEFT_BOTTOM).fixed_pos(corner).show(ui.ctx(), |ui| {
        card().inner_margin(6).show(ui, |ui| {
            ui.set_width(width);
            ui.label(RichText::new(text).small().color(ACCENT));
        });
    });
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A dialog over the whole window. Returns what its contents do, and whether the user dismissed it.
pub fn dialog<R>(ctx: &Context, heading: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let room = ctx.content_rect().size();
    let shown = egui::Modal::new(egui::Id::unique(heading))
        .frame(card().fill(PANEL).stroke(Stroke::new(1.0, LINE)).inner_margin(18))
        .show(ctx, |ui| {
            ui.set_width(width.min(room.x - 60.0));
            ui.heading(heading);
            ui.add_space(4.0);
            contents(ui)
        });
    let dismissed = shown.should_close();
    (shown.inner, dismissed)
}

/// The scrolling part of a dialog.
pub fn dialog_body<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let height = ui.ctx().content_rect().height() - 170.0;
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, contents)
        .inner
}

/// A row of buttons, the first the main one, and then Cancel. Returns the place of the one clicked.
pub fn answers(ui: &mut Ui, labels: &[&str], enabled: bool) -> Option<usize> {
    ui.add_space(8.0);
    let row = ui.horizontal(|ui| {
        let first = ui.add_enabled_ui(enabled, |ui| primary(ui, labels[0])).inner.clicked();
        let others: Vec<bool> = labels[1..]
            .iter()
            .chain([&t("Cancel")])
            .map(|label| ui.add(Button::new(*label)).clicked())
            .collect();
        [first].into_iter().chain(others).position(|clicked| clicked)
    });
    row.inner
}
