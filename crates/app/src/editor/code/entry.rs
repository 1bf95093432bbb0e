//! One name of the mod API, as the editor shows it.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{FontId, Label, Ui};
use minoforge_lua::{Field, Function, api};

use crate::language::t;
use crate::theme;

#[derive(Clone, Copy)]
pub enum Entry {
    Hook(&'static Function),
    Method(&'static Function),
    /// With what it is a field of: `game`, or a record.
    Field(&'static str, &'static Field),
}

impl Entry {
    pub fn hooks() -> impl Iterator<Item = Self> {
        api().hooks.iter().map(Self::Hook)
    }

    pub fn of_game() -> impl Iterator<Item = Self> {
        let fields = api().fields.iter().map(|field| Self::Field("game", field));
        fields.chain(api().methods.iter().map(Self::Method))
    }

    pub fn of_records() -> impl Iterator<Item = Self> {
        api()
            .records
            .iter()
            .flat_map(|record| record.fields.iter().map(|field| Self::Field(record.name, field)))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Hook(function) | Self::Method(function) => function.name,
            Self::Field(_, field) => field.name,
        }
    }

    /// Its name as code has it, such as `game:cell`.
    pub fn full_name(self) -> String {
        match self {
            Self::Hook(hook) => hook.name.to_owned(),
            Self::Method(method) => format!("game:{}", method.name),
            Self::Field(owner, field) => format!("{owner}.{}", field.name),
        }
    }

    /// In English.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Hook(function) | Self::Method(function) => &function.explanation,
            Self::Field(_, field) => &field.explanation,
        }
    }

    /// Each argument's name and type, as they are written between the brackets.
    pub fn parameters(self) -> Vec<(&'static str, &'static str)> {
        let (Self::Hook(function) | Self::Method(function)) = self else { return Vec::new() };
        let game = matches!(self, Self::Hook(_)).then_some(("game", ""));
        game.into_iter()
            .chain(function.parameters.iter().map(|(name, sort)| (*name, sort.as_str())))
            .collect()
    }

    /// What it holds or returns.
    pub fn result(self) -> Option<&'static str> {
        match self {
            Self::Hook(function) | Self::Method(function) => function.returns.as_deref(),
            Self::Field(_, field) => Some(&field.annotation),
        }
    }

    /// Its signature, with one argument marked, and what it does.
    pub fn show(self, ui: &mut Ui, argument: Option<usize>) {
        let mut job = LayoutJob::default();
        let mut put =
            |text: &str, color| job.append(text, 0.0, TextFormat::simple(FontId::monospace(12.0), color));
        let parameters = self.parameters();
        put(&self.full_name(), theme::COOL);
        if !matches!(self, Self::Field(..)) {
            put("(", theme::DIM);
            for (index, (name, sort)) in parameters.iter().enumerate() {
                put(if index == 0 { "" } else { ", " }, theme::DIM);
                let is_marked = argument == Some(index);
                put(name, if is_marked { theme::ACCENT } else { theme::TEXT });
                if !sort.is_empty() {
                    put(&format!(": {sort}"), if is_marked { theme::ACCENT } else { theme::DIM });
                }
            }
            put(")", theme::DIM);
        }
        if let Some(result) = self.result() {
            put(&format!(": {result}"), theme::DIM);
        }
        ui.add(Label::new(job).wrap());
        let mut sentences = vec![t(self.explanation()).to_owned()];
        if matches!(self, Self::Field(_, field) if field.writable) {
            sentences.push(t("Can be set.").to_owned());
        }
        for (alias, words) in &api().aliases {
            if parameters
                .iter()
                .map(|parameter| parameter.1)
                .chain(self.result())
                .any(|sort| has_type(sort, alias))
            {
                sentences.push(format!("\n{alias} = {}", words.replace('|', " | ")));
            }
        }
        let text = sentences.join(" ");
        if !text.trim().is_empty() {
            theme::note(ui, text.trim());
        }
    }
}

/// Whether an annotation allows this type, other than in a list.
pub fn has_type(annotation: &str, name: &str) -> bool {
    annotation.split('|').any(|part| part.trim_end_matches('?') == name)
}
