//! The keys of a `.rul` file, and an account of which were used.

use std::collections::BTreeMap;
use std::sync::Arc;

use java_properties::{LineContent, PropertiesIter};
use minoforge_rules::{Fault, Origin, Source, printable};

const PREFIX: &str = "0.ruleopt.";

pub(super) struct Properties {
    source: Arc<Source>,
    entries: BTreeMap<String, Property>,
    /// Keys under each reason that they were left out.
    reasons: BTreeMap<&'static str, Vec<String>>,
}

struct Property {
    value: String,
    line: usize,
    used: bool,
}

impl Properties {
    pub fn read(source: &Arc<Source>) -> Result<Self, Fault> {
        let mut entries = BTreeMap::new();
        for line in PropertiesIter::new_with_encoding(source.text.as_bytes(), encoding_rs::UTF_8) {
            let line = line.map_err(|error| {
                Fault::new(error.to_string(), "mend the line")
                    .at(&Origin::of_line(source, error.line_number().unwrap_or(1)))
            })?;
            if let LineContent::KVPair(key, value) = line.content() {
                entries.insert(
                    key.clone(),
                    Property { value: value.trim().to_owned(), line: line.line_number(), used: false },
                );
            }
        }
        if !entries.keys().any(|key| key.starts_with(PREFIX)) {
            let message = format!("{} is not a NullpoMino rule: it has no `{PREFIX}` keys", source.name);
            return Err(Fault::new(
                message,
                "import a .rul file from NullpoMino's config/rule folder, or a file that holds a fumen string",
            ));
        }
        let short =
            |(key, property): (String, _)| (key.strip_prefix(PREFIX).unwrap_or(&key).to_owned(), property);
        Ok(Self {
            source: source.clone(),
            entries: entries.into_iter().map(short).collect(),
            reasons: BTreeMap::new(),
        })
    }

    pub fn fault(&self, key: &str, message: String, fix: &str) -> Fault {
        Fault::new(message, fix)
            .at(&Origin::of_line(&self.source, self.entries.get(key).map_or(1, |entry| entry.line)))
    }

    fn take(&mut self, key: &str) -> Option<String> {
        let entry = self.entries.get_mut(key)?;
        entry.used = true;
        Some(entry.value.clone())
    }

    fn parse<T>(
        &mut self,
        key: &str,
        default: T,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let Some(value) = self.take(key) else { return Ok(default) };
        parse(&value)
            .ok_or_else(|| self.fault(key, format!("{key} cannot be `{value}`"), &format!("write {wanted}")))
    }

    pub fn text(&mut self, key: &str) -> String {
        self.take(key).unwrap_or_default()
    }

    /// A Java class's name without its package and this ending.
    pub fn class(&mut self, key: &str, ending: &str) -> String {
        self.text(key).rsplit('.').next().unwrap_or_default().trim_end_matches(ending).to_owned()
    }

    pub fn number(&mut self, key: &str, default: i32) -> Result<i32, Fault> {
        self.parse(key, default, "a whole number", |text| {
            text.parse().ok().filter(|number: &i32| number.unsigned_abs() < 1_000_000)
        })
    }

    pub fn decimal(&mut self, key: &str, default: f64) -> Result<f64, Fault> {
        self.parse(key, default, "a number", |text| {
            text.trim_end_matches('f').parse().ok().filter(|number: &f64| number.is_finite())
        })
    }

    pub fn flag(&mut self, key: &str, default: bool) -> Result<bool, Fault> {
        self.parse(key, default, "true or false", |text| text.to_lowercase().parse().ok())
    }

    /// Lists the key as left out.
    pub fn leave(&mut self, key: &str, reason: &'static str) {
        let entry = self.take(key).map_or_else(|| key.to_owned(), |value| format!("{key}={value}"));
        self.reasons.entry(reason).or_default().push(entry);
    }

    /// Lists every unread key that starts so, as one pattern.
    pub fn leave_family(&mut self, start: &str, reason: &'static str) {
        let family = self.entries.iter_mut().filter(|(key, entry)| !entry.used && key.starts_with(start));
        if family.map(|(_, entry)| entry.used = true).count() > 0 {
            self.reasons.entry(reason).or_default().push(format!("{start}*"));
        }
    }

    /// What was left out, and every key that nothing read.
    pub fn left_out(mut self) -> Vec<String> {
        let unread: Vec<_> =
            self.entries.iter().filter(|entry| !entry.1.used).map(|entry| entry.0.clone()).collect();
        for key in unread {
            self.leave(&key, "no such setting");
        }
        let lines = self.reasons.iter().flat_map(|(reason, keys)| {
            keys.chunks(4).map(move |keys| format!("{} ({reason})", keys.join(", ")))
        });
        lines.map(|line| printable(&line)).collect()
    }
}
