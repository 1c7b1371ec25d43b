//! Chance from a seed, so that the core stays repeatable.

pub fn shuffled<T>(mut items: Vec<T>, seed: u32) -> Vec<T> {
    fastrand::Rng::with_seed(seed.into()).shuffle(&mut items);
    items
}
