//! What a mod's table declares: hooks, parameters and letters.

use minoforge_engine::{Hook, Hooks};
use minoforge_rules::{Color, Fault, Origin, suggest};
use mlua::Value;

use crate::values::{self, Checked, entries, optional};
use crate::vm::Vm;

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
    pub(crate) fn read(vm: &Vm) -> Result<Self, Fault> {
        let source = &vm.shared.code.files[0].source;
        let first_mention = |key: &str| {
            Origin::of_line(source, source.text.lines().position(|line| line.contains(key)).unwrap_or(0) + 1)
        };
        let place = |key: &str, value: &Value| {
            value
                .as_function()
                .and_then(|function| vm.definition(function))
                .unwrap_or_else(|| first_mention(key))
        };
        let hook_named = |key: &str| Hook::ALL.iter().copied().find(|hook| hook.name() == key);

        let mut manifest = Self::default();
        let mut hooks = Vec::new();
        for (key, value) in entries(&Value::Table(vm.table.clone())).unwrap_or_default() {
            let refuse =
                |why: String, fix: &str| Fault::new(format!("{key}: {why}"), fix).at(&place(&key, &value));
            match (key.as_str(), hook_named(&key)) {
                (_, Some(hook)) if value.is_function() => hooks.push(hook),
                (_, Some(_)) => {
                    return Err(refuse(format!("expected a function, got {}", values::describe(&value)), ""));
                }
                ("description", _) => {
                    manifest.description = values::text(&value, 200).map_err(|why| refuse(why, ""))?
                }
                ("params", _) => {
                    let fix = "declare each as name = { default = 5, min = 0, max = 9, help = \"...\" }";
                    manifest.params = params(&value).map_err(|why| refuse(why, fix))?;
                }
                ("letters", _) => {
                    manifest.letters = letters(&vm.lua, &value)
                        .map_err(|why| refuse(why, "write { [\"*\"] = \"#ff8800\" }"))?
                }
                _ => {
                    let fix = suggest(&key, Hook::ALL.iter().map(|hook| hook.name()));
                    let resembles =
                        value.is_function() && key.to_lowercase().starts_with("on") && fix.ends_with('?');
                    if key.starts_with("on_") || resembles {
                        return Err(
                            Fault::new(format!("there is no hook `{key}`"), fix).at(&place(&key, &value))
                        );
                    }
                }
            }
        }
        for hook in Hook::ALL.iter().filter(|hook| !hooks.contains(hook)) {
            if let Ok(value @ Value::Function(_)) = vm.lua.globals().raw_get(hook.name()) {
                let fault = Fault::new(
                    format!("`{}` is a global, so it would never be called", hook.name()),
                    format!("write `function mod.{}`", hook.name()),
                );
                return Err(fault.at(&place(hook.name(), &value)));
            }
        }
        Ok(Self { hooks: hooks.into_iter().collect(), ..manifest })
    }
}

fn letters(lua: &mlua::Lua, value: &Value) -> Checked<Vec<(char, Color)>> {
    let read = |(letter, color): (String, Value)| {
        Ok((values::letter(&lua.pack(letter).unwrap_or_default())?, values::color(&color)?))
    };
    entries(value)?.into_iter().map(read).collect()
}

fn params(value: &Value) -> Checked<Vec<Param>> {
    entries(value)?
        .into_iter()
        .map(|(name, value)| Param::read(&name, &value).map_err(|why| format!("{name}: {why}")))
        .collect()
}

impl Param {
    fn read(name: &str, value: &Value) -> Checked<Self> {
        let [default, min, max, whole, choices, help] =
            values::fields(value, ["default", "min", "max", "whole", "choices", "help"])?;
        let text = |value: &Value| values::text(value, 200);
        let (kind, default) = match &default {
            Value::Boolean(flag) => (ParamKind::Boolean, (*flag).into()),
            Value::String(_) => (
                optional(&choices, |list| values::list(list, text))?
                    .map_or(ParamKind::Text, ParamKind::Choice),
                text(&default)?.into(),
            ),
            Value::Integer(_) | Value::Number(_) => {
                let kind = ParamKind::Number {
                    min: optional(&min, values::number)?.unwrap_or(f64::NEG_INFINITY),
                    max: optional(&max, values::number)?.unwrap_or(f64::INFINITY),
                    whole: optional(&whole, values::flag)?.unwrap_or(false),
                };
                (kind, values::number(&default)?.into())
            }
            _ => return values::expected("a default that is a number, a string, true or false", &default),
        };
        let param =
            Self { name: name.to_owned(), help: optional(&help, text)?.unwrap_or_default(), kind, default };
        param.check(&param.default).map(|()| param.clone())
    }

    /// Says what was expected, if the value does not suit.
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
