//! Holding `events` against each event as it happens, so that a script of any length takes little memory.

use minoforge_rules::Ruleset;
use minoforge_session::Happening;

use super::claim::Claim;
use crate::events::begins;

/// How many events a failure quotes.
const QUOTED: usize = 100;
/// How many are kept for `--bless` to choose from.
const KEPT: usize = 100_000;

/// How one list of claims has fared so far.
pub(super) struct Tally<'a> {
    pub claims: &'a [Claim],
    /// The claims of events that happen, the next one last.
    awaited: Vec<&'a Claim>,
    /// The first event that a `no` rules out.
    forbidden: Option<String>,
    /// The first events of the kinds that are claimed, and how many there were in all.
    kept: Vec<String>,
    count: usize,
}

impl<'a> Tally<'a> {
    pub fn new(claims: &'a [Claim]) -> Self {
        let awaited = claims.iter().rev().filter(|claim| claim.happens).collect();
        Self { claims, awaited, forbidden: None, kept: Vec::new(), count: 0 }
    }

    #[inline]
    pub fn note(&mut self, event: &Happening, rules: &Ruleset) {
        if self.claims.iter().any(|claim| claim.kind() == event.kind()) {
            self.note_words(event.words(rules));
        }
    }

    pub fn note_words(&mut self, event: String) {
        self.awaited.pop_if(|claim| begins(&event, &claim.pattern));
        if self.forbidden.is_none()
            && self.claims.iter().any(|claim| !claim.happens && begins(&event, &claim.pattern))
        {
            self.forbidden = Some(event.clone());
        }
        self.count += 1;
        if self.kept.len() < KEPT {
            self.kept.push(event);
        }
    }

    pub fn holds(&self) -> bool {
        self.awaited.is_empty() && self.forbidden.is_none()
    }

    /// Every event of the kinds that are claimed, unless there were too many to keep.
    pub fn all(&self) -> Option<&[String]> {
        (self.count == self.kept.len()).then_some(&self.kept)
    }

    /// What a failure says happened: every event where they are few, or else the first of the kinds claimed.
    pub fn quote(&self, listed: &[String]) -> Vec<String> {
        if listed.len() <= QUOTED {
            return listed.to_vec();
        }
        let mut quoted: Vec<_> = self.kept.iter().take(QUOTED).cloned().collect();
        let culprit = self.forbidden.as_ref().filter(|event| !quoted.contains(event));
        let among = culprit.map(|event| format!(", `{event}` among them")).unwrap_or_default();
        quoted.push(match self.count - quoted.len() {
            0 => "(and events of other kinds)".to_owned(),
            more => format!("(and {more} more of these kinds{among})"),
        });
        quoted
    }
}
