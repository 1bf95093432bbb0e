//! What settings are called, and finding them by that or by their keys.

use minoforge_rules::dotted;
use minoforge_rules::schema::{self, Field, Kind};

use crate::language::{t, title};

/// The label of the setting or table at the end of a path. A key that an author chose is its own label.
pub fn label(path: &[&str]) -> String {
    match (schema::field(path), path) {
        (Some(field), _) => t(field.label).to_owned(),
        (None, ["params", _, name]) => title(name),
        (None, _) => path.last().copied().unwrap_or_default().to_owned(),
    }
}

/// The labels all along a path, such as "Scoring: Combo bonus".
pub fn full_label(path: &[&str]) -> String {
    (1..=path.len()).map(|length| label(&path[..length])).collect::<Vec<_>>().join(": ")
}

/// Each top-level key that is no section, and each key of a section.
pub fn all() -> impl Iterator<Item = (Vec<&'static str>, &'static Field)> {
    schema::root().fields().iter().flat_map(|field| match &field.kind {
        Kind::Section(inner) => inner.iter().map(|leaf| (vec![field.key, leaf.key], leaf)).collect(),
        _ => vec![(vec![field.key], field)],
    })
}

/// How well a setting answers a search in lower case; the lowest is best. `None` if it lacks one of the words.
pub fn rank(path: &[&str], search: &str) -> Option<u8> {
    let (key, field) = (dotted(path), schema::field(path));
    let named = format!("{} {key} {}", full_label(path), key.replace('_', " ")).to_lowercase();
    let inner = field.and_then(|field| field.kind.get("*")).map_or(&[][..], Kind::fields);
    let told = inner.iter().flat_map(|inner| [t(inner.label), inner.key]);
    let told: Vec<_> = told.chain(field.map(|field| t(&field.explanation))).collect();
    let text = format!("{named} {}", told.join(" ").to_lowercase());
    let own = label(path).to_lowercase();
    let ranks = [key == search, own == search, own.contains(search), named.contains(search), true];
    let rank = (0..).zip(ranks).find(|rank| rank.1).map(|rank| rank.0);
    rank.filter(|_| search.split([' ', '.']).all(|word| text.contains(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_settings_of_a_section_share_a_label() {
        let mut labels: Vec<_> = all().map(|(path, _)| full_label(&path)).collect();
        labels.sort();
        assert_eq!(labels.windows(2).find(|pair| pair[0] == pair[1]), None);
    }
}
