//! Logistic regression over a choice of readings, with an L1 penalty that keeps the model small.

use std::collections::BTreeMap;

use parlour::translate::pig_latin::model::{LogOdds, SCORE_PER_NAT};

const PASSES: usize = 150;

/// A table and an entry in it.
pub type Feature = (String, String);

struct Candidate {
    /// What earlier stages make of this reading, in nats.
    base: f64,
    features: Vec<usize>,
}

struct Example {
    candidates: Vec<Candidate>,
    right: usize,
    weight: f64,
}

#[derive(Default)]
pub struct Trainer {
    ids: BTreeMap<Feature, usize>,
    examples: Vec<Example>,
}

impl Trainer {
    pub fn add(&mut self, candidates: Vec<(LogOdds, Vec<Feature>)>, right: usize, weight: f64) {
        let mut id = |feature: Feature| {
            let next = self.ids.len();
            *self.ids.entry(feature).or_insert(next)
        };
        let candidates = candidates.into_iter().map(|(base, features)| Candidate {
            base: f64::from(base) / SCORE_PER_NAT,
            features: features.into_iter().map(&mut id).collect(),
        });
        self.examples.push(Example {
            candidates: candidates.collect(),
            right,
            weight,
        });
    }

    /// The features that earn more than `penalty`, with their scores.
    pub fn fit(self, penalty: f64) -> impl Iterator<Item = (Feature, LogOdds)> {
        let mut weights = vec![0.0_f64; self.ids.len()];
        // AdaGrad: a feature's steps shrink with the gradients that it has already had.
        let mut history = vec![1.0_f64; self.ids.len()];
        for _ in 0..PASSES {
            let gradient = self.gradient(&weights);
            for ((weight, history), slope) in weights.iter_mut().zip(&mut history).zip(gradient) {
                *history += slope * slope;
                let step = 0.8 / history.sqrt();
                let moved = *weight + step * slope;
                *weight = moved.signum() * (moved.abs() - step * penalty).max(0.0);
            }
        }
        let scored = self
            .ids
            .into_iter()
            .map(move |(feature, id)| (feature, (weights[id] * SCORE_PER_NAT).round() as LogOdds));
        scored.filter(|(_, score)| *score != 0)
    }

    fn gradient(&self, weights: &[f64]) -> Vec<f64> {
        let mut gradient = vec![0.0; weights.len()];
        for example in &self.examples {
            let odds = |candidate: &Candidate| {
                (candidate.base
                    + candidate
                        .features
                        .iter()
                        .map(|&id| weights[id])
                        .sum::<f64>())
                .exp()
            };
            let total: f64 = example.candidates.iter().map(odds).sum();
            for (index, candidate) in example.candidates.iter().enumerate() {
                let error = f64::from(u8::from(index == example.right)) - odds(candidate) / total;
                for &id in &candidate.features {
                    gradient[id] += error * example.weight;
                }
            }
        }
        gradient
    }
}
