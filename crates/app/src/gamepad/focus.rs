//! Keeping the focus where a pad can use it: on the topmost card or dialog, in view, and plain to see.

use eframe::egui::accesskit::{Action, ActionRequest, TreeId};
use eframe::egui::{
    Context, Event, FocusDirection, Id, LayerId, Order, Rect, Response, WidgetRect, WidgetRects,
};

use super::Way;
use crate::theme;

/// Anything taller is a list or a board, with a use of its own for the arrows.
const TALLEST_CONTROL: f32 = 44.0;

/// Under this the context keeps the widget of [`start_screen_on`].
const SCREEN: &str = "start of the screen";

/// Makes this the widget that a pad starts on in its card or dialog.
pub fn suggest_focus(response: Response) -> Response {
    response.ctx.data_mut(|data| data.insert_temp(suggestion(response.layer_id), response.id));
    response
}

/// The same for a screen that is no card, but is steered like one while this widget is on it.
pub fn start_screen_on(response: Response) -> Response {
    response.ctx.data_mut(|data| data.insert_temp(Id::unique(SCREEN), response.id));
    response
}

fn suggestion(layer: LayerId) -> Id {
    Id::unique(("suggested focus", layer))
}

/// The widgets of one pass that can be reached, from the bottom layer to the top.
pub struct Widgets(Vec<WidgetRect>);

impl Widgets {
    pub fn of_this_pass(ctx: &Context) -> Self {
        Self::reachable(ctx, ctx.viewport(|viewport| all(&viewport.this_pass.widgets)))
    }

    pub fn of_last_pass(ctx: &Context) -> Self {
        Self::reachable(ctx, ctx.viewport(|viewport| all(&viewport.prev_pass.widgets)))
    }

    fn reachable(ctx: &Context, mut widgets: Vec<WidgetRect>) -> Self {
        ctx.memory(|memory| {
            let layers: Vec<_> = memory.layer_ids().collect();
            widgets.retain(|widget| widget.enabled && memory.allows_interaction(widget.layer_id));
            widgets.sort_by_key(|widget| {
                (widget.layer_id.order, layers.iter().position(|&layer| layer == widget.layer_id))
            });
        });
        Self(widgets)
    }

    fn controls(&self) -> impl Iterator<Item = &WidgetRect> {
        self.0.iter().filter(|widget| widget.sense.is_focusable() && widget.sense.interactive())
    }

    fn focused(&self, ctx: &Context) -> Option<&WidgetRect> {
        let id = ctx.memory(|memory| memory.focused())?;
        self.0.iter().find(|widget| widget.id == id)
    }

    /// The nearest control above or below. egui looks only within 45 degrees, which strands a form's short rows.
    fn beyond(&self, from: &WidgetRect, way: Way) -> Option<Id> {
        let cost = |to: Rect| {
            let ahead =
                if way == Way::Up { from.rect.top() - to.bottom() } else { to.top() - from.rect.bottom() };
            let aside = (to.left() - from.rect.right()).max(from.rect.left() - to.right()).max(0.0);
            let askew = (to.left() - from.rect.left()).abs();
            (ahead > -2.0).then_some((ahead + 0.2 * aside + 0.02 * askew) as i32)
        };
        let ranked =
            self.controls().filter_map(|to| Some((to.layer_id != from.layer_id, cost(to.rect)?, to.id)));
        ranked.min_by_key(|rank| (rank.0, rank.1)).map(|rank| rank.2)
    }

    /// Something in this layer that a scroll area cuts off above or below.
    fn cut_off(&self, layer: LayerId, way: Way) -> Option<Id> {
        let is_cut = |widget: &&WidgetRect| match way {
            Way::Up => widget.rect.top() < widget.interact_rect.top() - 1.0,
            _ => widget.rect.bottom() > widget.interact_rect.bottom() + 1.0,
        };
        let mut inside = self.0.iter().filter(|widget| widget.layer_id == layer && widget.rect.is_positive());
        inside.rfind(is_cut).map(|widget| widget.id)
    }
}

fn all(widgets: &WidgetRects) -> Vec<WidgetRect> {
    widgets.layers().flat_map(|layer| layer.1).copied().collect()
}

#[derive(Default)]
pub struct Focus {
    /// The card or dialog that was last given the focus.
    layer: Option<LayerId>,
    /// The widget that was last brought into view.
    shown: Option<Id>,
    /// Requests to scroll, for the next frame.
    pub events: Vec<Event>,
}

impl Focus {
    /// Gives the focus to a card or dialog that has come up, or that has lost it. A screen with none is left alone,
    /// since its arrows may steer a list.
    pub fn settle(&mut self, ctx: &Context, widgets: &Widgets) {
        let start = ctx.data(|data| data.get_temp::<Id>(Id::unique(SCREEN)));
        let start = widgets.controls().find(|control| Some(control.id) == start);
        let card =
            widgets.controls().last().map(|top| top.layer_id).filter(|top| top.order != Order::Background);
        let top = card.or(start.map(|start| start.layer_id));
        let is_new = std::mem::replace(&mut self.layer, top) != top;
        let Some(top) = top else { return };
        if widgets.focused(ctx).is_some_and(|focused| !is_new || focused.layer_id == top) {
            return;
        }
        let suggested = match card {
            Some(card) => ctx.data(|data| data.get_temp::<Id>(suggestion(card))),
            None => start.map(|start| start.id),
        };
        let controls = widgets.controls().filter(|control| control.layer_id == top);
        if let Some(first) = controls.min_by_key(|control| Some(control.id) != suggested) {
            give(ctx, first.id);
        }
    }

    /// Goes up or down from a control of a card or dialog, or scrolls where there is no other.
    pub fn step(&mut self, ctx: &Context, widgets: &Widgets, way: Way) {
        let is_control = |from: &&WidgetRect| self.layer.is_some() && from.rect.height() <= TALLEST_CONTROL;
        let Some(from) = widgets.focused(ctx).filter(is_control) else { return };
        if let Some(to) = widgets.beyond(from, way) {
            give(ctx, to);
        } else if let Some(cut) = widgets.cut_off(from.layer_id, way) {
            self.ask(ctx, if way == Way::Up { Action::ScrollUp } else { Action::ScrollDown }, cut);
        }
    }

    /// Whether a card or dialog is up.
    pub fn is_on_card(&self) -> bool {
        self.layer.is_some()
    }

    /// Draws a ring round the focused widget, and scrolls to it if it has just become so.
    pub fn show(&mut self, ctx: &Context, widgets: &Widgets) {
        let Some(focused) = widgets.focused(ctx) else { return };
        let is_cut = focused.interact_rect.height() < focused.rect.height() - 1.0;
        if self.shown.replace(focused.id) != Some(focused.id) && is_cut {
            self.ask(ctx, Action::ScrollIntoView, focused.id);
        }
        if focused.interact_rect.is_positive() {
            let painter = ctx.layer_painter(LayerId::new(Order::Debug, Id::unique("pad focus")));
            theme::focus_ring(&painter, focused.interact_rect);
        }
    }

    /// As a screen reader would, which is the only way into a scroll area from outside.
    fn ask(&mut self, ctx: &Context, action: Action, id: Id) {
        let request =
            ActionRequest { action, target_tree: TreeId::ROOT, target_node: id.accesskit_id(), data: None };
        self.events.push(Event::AccessKitActionRequest(request));
        ctx.request_repaint();
    }
}

fn give(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        memory.request_focus(id);
    });
    ctx.request_repaint();
}
