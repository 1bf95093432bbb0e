//! What a mod's table declares: hooks, parameters, letters, buttons and help for players.

use minoforge_engine::{Hook, Hooks, OwnButton};
use minoforge_rules::{Color, Edition, Fault, Origin, limits, suggest};

use crate::api::{self, Checked, named_entries};
use crate::instance::Instance;
use crate::luau::{Slot, Stack, Value};

/// What a mod declares.
#[derive(Clone, Debug, Default)]
pub struct Manifest {
    /// One line about it.
    pub description: String,
    /// The hooks that it defines.
    pub hooks: Hooks,
    /// Its parameters, by name.
    pub params: Vec<Param>,
    /// Its own board letters and their colours.
    pub letters: Vec<(char, Color)>,
    /// The characters that are drawn on some of them.
    pub glyphs: Vec<(char, char)>,
    /// Its own buttons, by name.
    pub buttons: Vec<OwnButton>,
    /// Its rules in words, if it states them.
    pub how_to_play: Option<HowToPlay>,
    /// Whether a game must be won to set a record.
    pub only_wins_rank: bool,
}

/// A mod's rules in sentences for players, in which `{name}` stands for a parameter's value.
#[derive(Clone, Debug, Default)]
pub struct HowToPlay {
    /// How the game is won.
    pub winning: Vec<String>,
    /// How it is lost.
    pub losing: Vec<String>,
    /// What clears.
    pub clearing: Vec<String>,
    /// What pays.
    pub points: Vec<String>,
    /// Whatever else the player should know.
    pub other: Vec<String>,
    /// Letters, and what such cells do.
    pub cells: Vec<(String, String)>,
    /// Whether the ruleset's account of what clears no longer holds.
    pub replaces_clearing: bool,
    /// Whether the ruleset's points for clears no longer hold.
    pub replaces_points: bool,
}

impl HowToPlay {
    fn read(value: Value<'_>) -> Checked<Self> {
        let keys = ["winning", "losing", "clearing", "points", "other", "cells", "replaces"];
        let [winning, losing, clearing, points, other, cells, replaces] = api::fields(value, keys)?;
        let text = |value| api::text(value, limits::MOD_BYTES as usize);
        let texts = |key: &str, value| {
            optional(value, |list| api::list(list, text))
                .map(Option::unwrap_or_default)
                .map_err(|why| format!("{key}: {why}"))
        };
        let cells = optional(cells, |cells| {
            named_entries(cells)?.into_iter().map(|(letters, what)| Ok((letters, text(what)?))).collect()
        });
        let mut read = Self {
            winning: texts("winning", winning)?,
            losing: texts("losing", losing)?,
            clearing: texts("clearing", clearing)?,
            points: texts("points", points)?,
            other: texts("other", other)?,
            cells: cells.map_err(|why| format!("cells: {why}"))?.unwrap_or_default(),
            ..Self::default()
        };
        for topic in texts("replaces", replaces)? {
            match topic.as_str() {
                "clearing" => read.replaces_clearing = true,
                "points" => read.replaces_points = true,
                _ => return Err(format!("replaces: expected \"clearing\" or \"points\", got {topic:?}")),
            }
        }
        Ok(read)
    }

    /// Every sentence.
    pub fn sentences(&self) -> impl Iterator<Item = &String> {
        let topics = [&self.winning, &self.losing, &self.clearing, &self.points, &self.other];
        topics.into_iter().flatten().chain(self.cells.iter().map(|cell| &cell.1))
    }
}

/// A value that rulesets can set and the editor shows.
#[derive(Clone, Debug)]
pub struct Param {
    /// Its name in `game.params`.
    pub name: String,
    /// What it does.
    pub help: String,
    /// What it can be.
    pub kind: ParamKind,
    /// What it is unless a ruleset says.
    pub default: toml::Value,
}

/// What a parameter can be.
#[derive(Clone, Debug)]
pub enum ParamKind {
    /// `true` or `false`.
    Boolean,
    /// Any text.
    Text,
    /// One of these.
    Choice(Vec<String>),
    /// A number within bounds.
    Number {
        /// The lowest.
        min: f64,
        /// The highest.
        max: f64,
        /// Whether it must be whole.
        whole: bool,
    },
}

impl Manifest {
    pub(crate) fn read(instance: &mut Instance) -> Result<Self, Fault> {
        let table = instance.table;
        instance.vm.enter(|stack| match stack.anchored(table) {
            Value::Table(table) => Self::of_table(stack, table),
            _ => Ok(Self::default()),
        })
    }

    fn of_table(stack: &Stack<'_>, table: Slot<'_>) -> Result<Self, Fault> {
        let sandbox = &stack.core().sandbox;
        let source = &sandbox.code.files[0].source;
        let place = |key: &str, value: Value<'_>| {
            let defined = if let Value::Function(function) = value { function.definition() } else { None };
            let first_mention = || source.text.lines().position(|line| line.contains(key)).unwrap_or(0) + 1;
            let defined = defined.and_then(|(chunk, line)| sandbox.origin(&chunk, line));
            defined.unwrap_or_else(|| Origin::of_line(source, first_mention()))
        };
        let mut keys = Vec::new();
        table.visit(|key, _| {
            keys.extend(if let Value::Text(_) = key { api::text(key, 64).ok() } else { None })
        });
        keys.retain(|key| {
            key.to_lowercase().starts_with("on")
                || ["description", "params", "letters", "buttons", "how_to_play", "only_wins_rank"]
                    .contains(&&**key)
        });
        keys.sort_unstable();

        let mut manifest = Self::default();
        let mut hooks = Vec::new();
        for key in keys {
            let value = table.get(stack.text(&key));
            let is_function = matches!(value, Value::Function(_));
            let refuse =
                |why: String, fix: &str| Fault::new(format!("{key}: {why}"), fix).at(&place(&key, value));
            match (key.as_str(), Hook::ALL.iter().find(|hook| hook.name() == key)) {
                (_, Some(&hook)) if is_function => hooks.push(hook),
                (_, Some(_)) => {
                    return Err(refuse(format!("expected a function, got {}", api::describe(value)), ""));
                }
                ("description", _) => manifest.description = words(value).map_err(|why| refuse(why, ""))?,
                ("params", _) => {
                    let fix = "declare each as name = { default = 5, min = 0, max = 9, help = \"...\" }";
                    manifest.params = params(value).map_err(|why| refuse(why, fix))?;
                }
                ("letters", _) => {
                    manifest
                        .read_letters(stack, value)
                        .map_err(|why| refuse(why, "write { [\"*\"] = \"#ff8800\" }"))?;
                }
                // A first-release mod may have kept anything under these names.
                ("buttons" | "how_to_play" | "only_wins_rank", _)
                    if sandbox.code.edition == Edition::First => {}
                ("buttons", _) => {
                    let fix = "declare each as name = { label = \"...\", key = \"V\" }";
                    manifest.buttons =
                        buttons(value, sandbox.code.is_stored).map_err(|why| refuse(why, fix))?;
                }
                ("how_to_play", _) => {
                    let fix = "write { winning = { \"A sentence.\" } }";
                    manifest.how_to_play = Some(HowToPlay::read(value).map_err(|why| refuse(why, fix))?);
                }
                ("only_wins_rank", _) => {
                    manifest.only_wins_rank = api::flag(value).map_err(|why| refuse(why, ""))?;
                }
                _ => {
                    let known: Vec<_> = Hook::ALL.iter().map(|hook| hook.name()).collect();
                    if key.starts_with("on_") || (is_function && suggest(&key, &known).ends_with('?')) {
                        let fix = api::name_fix(&key, &known);
                        return Err(
                            Fault::new(format!("there is no hook `{key}`"), fix).at(&place(&key, value))
                        );
                    }
                }
            }
        }
        let inherited = match table.metatable().map(|meta| meta.get(stack.text("__index"))) {
            Some(Value::Table(base)) if sandbox.code.edition != Edition::First => {
                Some((base, "only inherited"))
            }
            _ => None,
        };
        for (elsewhere, what) in [(stack.globals(), "a global")].into_iter().chain(inherited) {
            for name in Hook::ALL.iter().filter(|hook| !hooks.contains(hook)).map(|hook| hook.name()) {
                if let value @ Value::Function(_) = elsewhere.get(stack.text(name)) {
                    let message = format!("`{name}` is {what}, so it would never be called");
                    return Err(
                        Fault::new(message, format!("write `function mod.{name}`")).at(&place(name, value))
                    );
                }
            }
        }
        Ok(Self { hooks: hooks.into_iter().collect(), ..manifest })
    }
}

/// Text for people to read.
fn words(value: Value<'_>) -> Checked<String> {
    Ok(api::shortened(api::text(value, 201)?.as_bytes(), 200))
}

fn optional<'s, T>(value: Value<'s>, read: impl FnOnce(Value<'s>) -> Checked<T>) -> Checked<Option<T>> {
    if let Value::Nil = value { Ok(None) } else { read(value).map(Some) }
}

impl Manifest {
    fn read_letters(&mut self, stack: &Stack<'_>, value: Value<'_>) -> Checked<()> {
        for (letter, look) in named_entries(value)? {
            let letter = api::letter(stack.text(letter))?;
            let [color, glyph] = if let Value::Table(_) = look {
                api::fields(look, ["color", "glyph"])?
            } else {
                [look, Value::Nil]
            };
            self.letters.push((letter, api::color(color)?));
            self.glyphs.extend(optional(glyph, api::letter)?.map(|glyph| (letter, glyph)));
        }
        Ok(())
    }
}

fn buttons(value: Value<'_>, is_stored: bool) -> Checked<Vec<OwnButton>> {
    let read = |(name, value): (String, Value<'_>)| {
        let [label, key] = api::fields(value, ["label", "key"]).map_err(|why| format!("{name}: {why}"))?;
        let [label, key] = [label, key].map(|text| optional(text, |text| api::text(text, 40)));
        // A replay plays the same on any key.
        let key = key?.filter(|key| !is_stored || OwnButton::key_called(key).is_ok());
        OwnButton::new(&name, label?.as_deref().unwrap_or(&name), key.as_deref())
            .map_err(|fault| format!("{name}: {}", api::told(fault)))
    };
    let all: Vec<_> = named_entries(value)?.into_iter().map(read).collect::<Checked<_>>()?;
    OwnButton::gather(&all).map_err(api::told)
}

fn params(value: Value<'_>) -> Checked<Vec<Param>> {
    named_entries(value)?
        .into_iter()
        .map(|(name, value)| Param::read(&name, value).map_err(|why| format!("{name}: {why}")))
        .collect()
}

impl Param {
    fn read(name: &str, value: Value<'_>) -> Checked<Self> {
        let [default, min, max, whole, choices, help] =
            api::fields(value, ["default", "min", "max", "whole", "choices", "help"])?;
        let text = |value| api::text(value, limits::MOD_BYTES as usize);
        let (kind, default) = match default {
            Value::Boolean(flag) => (ParamKind::Boolean, flag.into()),
            Value::Text(_) => (
                optional(choices, |list| api::list(list, text))?.map_or(ParamKind::Text, ParamKind::Choice),
                text(default)?.into(),
            ),
            Value::Number(_) => {
                let kind = ParamKind::Number {
                    min: optional(min, api::number)?.unwrap_or(f64::NEG_INFINITY),
                    max: optional(max, api::number)?.unwrap_or(f64::INFINITY),
                    whole: optional(whole, api::flag)?.unwrap_or(false),
                };
                (kind, api::number(default)?.into())
            }
            _ => return api::expected("a default that is a number, a string, true or false", default),
        };
        let param =
            Self { name: name.to_owned(), help: optional(help, words)?.unwrap_or_default(), kind, default };
        param.check(&param.default).map(|()| param.clone())
    }

    /// Checks a value for it.
    ///
    /// # Errors
    ///
    /// What was expected, if the value does not suit.
    pub fn check(&self, value: &toml::Value) -> Result<(), String> {
        let number =
            value.as_float().or(value.as_integer().map(|int| int as f64)).filter(|number| number.is_finite());
        let (suits, wanted) = match &self.kind {
            ParamKind::Boolean => (value.is_bool(), "true or false".to_owned()),
            ParamKind::Text => (value.is_str(), "text".to_owned()),
            ParamKind::Choice(choices) => {
                (choices.iter().any(|choice| value.as_str() == Some(choice)), format!("one of {choices:?}"))
            }
            ParamKind::Number { min, max, whole } => (
                number.is_some_and(|number| {
                    (*min..=*max).contains(&number) && (!whole || number.fract() == 0.0)
                }),
                format!("a {}number from {min} to {max}", if *whole { "whole " } else { "" }),
            ),
        };
        if suits { Ok(()) } else { Err(format!("expected {wanted}, got {value}")) }
    }
}
