//! Thompson sampling: draw a μ from each arm's posterior, and pull the arm whose draw is highest.

use std::sync::Arc;

use rand::SeedableRng;
use rand::distr::{Distribution as _, Open01};
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{Kind, Observations, Sorting, Study, Turns};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits;
use crate::maths::Distribution;
use crate::model::{Statistic, update};
use crate::observed::Runs;

pub struct Pull {
    /// One for each arm.
    pub draws: Vec<f64>,
    pub arm: usize,
    pub outcome: f64,
}

pub struct Game {
    /// The groups, with the turns that the game gave them.
    pub study: Study,
    pub pulls: Vec<Pull>,
    pub truths: Vec<f64>,
}

impl Game {
    /// Plays a study's simulated groups as arms, for as many pulls as it has observations.
    pub fn play(study: &Study) -> Result<Self> {
        let (arms, truths) = Self::arms(study)?;
        let (likelihood, groups) = (study.likelihood(), study.by_part());
        let mut streams: Vec<_> = arms.members.iter().map(|arm| arm.stream(likelihood)).collect();
        let mut seen = vec![Statistic::default(); truths.len()];
        let mut beliefs: Vec<_> = groups.models().iter().map(|model| model.prior.clone()).collect();
        let (mut rng, mut runs, mut pulls) = (player_rng(arms), Runs::default(), Vec::new());
        for _ in 0..study.n() {
            let draws: Vec<f64> = beliefs.iter().map(|belief| belief.quantile(Open01.sample(&mut rng))).collect();
            let highest = draws.iter().copied().fold(f64::NEG_INFINITY, f64::max);
            let tied: Vec<usize> = (0..draws.len()).filter(|&arm| draws[arm] == highest).collect();
            let arm = tied.choose(&mut rng).copied().unwrap_or(0);
            let mut outcome = [0.0];
            streams[arm](&mut outcome);
            seen[arm].absorb(likelihood, &outcome);
            beliefs[arm] = update(&groups.models()[arm].prior, likelihood, &seen[arm]).posterior;
            runs.push(arm, 1);
            pulls.push(Pull { draws, arm, outcome: outcome[0] });
        }
        let played = Observations::Sorted(Arc::new(Sorting { turns: Turns::Listed(runs), ..arms.clone() }));
        Ok(Self { study: Study::run(study.design().clone(), played)?, pulls, truths })
    }

    /// With their true means.
    pub fn arms(study: &Study) -> Result<(&Sorting, Vec<f64>)> {
        let arms = study
            .observations()
            .sorting()
            .filter(|_| study.kind() == Kind::Groups)
            .and_then(|sorting| Some((sorting, sorting.truths()?)));
        let hint = "give their true means in place of data, like --truth 'A=0.3,B=0.5'";
        let arms = arms.ok_or_else(|| Error::input("bandit needs simulated arms", hint).blaming(Key::Truth))?;
        limits::PULLS.check(study.n()).map(|_| arms).map_err(|error| error.at("bandit"))
    }

    /// What the pulls so far are expected to have lost against always pulling the best arm.
    pub fn regret(&self, arms: &[Statistic]) -> f64 {
        arms.iter().zip(self.gaps()).map(|(arm, gap)| arm.count() * gap).sum()
    }

    /// Likewise, if each of so many pulls had been chosen at random.
    pub fn random_regret(&self, pulls: f64) -> f64 {
        pulls * self.gaps().sum::<f64>() / self.truths.len() as f64
    }

    fn gaps(&self) -> impl Iterator<Item = f64> + '_ {
        let best = self.truths.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        self.truths.iter().map(move |truth| best - truth)
    }
}

/// On a stream of its own, so that the draws are independent of the arms' outcomes.
fn player_rng(arms: &Sorting) -> ChaCha8Rng {
    let seed = if let Some(Observations::Simulated { seed, .. }) = arms.members.first() { *seed } else { 0 };
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(1);
    rng
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::Beta;

    fn game(pulls: u64, seed: u64) -> Game {
        let experiment = Study::coin().prior("Any", Beta::new(1.0, 1.0).unwrap());
        Game::play(&experiment.simulate_groups([("A", 0.3), ("B", 0.65), ("C", 0.5)], pulls, seed).unwrap()).unwrap()
    }

    #[test]
    fn the_best_arm_gets_most_pulls() {
        let games: Vec<Game> = (0..100).map(|seed| game(400, seed)).collect();
        let pulls_of_best = |game: &Game| game.pulls.iter().filter(|pull| pull.arm == 1).count();
        assert!(games.iter().filter(|game| pulls_of_best(game) > 200).count() >= 88);
        let regret: f64 = games.iter().map(|game| game.regret(&game.study.last().parts)).sum();
        assert!(regret < 0.3 * 100.0 * 400.0 * (0.35 + 0.15) / 3.0, "{regret}");
    }

    #[test]
    fn a_longer_game_begins_with_the_shorter_one_and_its_study_saw_its_pulls() {
        let [short, long] = [30, 300].map(|pulls| game(pulls, 7));
        assert!(short.pulls.iter().zip(&long.pulls).all(|(a, b)| (&a.draws, a.outcome) == (&b.draws, b.outcome)));
        for (arm, seen) in long.study.last().parts.iter().enumerate() {
            let outcomes: Vec<f64> =
                long.pulls.iter().filter(|pull| pull.arm == arm).map(|pull| pull.outcome).collect();
            assert_eq!((seen.n(), seen.sum()), (outcomes.len() as u64, outcomes.iter().sum()));
        }
    }
}
