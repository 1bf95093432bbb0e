//! Choices that the player makes at launch.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Builder, keys};
use crate::schema::declare::Report;
use crate::schema::readers::of;
use crate::settings::OptionSettings;
use crate::{Fault, Node, limits, suggest};

/// One launch option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaunchOption {
    /// Its name.
    pub name: String,
    /// What it does.
    pub description: String,
    /// What it can be.
    pub values: OptionValues,
    /// What it is.
    pub chosen: String,
}

/// What an option can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValues {
    /// One of these.
    Choices(Vec<String>),
    /// A whole number.
    Range(RangeInclusive<i32>),
}

impl OptionValues {
    /// Every choice, or both ends of the range.
    pub fn samples(&self) -> Vec<String> {
        match self {
            Self::Choices(choices) => choices.clone(),
            Self::Range(range) => vec![range.start().to_string(), range.end().to_string()],
        }
    }
}

impl Builder<'_> {
    pub(super) fn apply_options(&mut self, picks: &[(String, String)]) {
        let declared = self.draft.root.table_mut().and_then(|table| table.shift_remove("options"));
        for (name, node) in declared.iter().flat_map(Node::entries) {
            let pick = picks.iter().rfind(|pick| pick.0 == *name).map(|pick| pick.1.trim());
            if let Err(fault) = self.apply_option(name, node, pick) {
                self.draft.faults.push(fault.at(&node.origin));
            }
        }
        for (name, _) in picks {
            let of_stages = self.draft.options.iter().take(self.draft.stages.len().min(1));
            let own = declared.iter().flat_map(Node::entries).map(|entry| entry.0);
            let known: Vec<_> = of_stages.map(|option| &option.name).chain(own).collect();
            if !known.contains(&name) && name == super::Stage::OPTION {
                self.draft.option_faults.push(Fault::new("this ruleset has no stages", "pick none"));
            } else if !known.contains(&name) {
                let fault = Fault::new(format!("this ruleset has no option `{name}`"), suggest(name, known));
                self.draft.option_faults.push(fault);
            }
        }
        self.draft.declared_options = declared.map(Arc::new);
    }

    fn apply_option(&mut self, name: &str, node: &Node, pick: Option<&str>) -> Result<(), Fault> {
        // Faults in the declaration itself were reported with the file that holds it.
        let option: OptionSettings = Report::default().read(&of(), name, Some(node));
        let (values, chosen) = match (&option.sets, option.choices.is_empty()) {
            (None, false) => self.apply_choice(name, node, &option, pick)?,
            (Some(setting), true) if option.min < option.max => (
                OptionValues::Range(option.min..=option.max),
                self.apply_number(name, node, &option, setting, pick),
            ),
            _ => {
                let fix = "give it either `choices`, or `sets` with a `min` below its `max`";
                return Err(Fault::new(format!("the option `{name}` offers nothing to choose"), fix));
            }
        };
        self.draft.options.push(LaunchOption {
            name: name.to_owned(),
            description: option.description,
            values,
            chosen,
        });
        Ok(())
    }

    fn apply_choice(
        &mut self,
        name: &str,
        node: &Node,
        option: &OptionSettings,
        pick: Option<&str>,
    ) -> Result<(OptionValues, String), Fault> {
        let choices: Vec<String> = option.choices.keys().cloned().collect();
        if choices.len() > limits::CHOICES {
            let message = format!("the option `{name}` is past the limit of {} choices", limits::CHOICES);
            return Err(Fault::new(message, "split it into several options"));
        }
        let find = |wanted: &str| {
            let found = choices.iter().find(|choice| choice.to_lowercase() == wanted.to_lowercase()).cloned();
            found.ok_or_else(|| {
                Fault::misspelt(format!("the option `{name}` cannot be `{wanted}`"), wanted, &choices)
            })
        };
        let default = find(option.default.as_ref().unwrap_or(&choices[0]))
            .map_err(|fault| fault.at(&node.get("default").unwrap_or(node).origin))?;
        let chosen = pick.map_or(Ok(default.clone()), find).unwrap_or_else(|fault| {
            self.draft.option_faults.push(fault);
            default
        });
        let layer = node.at(&["choices", &chosen]).filter(|layer| layer.table().is_some());
        let fix = "write the settings that it changes inside { }";
        self.apply(layer.ok_or_else(|| Fault::new(format!("the choice `{chosen}` is not a table"), fix))?);
        Ok((OptionValues::Choices(choices), chosen))
    }

    fn apply_number(
        &mut self,
        name: &str,
        node: &Node,
        option: &OptionSettings,
        setting: &str,
        pick: Option<&str>,
    ) -> String {
        let path: Vec<_> = setting.split('.').collect();
        let number = pick
            .and_then(|pick| pick.parse().ok())
            .filter(|number| (option.min..=option.max).contains(number));
        if let (Some(pick), None) = (pick, number) {
            let fix = format!("choose a whole number from {} to {}", option.min, option.max);
            self.draft.option_faults.push(Fault::new(format!("the option `{name}` cannot be `{pick}`"), fix));
        }
        let origin = &node.get("sets").unwrap_or(node).origin;
        let layer = Node::from_toml(&number.unwrap_or(option.min).into(), origin).under(setting);
        keys::check(&layer, &mut self.draft.faults);
        // With no pick the ruleset's own value stands, so that a child can change the default.
        if number.is_some() {
            self.apply(&layer);
        }
        self.draft.root.at(&path).map_or(option.min.to_string(), Node::quoted)
    }
}
