//! From what the games show to a verdict.

use super::comparison::{Comparison, Finding, mean};
use super::edit::Edit;
use super::evidence::{FEWEST, Look};
use super::fare::fares;
use super::measure::is_broken_off;
use super::{Call, Challenge, Doubt, Measure, Results, Statement, Verdict, Who, doubts};
use crate::{Ending, GameReport};

/// A change of time or points that is smaller than this makes a game no harder or easier.
const SLIGHT: f64 = 0.03;
/// A player who loses a smaller share of games than this says little of how hard they are.
const SELDOM: f64 = 0.1;

impl Results {
    /// How a variant compares with the baseline. For the baseline, which is variant 0, how each player fares.
    pub fn verdict(&self, variant: usize) -> Verdict {
        let edit = self.experiment().edit(variant);
        if variant > 0 && !edit.is_none() {
            let (call, statements) = Judge::new(Comparison { results: self, variant }, edit).decide();
            return Verdict { call: Some(call), statements };
        }
        let doubts = [doubts::of_games(self, &[variant]), doubts::of_rules(self, variant)].concat();
        let mut statements: Vec<_> = (variant > 0).then_some(Statement::SameRules).into_iter().collect();
        statements.extend(fares(self, variant));
        if self.players().all(|player| self.games(variant, player).is_empty()) {
            statements.push(Statement::Waiting);
        }
        statements.extend(doubts.into_iter().map(Statement::Doubt));
        Verdict { call: (variant > 0).then_some(Call::Same), statements }
    }
}

type Decision = (Call, Vec<Statement>);

struct Judge<'a> {
    comparison: Comparison<'a>,
    edit: Edit<'a>,
    look: Look,
    /// What says how hard these games are, the weightiest first.
    measures: Vec<Measure>,
    /// What they earn, where that does not.
    rewards: Vec<Measure>,
    /// Why less is compared than usual.
    mismatch: Option<Doubt>,
}

impl<'a> Judge<'a> {
    fn new(comparison: Comparison<'a>, edit: Edit<'a>) -> Self {
        let experiment = comparison.results.experiment();
        let [before, after] = comparison.objectives();
        let length = |variant: usize| {
            let goal = experiment.variants[variant].settings.get("goal");
            ["time", "pieces"].map(|key| goal?.get(key))
        };
        let mismatch = if before != after {
            Some(Doubt::OtherGoal)
        } else {
            (length(0) != length(comparison.variant)).then_some(Doubt::OtherLength)
        };
        let usual = if before == after { after } else { Challenge::Endless }.measures();
        let fair = |&measure: &Measure| match measure {
            Measure::Score | Measure::Time | Measure::Pieces if mismatch.is_some() => None,
            // Points that are paid otherwise say nothing of how well a game went.
            Measure::Score if edit.pays => Some(Measure::Lines),
            Measure::Time if experiment.pace.is_none() => {
                (after == Challenge::Race).then_some(Measure::Pieces)
            }
            _ => Some(measure),
        };
        let measures: Vec<_> = usual.iter().filter_map(fair).collect();
        let scores = !measures.contains(&Measure::Score) && (mismatch.is_none() || edit.pays);
        let rewards: Vec<_> = scores
            .then_some(Measure::Score)
            .into_iter()
            .chain(edit.attacks.then_some(Measure::Attack))
            .collect();
        let subjects = experiment.panel.len() + usize::from(experiment.panel.len() > 1);
        let tests = subjects * (measures.len() + rewards.len()) * (experiment.variants.len() - 1);
        let look = Look { is_final: comparison.results.is_complete(), tests };
        Self { comparison, edit, look, measures, rewards, mismatch }
    }

    fn decide(&self) -> Decision {
        let results = self.comparison.results;
        let mut doubts = doubts::of_edit(&self.edit, results);
        if self.edit.is_imperceptible() {
            return (Call::Unjudged, doubts.into_iter().map(Statement::Doubt).collect());
        }
        let (mut call, mut statements) = self.weigh();
        // "Within the noise" would vouch for the part of the edit that the bots never saw.
        if let (Call::Noise, Some(missed)) =
            (call, doubts.iter().find(|doubt| !matches!(doubt, Doubt::Unplanned(_))))
        {
            call = Call::Unjudged;
            statements.insert(0, Statement::Doubt(missed.clone()));
        }
        let of_games = doubts::of_games(results, &[0, self.comparison.variant]);
        if matches!(call, Call::Harder | Call::Easier | Call::Mixed) && of_games.contains(&Doubt::OneGame) {
            call = Call::Unjudged;
            statements.insert(0, Statement::Doubt(Doubt::OneGame));
        }
        if !matches!(call, Call::Scoring) {
            doubts.extend(self.mismatch.clone().into_iter().chain(self.limit()));
        }
        for doubt in [of_games, doubts].concat() {
            let statement = Statement::Doubt(doubt);
            statements.extend((!statements.contains(&statement)).then_some(statement));
        }
        (call, statements)
    }

    fn weigh(&self) -> Decision {
        let Comparison { results, variant } = self.comparison;
        let pairs = self.comparison.all_pairs();
        let count = pairs.clone().count();
        if count == 0 {
            return (Call::Early, vec![Statement::Waiting]);
        }
        if 2 * pairs.clone().filter(|pair| pair.iter().any(|game| is_broken_off(game))).count() > count {
            // Stalls or forfeits, of which there is a doubt to tell.
            return (Call::Unjudged, Vec::new());
        }
        let went_alike =
            pairs.clone().all(|[old, new]| (old.course, old.duration) == (new.course, new.duration));
        let earned_alike = pairs.clone().all(|[old, new]| (old.score, old.attack) == (new.score, new.attack));
        let is_only_rewards = self.edit.only_rewards()
            && (!self.edit.needs_shadow()
                || (results.experiment().is_shadowed(variant) && !results.strays(variant)));
        if went_alike && earned_alike {
            let call = if self.look.is_final { Call::Unjudged } else { Call::Early };
            let call = if is_only_rewards && !self.edit.needs_shadow() { Call::Scoring } else { call };
            (call, vec![Statement::Doubt(Doubt::Identical(count))])
        } else if is_only_rewards {
            // A mod may do more than pay in any game that is still to come.
            let (call, statements) = self.scoring();
            (if self.look.is_final || !self.edit.needs_shadow() { call } else { Call::Early }, statements)
        } else {
            self.difficulty(went_alike)
        }
    }

    fn findings(&self, measures: &[Measure]) -> Vec<Finding> {
        measures.iter().flat_map(|&measure| self.comparison.findings(measure, self.look)).collect()
    }

    /// Those of the player who has the fewest.
    fn games_a_side(&self) -> usize {
        let pairs = self.comparison.results.players().map(|player| self.comparison.pairs(player).count());
        pairs.min().unwrap_or(0)
    }

    fn scoring(&self) -> Decision {
        let earned: Vec<_> =
            self.rewards.iter().flat_map(|&reward| weightiest(self.findings(&[reward]))).collect();
        let mut statements = told(earned);
        if statements.is_empty() {
            let leaning = self.leaning(&self.rewards).filter(|_| !self.look.is_final);
            let games = self.games_a_side();
            let nothing = if games < FEWEST { Statement::TooFew(games) } else { Statement::SamePay };
            statements.push(leaning.unwrap_or(nothing));
        }
        let chosen = told(weightiest(self.findings(&self.measures)));
        statements.extend((!chosen.is_empty()).then_some(Statement::ByChoice).into_iter().chain(chosen));
        (Call::Scoring, statements)
    }

    fn difficulty(&self, went_alike: bool) -> Decision {
        let mut clear = self.findings(&self.measures);
        clear.retain(Finding::is_clear);
        // Losing outweighs time and points, whoever loses.
        let is_decided = clear.iter().any(|found| found.change.measure.is_decisive());
        let decisive = clear.iter().filter(|found| found.change.measure.is_decisive());
        let worse = decisive.clone().any(Finding::is_worse);
        let better = decisive.clone().any(|found| !found.is_worse());
        let counts = |found: &Finding| {
            let agrees = !is_decided || if found.is_worse() { worse } else { better };
            found.change.measure.is_decisive() || (agrees && self.is_telling(found))
        };
        let (counted, others): (Vec<_>, Vec<_>) = clear.iter().cloned().partition(counts);
        // One player may finish more games and yet lose the others sooner.
        let (first, second) = counted.into_iter().partition(|found| found.is_worse() || !(worse && better));
        let counted = [weightiest(first), weightiest(second)].concat();
        let call =
            match (counted.iter().any(Finding::is_worse), counted.iter().any(|found| !found.is_worse())) {
                (true, true) => Call::Mixed,
                (true, false) => Call::Harder,
                (false, true) => Call::Easier,
                (false, false) => return self.no_harder(others, went_alike),
            };
        let is_steady = |&player: &usize| {
            self.look.is_final
                && !clear.iter().any(|found| found.subject == Some(player))
                && !self.seldom_loses(player)
        };
        let steady: Vec<_> = self.comparison.results.players().filter(is_steady).collect();
        let is_pooled = counted.iter().all(|found| found.subject.is_none());
        // More points under harder rules would mislead whoever reads only the table.
        let misleads = |found: &Finding| {
            self.edit.pays || self.edit.attacks || found.is_worse() == (call == Call::Easier)
        };
        let mut earned = weightiest(self.findings(&self.rewards));
        earned.retain(misleads);
        let is_untold = |found: &Finding| {
            found.subject.is_some() && counted.iter().all(|told| told.subject != found.subject)
        };
        let asides = self.asides(others.into_iter().filter(is_untold).collect());
        let mut statements = told(counted);
        statements.extend(asides);
        statements.extend((!steady.is_empty() && !is_pooled).then(|| Statement::Steady(self.who(steady))));
        statements.extend(told(earned).into_iter().take(1));
        statements.extend(self.unbeaten().filter(|_| !is_pooled).map(Statement::Doubt));
        (call, statements)
    }

    /// The verdict where nothing clearly says that the game is harder or easier. `others` are clear, but do not say so.
    fn no_harder(&self, others: Vec<Finding>, went_alike: bool) -> Decision {
        let unbeaten = self.unbeaten().map(Statement::Doubt);
        let earned = told(weightiest(self.findings(&self.rewards)));
        if went_alike && !earned.is_empty() {
            return (Call::Scoring, [earned, vec![Statement::SameMoves]].concat());
        }
        let mut statements = [self.asides(others), earned].concat();
        let games = self.games_a_side();
        if !self.look.is_final || games < FEWEST {
            let leaning = self.leaning(&self.measures).or(unbeaten);
            return (Call::Early, vec![leaning.unwrap_or(Statement::Noise { games, margin: None })]);
        }
        let call = if self.comparison.results.players().all(|player| self.seldom_loses(player)) {
            statements.splice(0..0, unbeaten);
            return (Call::Unjudged, statements);
        } else if statements.is_empty() {
            statements.push(Statement::Noise { games, margin: self.margin() });
            Call::Noise
        } else {
            Call::Different
        };
        statements.extend(unbeaten);
        (call, statements)
    }

    /// Clear changes of time or points that do not count.
    fn asides(&self, findings: Vec<Finding>) -> Vec<Statement> {
        let by_pace = findings.iter().any(|found| self.is_by_pace(found));
        told(weightiest(findings)).into_iter().chain(by_pace.then_some(Statement::ByPace)).collect()
    }

    /// Whether a clear change of time or points makes the game harder or easier.
    fn is_telling(&self, found: &Finding) -> bool {
        let is_lost = |side: usize| {
            move |pair: &[&GameReport; 2]| {
                pair[side].ending == Ending::Lost && pair[1 - side].ending != Ending::Lost
            }
        };
        let [before, after] =
            [0, 1].map(|side| self.comparison.all_pairs().filter(is_lost(side)).count() as f64);
        // Those who are left do better if the weak games are lost, so losses must not lean the other way.
        let against = if found.is_worse() { before - after } else { after - before };
        // With no frames there are no buttons to press under the baseline, which would show what else a mod does.
        let is_perhaps_by_choice =
            self.edit.only_rewards() && self.comparison.results.experiment().pace.is_none();
        against <= (before + after).sqrt()
            && found.change.share.is_none_or(|share| share.abs() >= SLIGHT)
            && !self.is_by_pace(found)
            && !is_perhaps_by_choice
    }

    /// Whether faster pieces or shorter waits hurry a game on, or the reverse holds it up. Longer waits do make a timed game harder.
    fn is_by_pace(&self, found: &Finding) -> bool {
        let [before, after] = [0, 1]
            .map(|side| mean(self.comparison.all_pairs().map(|pair| pair[side].fall)).unwrap_or_default());
        let by_gravity = self.edit.falls
            && (after - before).abs() > SLIGHT * before.min(after)
            && (after > before) == found.is_worse();
        let by_waits = self.edit.waits && (found.change.measure == Measure::Time || !found.is_worse());
        found.change.measure != Measure::Pieces && (by_gravity || by_waits)
    }

    /// Whether only losses could tell, and this player has next to none on either side.
    fn seldom_loses(&self, player: usize) -> bool {
        let is_seldom = |games: &[GameReport]| {
            (games.iter().filter(|game| game.ending == Ending::Lost).count() as f64)
                < SELDOM * games.len() as f64
        };
        let has_won = self.comparison.pairs(player).flatten().any(|game| game.ending == Ending::Won);
        let goes_by_losses = self.measures.iter().all(|measure| measure.is_decisive())
            || (!has_won && self.comparison.objectives()[1] != Challenge::Timed);
        goes_by_losses && self.comparison.sides(player).into_iter().all(is_seldom)
    }

    fn unbeaten(&self) -> Option<Doubt> {
        let results = self.comparison.results;
        let players: Vec<_> = results.players().filter(|&player| self.seldom_loses(player)).collect();
        let longest = players
            .iter()
            .flat_map(|&player| self.comparison.pairs(player))
            .flatten()
            .map(|game| game.pieces)
            .max()?;
        Some(Doubt::SeldomLoses(self.who(players), longest))
    }

    /// The games that the limit cut short, of players who do lose.
    fn limit(&self) -> Option<Doubt> {
        let results = self.comparison.results;
        let games = results
            .players()
            .filter(|&player| !self.seldom_loses(player))
            .flat_map(|player| self.comparison.pairs(player));
        let stopped = games.flatten().filter(|game| game.ending == Ending::Stopped).count();
        (stopped > 0).then_some(Doubt::Limit(stopped, results.experiment().max_pieces))
    }

    fn who(&self, players: Vec<usize>) -> Who {
        Who::of(&self.comparison.results.experiment().panel, players)
    }

    /// The first change of any size, for the player who has played most.
    fn leaning(&self, measures: &[Measure]) -> Option<Statement> {
        let games = |found: &Finding| found.subject.map_or(0, |player| self.comparison.pairs(player).count());
        let mut findings = self.findings(measures);
        findings.retain(|found| found.change.share.is_some_and(|share| share.abs() >= SLIGHT));
        findings.into_iter().rev().max_by_key(games).map(|found| Statement::Leaning(found.change))
    }

    /// About how great a change the keenest test would miss, on what most games tell.
    fn margin(&self) -> Option<f64> {
        let pairs = self.comparison.all_pairs();
        let is_mostly_won =
            2 * pairs.clone().filter(|pair| pair.iter().all(|game| game.ending == Ending::Won)).count()
                > pairs.count();
        let measure = self.measures.iter().find(|measure| is_mostly_won && !measure.is_decisive());
        let findings = self.findings(&[measure.copied().unwrap_or(Measure::Survival)]);
        // A small contrast is half of the change as a share.
        let reach = |found: &Finding| Some(2.0 * (found.evidence.mean.abs() + found.evidence.margin?));
        findings.last().and_then(reach).filter(|&share| share < 1.0)
    }
}

/// Each player's first clear finding. The panel's stands in where no player has one on a measure as decisive.
fn weightiest(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.retain(Finding::is_clear);
    findings.sort_by_key(|found| found.subject);
    findings.dedup_by_key(|found| found.subject);
    let is_decisive = |found: &Finding| found.change.measure.is_decisive();
    if let [pooled, own @ ..] = &findings[..]
        && pooled.subject.is_none()
        && own.iter().any(|found| is_decisive(found) || !is_decisive(pooled))
    {
        findings.remove(0);
    }
    findings
}

/// In the panel's order, but led by the middle one of the weightiest, so that the lead is not the most striking.
fn told(mut findings: Vec<Finding>) -> Vec<Statement> {
    let is_decided = findings.iter().any(|found| found.change.measure.is_decisive());
    let leads: Vec<_> =
        (0..findings.len()).filter(|&at| findings[at].change.measure.is_decisive() == is_decided).collect();
    if let Some(&lead) = leads.get(leads.len().saturating_sub(1) / 2) {
        findings[..=lead].rotate_right(1);
    }
    findings.into_iter().map(|found| Statement::Change(found.change)).collect()
}
