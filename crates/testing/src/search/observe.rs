//! Playing a short game, and saying how two of its outcomes differ in the terms of a test.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use minoforge_engine::{Game, StartError};
use minoforge_rules::{Fault, FaultKind};
use minoforge_session::{Happening, Observation, Rulebook, Scenario};

use super::breakdown::{Breakdown, Played};
use super::looks::Looks;
use crate::events::{begins, first_words};
use crate::scope::Scope;
use crate::suite::expected_value;

/// What a test can expect, the most telling first.
const KEYS: [&str; 20] = [
    "status", "score", "lines", "level", "attack", "sent", "incoming", "grade", "hud", "results", "rank",
    "piece", "board", "hold", "queue", "frame", "pieces", "marks", "settings", "events",
];

/// A set of [`KEYS`], one bit each.
pub(super) type Keys = u32;
pub(super) const EVERY_KEY: Keys = (1 << KEYS.len()) - 1;
pub(super) const EVENTS: Keys = 1 << (KEYS.len() - 1);
/// Beside the keys: a difference that no test can state.
pub(super) const UNTESTABLE: Keys = 1 << KEYS.len();

pub(super) fn keys_named(names: &[&str]) -> Keys {
    (0..).zip(KEYS).filter(|(_, key)| names.contains(key)).map(|(index, _)| 1 << index).sum()
}

/// How a game came out.
#[derive(Clone, Debug)]
pub(super) struct Evidence {
    /// Its `events` leave out the piece's own moves, which show in where the piece ends up.
    pub end: Observation,
    pub looks: Looks,
    /// What a test of this game may rule out.
    scope: Scope,
}

/// The game at the scenario's end, or why it does not suit these rules. `watch` sees it after each step.
pub(super) fn play_watching(
    rulebook: &Rulebook,
    scenario: &Scenario,
    mut watch: impl FnMut(&Game),
) -> Played<Result<Game, Box<Fault>>> {
    let broken = |fault| Breakdown::new(fault, scenario);
    let mut game = match rulebook.start(&scenario.setup) {
        Ok(game) => game,
        Err(StartError::Setup(fault)) => return Ok(Err(fault)),
        Err(failure) => return Err(broken(failure.into_fault())),
    };
    if let Err(fault) = scenario.script.check(game.own_buttons()) {
        return Ok(Err(fault.into()));
    }
    watch(&game);
    for entry in scenario.script.entries(game.own_buttons()).flatten() {
        for entry in entry.lead_in(&game).into_iter().chain([entry]) {
            if game.outcome().is_some() {
                return Ok(Ok(game));
            }
            match entry.play(&mut game) {
                // A drop that these rules' piece cannot make.
                Err(failure) if failure.0.kind == FaultKind::Notation => return Ok(Err(failure.0)),
                played => played.map_err(|failure| broken(*failure.0))?,
            }
            watch(&game);
        }
    }
    Ok(Ok(game))
}

/// The game at the scenario's end; `None` if its setup does not suit these rules.
pub(super) fn play(rulebook: &Rulebook, scenario: &Scenario) -> Played<Option<Game>> {
    Ok(play_watching(rulebook, scenario, |_| {})?.ok())
}

/// How the scenario comes out; `None` if its setup does not suit these rules.
pub(super) fn observe(rulebook: &Rulebook, scenario: &Scenario) -> Played<Option<Evidence>> {
    use Happening::{Blocked, Drop, Hold, Kick, Lock, Shift, Spawn, Turn};
    let (mut events, mut notes, mut scope) = (Vec::new(), Vec::new(), None);
    let played = play_watching(rulebook, scenario, |game| {
        scope.get_or_insert_with(|| Scope::new(rulebook, game));
        notes.extend(Looks::notes(game));
        Happening::each(game, |event| {
            if !matches!(event, Spawn(_) | Shift(_) | Turn(_) | Kick(_) | Blocked | Drop(..) | Hold(_) | Lock)
            {
                events.push(event.words(game.rules()));
            }
        });
    })?;
    Ok(played.ok().zip(scope).map(|(game, scope)| Evidence {
        scope,
        end: Observation { events, ..Observation::of(&game) },
        looks: Looks::of(&game, notes),
    }))
}

impl Evidence {
    /// The keys by which a test of this game would fail on the other. Events count only where nothing plainer does.
    pub fn differing(&self, other: &Self) -> Keys {
        let (a, b) = (&self.end, &other.end);
        let differs = [
            a.status != b.status,
            a.score != b.score,
            a.lines != b.lines,
            a.level != b.level,
            a.attack != b.attack,
            a.sent != b.sent,
            a.incoming != b.incoming,
            a.grade != b.grade,
            a.hud != b.hud,
            a.results != b.results,
            a.rank != b.rank,
            a.piece != b.piece,
            a.board != b.board,
            a.hold != b.hold,
            a.queue != b.queue,
            a.frame != b.frame,
            a.pieces != b.pieces,
            a.marks != b.marks,
            a.settings != b.settings,
        ];
        match differs.iter().rev().fold(0, |bits, &differs| bits << 1 | Keys::from(differs)) {
            0 => self.subtly_differing(other),
            keys => keys,
        }
    }

    /// As [`Self::differing`], in events and looks alone.
    pub fn subtly_differing(&self, other: &Self) -> Keys {
        let (ours, theirs) = (&self.end.events, &other.end.events);
        match ours == theirs {
            false if separate(ours, theirs, &self.scope).is_some() => EVENTS,
            true if self.looks == other.looks => 0,
            _ => UNTESTABLE,
        }
    }

    /// Expectations of these keys that hold in this game, and fail in each of the others that differs in them.
    pub fn expectations(&self, keys: Keys, others: &[&Self]) -> Vec<(&'static str, toml::Value)> {
        let value = |key| match key {
            "hud" => self.labels(key, others, |end| &end.hud),
            "results" => self.labels(key, others, |end| &end.results),
            "events" => {
                let (mut places, mut absent) = (BTreeSet::new(), BTreeSet::new());
                for other in others {
                    match separate(&self.end.events, &other.end.events, &self.scope) {
                        Some(Separation::Happened(range)) => places.extend(range),
                        Some(Separation::Absent(pattern)) => absent.extend([format!("no {pattern}")]),
                        None => {}
                    }
                }
                let happened = places.into_iter().map(|place| self.end.events[place].clone());
                let entries: Vec<_> = happened.chain(absent).collect();
                (!entries.is_empty()).then(|| entries.into())
            }
            _ => Some(expected_value(key, &self.end)),
        };
        let wanted = (0..).zip(KEYS).filter(|(index, _)| keys >> index & 1 == 1);
        wanted.filter_map(|(_, key)| Some((key, value(key)?))).collect()
    }

    /// The rows that this game has under `hud` or `results`, and `false` for those that only others have.
    fn labels(
        &self,
        key: &str,
        others: &[&Self],
        rows: fn(&Observation) -> &IndexMap<String, String>,
    ) -> Option<toml::Value> {
        let own = rows(&self.end);
        let absent =
            others.iter().flat_map(|other| rows(&other.end).keys()).filter(|label| !own.contains_key(*label));
        // A label that only the other's mods have cannot be named, so all that are shown are listed.
        if absent.clone().any(|label| self.scope.label_fix(key, label).is_some()) {
            return Some(own.keys().cloned().collect::<Vec<_>>().into());
        }
        let shown = own.iter().map(|(label, value)| (label.clone(), value.clone().into()));
        let labels: toml::Table = shown.chain(absent.map(|label| (label.clone(), false.into()))).collect();
        (!labels.is_empty()).then(|| labels.into())
    }
}

/// What `events` can say that is true of one game and false of another.
enum Separation {
    /// That these of its events happened, in order.
    Happened(std::ops::Range<usize>),
    /// That no event begins with these words.
    Absent(String),
}

fn separate(ours: &[String], theirs: &[String], scope: &Scope) -> Option<Separation> {
    let lacks = |events: &[String], pattern: &str| !events.iter().any(|event| begins(event, pattern));
    // Only from the first difference on can either list have what the other lacks.
    let shared = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
    if let Some(place) = (shared..ours.len()).find(|&place| lacks(theirs, &ours[place])) {
        return Some(Separation::Happened(place..place + 1));
    }
    let absent = theirs[shared..].iter().find_map(|event| {
        let mut patterns = (1..=event.split_whitespace().count()).map(|count| first_words(event, count));
        patterns.find(|pattern| lacks(ours, pattern) && scope.absence_fix(pattern).is_none())
    });
    let mut rest = theirs.iter();
    let mut unmatched = || ours.iter().position(|own| !rest.any(|event| begins(event, own)));
    absent.map(Separation::Absent).or_else(|| Some(Separation::Happened(0..unmatched()? + 1)))
}
