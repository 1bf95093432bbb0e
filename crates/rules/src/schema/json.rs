//! The JSON Schema that gives text editors completion.

use serde_json::{Map, Value, json};

use super::{Keyword, Kind};
use crate::{Draft, Node};

/// The schema of a ruleset file, in draft 7, which Taplo reads.
pub fn json_schema() -> Value {
    let mut schema = describe(super::root(), Some(Draft::defaults()));
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Minoforge ruleset".into();
    schema
}

fn describe(kind: &Kind, default: Option<&Node>) -> Value {
    let names = |words: &[Keyword]| words.iter().map(|word| word.name).collect::<Vec<_>>();
    let formula = json!({ "type": ["number", "string", "boolean"] });
    let one_or_list = |item: Value| json!({ "anyOf": [item, { "type": "array", "items": item }] });
    let or_false = |inner: Value| json!({ "anyOf": [inner, { "const": false }] });
    match kind {
        Kind::Switch => json!({ "type": "boolean" }),
        Kind::Whole(range) => json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() }),
        Kind::Decimal(range) => json!({ "type": "number", "minimum": range.start(), "maximum": range.end() }),
        Kind::Text | Kind::Shape | Kind::Board | Kind::Letter => json!({ "type": "string" }),
        Kind::Set(words) => one_or_list(json!({ "enum": names(words) })),
        Kind::Places => {
            json!({ "anyOf": [describe(&Kind::Point, None), { "type": "array", "items": describe(&Kind::Point, None) }] })
        }
        Kind::Queue | Kind::Letters => one_or_list(json!({ "type": "string" })),
        Kind::Color => json!({ "type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$" }),
        Kind::Choice(words) => json!({ "enum": names(words) }),
        Kind::Order(words) => {
            json!({ "type": "array", "items": { "enum": names(words) }, "uniqueItems": true })
        }
        Kind::Point => {
            json!({ "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2 })
        }
        Kind::Kicks => {
            let tests = [Kind::Point, super::kick_test()].map(|kind| describe(&kind, None));
            json!({ "type": "array", "items": { "anyOf": tests } })
        }
        Kind::Formula(_) => formula,
        Kind::Curve(..) => json!({ "anyOf": [
            formula,
            { "type": "array", "items": formula },
            { "type": "object", "patternProperties": { "^[0-9]+$": formula }, "additionalProperties": false },
        ] }),
        Kind::Layer => json!({ "$ref": "#" }),
        Kind::Parameter => json!({ "type": ["number", "string", "boolean"] }),
        Kind::Optional(inner) => or_false(describe(inner, default)),
        Kind::List(inner) => one_or_list(describe(inner, None)),
        Kind::Map(inner) => {
            json!({ "type": "object", "additionalProperties": or_false(describe(inner, None)) })
        }
        Kind::Section(fields) => {
            let mut properties = Map::new();
            for field in fields {
                let default = default.and_then(|section| section.get(field.key));
                let mut property = describe(&field.kind, default);
                property["description"] = field.explanation.clone().into();
                if let Some(default) = default.filter(|default| default.table().is_none()) {
                    property["default"] = json!(default.to_toml());
                }
                properties.insert(field.key.to_owned(), property);
            }
            json!({ "type": "object", "properties": properties, "additionalProperties": false })
        }
    }
}
