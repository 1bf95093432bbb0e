//! Ruleset tests, and the searches that find where two rulesets differ.

mod events;
mod scope;
pub mod search;
pub mod suite;
