//! One widget for each kind of plain value. Each returns the new value when the user changes it.

use eframe::egui::{Checkbox, ComboBox, DragValue, Id, Slider, SliderClamping, TextEdit, Ui};
use minoforge_rules::schema::{Keyword, Kind};
use minoforge_rules::{Color, Node, Quantity, edit};
use toml::Value;

use crate::language::{t, title};
use crate::theme::named;

/// The widget for a value with no parts of its own. `name` is its dotted key.
pub fn plain(ui: &mut Ui, name: &str, kind: &Kind, node: Option<&Node>) -> Option<Value> {
    let (value, text) = (node.map(Node::to_toml), node.and_then(Node::text).unwrap_or_default());
    let number = node.and_then(Node::number).map(|number| number.to_f64());
    match kind {
        Kind::Switch => switch(ui, name, value == Some(true.into())).map(Into::into),
        Kind::Formula(_) | Kind::Curve(..) if value.as_ref().is_some_and(Value::is_bool) => {
            switch(ui, name, value == Some(true.into())).map(Into::into)
        }
        Kind::Whole(range) => {
            let mut whole = number.map_or(0.clamp(*range.start(), *range.end()), |number| number as i64);
            let response = if range.end() - range.start() <= 256 {
                ui.spacing_mut().slider_width =
                    ui.spacing().slider_width.min(ui.available_width() - 50.0).max(24.0);
                // The slider covers the usual values; the box beside it takes any.
                let usual = *range.start()..=(range.start() + 36).min(*range.end());
                let slider = Slider::new(&mut whole, usual).clamping(SliderClamping::Edits).show_value(false);
                named(ui.add(slider), &format!("{name} slider"))
            } else {
                ui.response()
            };
            let typed = ui.add(
                DragValue::new(&mut whole)
                    .range(range.clone())
                    .clamp_existing_to_range(false)
                    .speed(0.1)
                    .update_while_editing(false),
            );
            (named(typed, name).changed() || response.changed()).then(|| whole.into())
        }
        Kind::Decimal(range) => {
            let mut decimal = number.unwrap_or_default();
            named(
                ui.add(
                    DragValue::new(&mut decimal)
                        .range(range.clone())
                        .clamp_existing_to_range(false)
                        .speed(0.1)
                        .max_decimals(4),
                ),
                name,
            )
            .changed()
            .then(|| decimal_value(decimal))
        }
        Kind::Color => {
            let mut color = Color::parse(text).unwrap_or(Color::GREY);
            named(ui.color_edit_button_srgb(&mut color.0), name).changed().then(|| color.to_string().into())
        }
        Kind::Choice(words) => choice(ui, name, words, text).map(Into::into),
        Kind::Order(words) => order(ui, name, words, node?),
        Kind::Point => {
            let read = |index: &str| {
                node.and_then(|node| node.get(index)?.number()).map_or(0.0, |number| number.to_f64())
            };
            let mut point = [read("0"), read("1")];
            let changed = ["x", "y"].into_iter().zip(&mut point).fold(false, |changed, (axis, value)| {
                let drag = DragValue::new(value)
                    .prefix(format!("{axis} "))
                    .range(-64..=64)
                    .clamp_existing_to_range(false)
                    .speed(0.05)
                    .min_decimals(0)
                    .max_decimals(usize::from(name.ends_with("pivot")));
                named(ui.add(drag), &format!("{name}.{axis}")).changed() || changed
            });
            changed.then(|| point.map(|value| decimal_value((value * 2.0).round() / 2.0)).to_vec().into())
        }
        Kind::Text | Kind::Shape | Kind::Board | Kind::Queue
            if node.is_none_or(|node| node.text().is_some()) =>
        {
            line(
                ui,
                name,
                &text
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(if matches!(kind, Kind::Shape | Kind::Board) { "/" } else { " " }),
            )
            .map(Into::into)
        }
        // Formulas, curves, and anything of the wrong sort, are typed.
        _ => line(ui, name, &value.as_ref().map(spelled).unwrap_or_default()).map(|text| typed(&text)),
    }
}

pub fn switch(ui: &mut Ui, name: &str, mut on: bool) -> Option<bool> {
    named(ui.add(Checkbox::without_text(&mut on)), name).changed().then_some(on)
}

/// A line of text. While it has the focus it shows what was typed, however that was understood.
pub fn line(ui: &mut Ui, name: &str, shown: &str) -> Option<String> {
    let id = Id::unique(("line", name));
    let typing = ui
        .memory(|memory| memory.has_focus(id))
        .then(|| ui.data(|data| data.get_temp::<(String, String)>(id)))
        .flatten();
    // Undo changes the value under the cursor, and then that wins.
    let understood = |typed: &str| self::typed(typed).to_string().split_whitespace().collect::<String>();
    let mut text = typing
        .filter(|(text, was)| was == shown || understood(text) == understood(shown))
        .map_or_else(|| shown.to_owned(), |typing| typing.0);
    let changed =
        named(ui.add(TextEdit::singleline(&mut text).id(id).desired_width(ui.available_width())), name)
            .changed();
    ui.data_mut(|data| data.insert_temp(id, (text.clone(), shown.to_owned())));
    changed.then_some(text)
}

/// A value as it is typed in a box: text needs no quotes.
pub fn spelled(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| edit::spell(value), |text| text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// What was typed in a box: TOML if it is that, a list if commas part it, and otherwise text.
pub fn typed(text: &str) -> Value {
    let toml = |text: &str| text.trim().parse::<Value>().ok().filter(|value| !value.is_datetime());
    let list = || {
        let items =
            items(text.trim().strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text));
        let given = items.iter().map(|item| item.trim()).filter(|item| !item.is_empty());
        (items.len() > 1)
            .then(|| given.map(|item| toml(item).unwrap_or_else(|| item.into())).collect::<Vec<_>>().into())
    };
    toml(text).or_else(list).unwrap_or_else(|| text.into())
}

/// The parts between the commas that are outside any brackets. Some comma must have a space, or `1,000` would be two.
fn items(text: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 && text.contains(", ") => {
                items.push(&text[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    items.push(&text[start..]);
    items
}

pub fn decimal_value(number: f64) -> Value {
    if number.fract() == 0.0 {
        (number as i64).into()
    } else {
        ((number * 10_000.0).round() / 10_000.0).into()
    }
}

pub fn choice(ui: &mut Ui, name: &str, words: &[Keyword], chosen: &str) -> Option<&'static str> {
    let shown = ComboBox::from_id_salt(name).selected_text(title(&chosen.to_lowercase())).show_ui(ui, |ui| {
        let clicked: Vec<_> = words
            .iter()
            .filter(|word| {
                ui.selectable_label(word.name == chosen, title(word.name))
                    .on_hover_text(t(word.explanation))
                    .clicked()
            })
            .collect();
        clicked.first().map(|word| word.name)
    });
    named(shown.response, name);
    shown.inner.flatten()
}

/// A tick for each word. Returns those that are now ticked.
pub fn ticks(ui: &mut Ui, name: &str, words: &[Keyword], ticked: &[String]) -> Option<Vec<&'static str>> {
    let (mut now, mut changed) = (Vec::new(), false);
    ui.horizontal_wrapped(|ui| {
        for word in words {
            let mut on = ticked.iter().any(|name| name == word.name);
            let tick = named(ui.checkbox(&mut on, title(word.name)), &format!("{name} {}", word.name));
            changed |= tick.on_hover_text(t(word.explanation)).changed();
            now.extend(on.then_some(word.name));
        }
    });
    changed.then_some(now)
}

/// One of some texts, each shown as `label` says.
pub fn pick<'a>(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    options: &'a [String],
    label: impl Fn(&str) -> String,
) -> Option<&'a String> {
    let menu = ComboBox::from_id_salt(name).selected_text(shown).truncate().height(400.0).show_ui(ui, |ui| {
        options
            .iter()
            .filter(|option| ui.selectable_label(label(option) == shown, label(option)).clicked())
            .last()
    });
    named(menu.response, name);
    menu.inner.flatten()
}

fn order(ui: &mut Ui, name: &str, words: &[Keyword], node: &Node) -> Option<Value> {
    let mut names: Vec<&str> = node.items().iter().filter_map(Node::text).collect();
    names = if names.len() == words.len() { names } else { words.iter().map(|word| word.name).collect() };
    let button = |&index: &usize| {
        named(ui.button(title(names[index])), &format!("{name}.{index}"))
            .on_hover_text(t("Click to move it earlier"))
            .clicked()
    };
    let (index, last) = ((0..names.len()).filter(button).last()?, names.len() - 1);
    names.swap(index, index.checked_sub(1).unwrap_or(last));
    Some(names.into())
}

/// A value to start from when a setting is switched on or an entry is added.
pub fn starter(kind: &Kind) -> Value {
    match kind {
        Kind::Switch => true.into(),
        Kind::Whole(range) | Kind::Decimal(range) => {
            (if *range.end() > 1000 { 10 } else { 1 }).clamp(*range.start(), *range.end()).into()
        }
        Kind::Color => Color::GREY.to_string().into(),
        Kind::Choice(words) => words[0].name.into(),
        Kind::Point => vec![0, 0].into(),
        Kind::Shape => "#".into(),
        Kind::Formula(formula) | Kind::Curve(formula, _)
            if matches!(formula.quantity, Quantity::Time | Quantity::TimePerRow) =>
        {
            "5s".into()
        }
        Kind::Formula(_) => 10.into(),
        Kind::Curve(..) => vec![100].into(),
        Kind::Kicks => vec![vec![0, 0]].into(),
        Kind::Optional(inner) => starter(inner),
        Kind::Letter => "r".into(),
        Kind::List(_) | Kind::Order(_) | Kind::Set(_) | Kind::Places => Value::Array(Vec::new()),
        Kind::Map(_) | Kind::Section(_) | Kind::Layer => toml::Table::new().into(),
        Kind::Text | Kind::Board | Kind::Queue | Kind::Letters | Kind::Parameter => "".into(),
    }
}
