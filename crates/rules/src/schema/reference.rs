//! The reference page, `docs/settings.md`.

use super::{Field, FormulaKind, Kind};
use crate::settings::KickTest;
use crate::{Draft, Fact, Node, Quantity};

const INTRODUCTION: &str = r#"# Settings

Every setting of a [ruleset](rulesets.md). `minoforge schema --markdown` prints this page.

| Where a value is | It takes |
|---|---|
| word | one of the words that are listed under Meaning, in quotes |
| time, speed | a number [with a unit](speed.md#times), such as `"30f"` or `"20G"` |
| formula | a value, or [arithmetic](formulas.md#formulas) in quotes |
| a curve | one value, or [a list, steps or a formula](formulas.md#curves) |
| picture, board | [rows of characters](pieces.md), such as `".#./###"` |
| or false | `false` too, which switches off what a parent has given |
"#;

/// Every setting and every fact, as Markdown.
pub fn reference() -> String {
    let mut page = INTRODUCTION.to_owned();
    let (sections, plain): (Vec<_>, Vec<_>) = super::root().fields().iter().cloned().partition(|field| {
        field.key != "adapt"
            && (!field.kind.fields().is_empty()
                || field.kind.get("*").is_some_and(|kind| !kind.fields().is_empty()))
    });
    page += &table("Top level", "", &plain, Some(Draft::defaults()));
    for section in &sections {
        page += &match &section.kind {
            Kind::Map(entry) => {
                table(&format!("`[{}.NAME]`", section.key), &section.explanation, entry.fields(), None)
            }
            kind => table(
                &format!("`[{}]`", section.key),
                &section.explanation,
                kind.fields(),
                Draft::defaults().get(section.key),
            ),
        };
    }
    page +=
        &table("Kick tests", "A test is `[x, y]`, or a table with these keys.", &KickTest::fields(), None);
    page += "\n## Names in formulas\n\nA few settings can use only [a short list of their own](formulas.md#facts).\n";
    page += "\n| Name | Meaning | Known to |\n|---|---|---|\n";
    for fact in Fact::ALL {
        let scopes = [
            (Fact::OF_LEVEL, "every curve"),
            (Fact::OF_SPEED, "times other than gravity; scoring; attack"),
            (Fact::OF_DELAY, "entry and clear delays; scoring; attack"),
            (&[Fact::Pieces], "scoring; attack; `levels.speed`"),
            (Fact::OF_CLEAR, "scoring; attack"),
            (&[Fact::Time], "attack; `[incoming]`; `levels.speed`"),
            (Fact::OF_ATTACK, "attack"),
            (Fact::OF_SUM, "`attack.adjust`"),
            (Fact::OF_MATCH, "`scoring.per_match`"),
        ];
        let scope = scopes.iter().find(|scope| scope.0.contains(fact)).map_or("`[spawn]`", |scope| scope.1);
        page += &format!("| `{}` | {} | {scope} |\n", fact.name(), fact.explanation());
    }
    page
}

fn table(title: &str, introduction: &str, fields: &[Field], defaults: Option<&Node>) -> String {
    let introduction = if introduction.is_empty() { String::new() } else { format!("{introduction}\n\n") };
    let mut text =
        format!("\n## {title}\n\n{introduction}| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
    for field in fields {
        let default =
            defaults.and_then(|defaults| defaults.get(field.key)).map(|node| format!("`{}`", node.to_toml()));
        let mut meaning = field.explanation.clone();
        if let Kind::Choice(words) | Kind::Set(words) = field.kind.required() {
            meaning.extend(words.iter().map(|word| format!("<br>`{}`: {}", word.name, word.explanation)));
        }
        text += &format!(
            "| `{}` | {} | {} | {meaning} |\n",
            field.key,
            value(&field.kind),
            default.unwrap_or_default()
        );
    }
    text
}

fn value(kind: &Kind) -> String {
    let measure = |kind: &FormulaKind| match kind.quantity {
        Quantity::Count => "number",
        Quantity::Time => "time",
        Quantity::TimePerRow => "time or speed",
        Quantity::CountOrTime => "number or time",
    };
    match kind {
        Kind::Switch => "true or false".into(),
        Kind::Whole(range) if *range.end() >= 1_000_000_000 => "whole number".into(),
        Kind::Whole(range) | Kind::Decimal(range) => format!("{} to {}", range.start(), range.end()),
        Kind::Text => "text".into(),
        Kind::Color => "colour".into(),
        Kind::Choice(_) => "word".into(),
        Kind::Order(_) | Kind::Set(_) => "list of words".into(),
        Kind::Letter => "one character".into(),
        Kind::Letters => "letters".into(),
        Kind::Places => "list: `[x, y]`".into(),
        Kind::Point => "`[x, y]`".into(),
        Kind::Shape => "picture".into(),
        Kind::Board => "board".into(),
        Kind::Queue => "piece names".into(),
        Kind::Kicks => "kick tests".into(),
        Kind::Formula(kind) => format!("{} or formula", measure(kind)),
        Kind::Curve(kind, axis) => format!("{}, a curve over {}", measure(kind), axis.name()),
        Kind::Layer | Kind::Section(_) => "settings".into(),
        Kind::Parameter => "value".into(),
        Kind::Optional(inner) => format!("{}, or false", value(inner)),
        Kind::List(inner) => format!("list: {}", value(inner)),
        Kind::Map(inner) => format!("table: {}", value(inner)),
    }
}
