//! The games of an experiment, as they come in.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use minoforge_session::Journal;

use super::edit::Edit;
use super::{Agenda, Challenge, Experiment, Measure, Played};
use crate::{Ending, GameReport};

/// The games that an experiment has played so far.
///
/// A game counts only once those of all lower seeds have ended. Short games end first, and would otherwise be favoured.
#[derive(Clone, Debug)]
pub struct Results {
    experiment: Arc<Experiment>,
    /// By variant and player.
    batches: Vec<Vec<Batch>>,
    /// For each variant, the first that says the same. Only that one is played.
    originals: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
struct Batch {
    games: Vec<GameReport>,
    /// By seed, those that wait for a lower one.
    early: BTreeMap<u64, Played>,
    journals: BTreeMap<u64, Arc<Journal>>,
    /// The lowest seed whose game [strays](Played::strays).
    first_stray: Option<u64>,
    busy: Duration,
}

impl Results {
    /// With no games yet.
    pub fn new(experiment: Experiment) -> Self {
        let batches = vec![vec![Batch::default(); experiment.panel.len()]; experiment.variants.len()];
        let variants = &experiment.variants;
        let original = |variant: usize| {
            let is_same = |&earlier: &usize| Edit::between(&variants[earlier], &variants[variant]).is_none();
            (0..variant).find(is_same).unwrap_or(variant)
        };
        let originals = (0..variants.len()).map(original).collect();
        Self { experiment: experiment.into(), batches, originals }
    }

    /// What is being played.
    pub fn experiment(&self) -> &Arc<Experiment> {
        &self.experiment
    }

    /// Takes over the games of an earlier experiment that this one would only play again.
    pub fn adopt(&mut self, earlier: &Self) {
        let (own, other) = (&*self.experiment, &*earlier.experiment);
        let terms = |of: &Experiment| (of.seeds.start, of.pace, of.think, of.max_pieces, of.keeps_journals);
        if terms(own) != terms(other) {
            return;
        }
        let is_same = |variant: usize, theirs: usize| {
            Edit::between(&own.variants[variant], &other.variants[theirs]).is_none()
        };
        for (variant, batches) in self.batches.iter_mut().enumerate() {
            let fits =
                |&theirs: &usize| is_same(variant, theirs) && (!own.is_shadowed(variant) || is_same(0, 0));
            let known = (0..other.variants.len())
                .filter(fits)
                .flat_map(|theirs| other.panel.iter().zip(&earlier.batches[theirs]));
            for (contender, known) in known {
                let Some(player) = own.panel.iter().position(|own| own == contender) else { continue };
                let games = &known.games[..known.games.len().min(own.games())];
                if games.len() > batches[player].games.len() {
                    batches[player] = Batch {
                        games: games.to_vec(),
                        journals: known.journals.clone(),
                        first_stray: known
                            .first_stray
                            .filter(|seed| own.is_shadowed(variant) && own.seeds.contains(seed)),
                        ..Batch::default()
                    };
                }
            }
        }
    }

    /// The games that it lacks.
    pub fn agenda(&self) -> Agenda {
        let done = |variant: usize| {
            let is_own = self.originals[variant] == variant;
            self.players()
                .map(|player| if is_own { self.games(variant, player).len() } else { usize::MAX })
                .collect()
        };
        Agenda { experiment: self.experiment.clone(), done: (0..self.batches.len()).map(done).collect() }
    }

    /// One player's games under one variant, on the first seeds and in their order.
    pub fn games(&self, variant: usize, player: usize) -> &[GameReport] {
        &self.batch(variant, player).games
    }

    /// How long threads took over them, in all.
    pub fn busy(&self, variant: usize, player: usize) -> Duration {
        self.batch(variant, player).busy
    }

    /// The journal of a game, if it was [kept](Experiment::keeps_journals). Otherwise see [`Experiment::play_again`].
    pub fn journal(&self, variant: usize, player: usize, seed: u64) -> Option<&Journal> {
        self.batch(variant, player).journals.get(&seed).map(|journal| &**journal)
    }

    /// How many games count so far, and how many there will be.
    pub fn progress(&self) -> (usize, usize) {
        let own = self.batches.iter().enumerate().filter(|&(variant, _)| self.originals[variant] == variant);
        let batches = own.flat_map(|own| own.1);
        (batches.clone().map(|batch| batch.games.len()).sum(), batches.count() * self.experiment.games())
    }

    /// Whether every game is in.
    pub fn is_complete(&self) -> bool {
        let (done, all) = self.progress();
        done == all
    }

    /// The measures that show how hard the variants are, the most telling first.
    pub fn measures(&self) -> Vec<Measure> {
        let games = self.batches.iter().flatten().flat_map(|batch| &batch.games);
        let (won, all) = (games.clone().filter(|game| game.ending == Ending::Won).count(), games.count());
        let tells = |measure: &Measure| match measure {
            // The length of a win says nothing of survival.
            Measure::Survival => 2 * won <= all,
            Measure::Time => won > 0 && self.experiment.pace.is_some(),
            Measure::Finishing | Measure::Pieces => won > 0,
            Measure::Score | Measure::Lines | Measure::Attack => true,
        };
        let usual = self.experiment.variants.iter().flat_map(|rulebook| Challenge::of(rulebook).measures());
        let mut measures = Vec::new();
        for measure in usual.copied().filter(tells) {
            measures.extend((!measures.contains(&measure)).then_some(measure));
        }
        measures
    }

    pub(super) fn players(&self) -> std::ops::Range<usize> {
        0..self.experiment.panel.len()
    }

    pub(super) fn strays(&self, variant: usize) -> bool {
        self.players().any(|player| self.batch(variant, player).first_stray.is_some())
    }

    fn batch(&self, variant: usize, player: usize) -> &Batch {
        &self.batches[self.originals[variant]][player]
    }
}

/// Takes in the games of its [agenda](Results::agenda), in any order.
impl Extend<Played> for Results {
    fn extend<T: IntoIterator<Item = Played>>(&mut self, games: T) {
        for played in games {
            let batch = &mut self.batches[played.variant][played.player];
            batch.early.insert(played.report.seed, played);
            while let Some(next) =
                batch.early.remove(&(self.experiment.seeds.start + batch.games.len() as u64))
            {
                let seed = next.report.seed;
                batch.journals.extend(next.journal.map(|journal| (seed, journal)));
                batch.first_stray = batch.first_stray.or(next.strays.then_some(seed));
                batch.busy += next.busy;
                batch.games.push(next.report);
            }
        }
    }
}
