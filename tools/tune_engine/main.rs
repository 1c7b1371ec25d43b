//! Fits the evaluation's weights to games that the engine plays against itself. `play` takes the
//! first and last seed, one for each game, and `fit` rewrites the numbers in the file that it is given:
//!
//! ```sh
//! cargo run --release --example tune-engine play 1 12000 >target/samples.txt
//! cargo run --release --example tune-engine fit src/chess/engine/weights.rs <target/samples.txt
//! ```

mod fit;
mod games;

use std::error::Error;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use parlour::chess::engine::Engine;

use fit::{Pair, Problem};

const PAIRS_TO_A_LINE: usize = 8;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["play", first, last] => print_samples(first.parse()?..=last.parse()?),
        ["fit", path] => rewrite_weights(path),
        _ => Err("say `play FIRST LAST` or `fit FILE`".into()),
    }
}

fn print_samples(seeds: RangeInclusive<u32>) -> Outcome {
    let mut engine = Engine::default();
    for sample in seeds.flat_map(|seed| games::play(&mut engine, seed)) {
        writeln!(io::stdout(), "{sample}")?;
    }
    Ok(())
}

fn rewrite_weights(path: &str) -> Outcome {
    let mut source = std::fs::read_to_string(path)?;
    let mut problem = Problem::default();
    for line in io::stdin().lines() {
        problem.add(&line?.parse()?);
    }
    for (name, weights) in problem.solve() {
        let opening = format!("(\"{name}\", &[");
        let missing = || format!("{path} has no weights for {name}");
        let start = source.find(&opening).ok_or_else(missing)? + opening.len();
        let length = source[start..].find(']').ok_or_else(missing)?;
        source.replace_range(start..start + length, &written(&weights));
    }
    Ok(std::fs::write(path, source)?)
}

fn written(weights: &[Pair]) -> String {
    let pair = |it: &Pair| format!("{:?}", (it[0].round() as i16, it[1].round() as i16));
    let line = |pairs: &[Pair]| Vec::from_iter(pairs.iter().map(pair)).join(", ");
    match Vec::from_iter(weights.chunks(PAIRS_TO_A_LINE).map(line)).as_slice() {
        [only] if weights.len() == 1 => only.clone(),
        lines => format!("\n    {},\n", lines.join(",\n    ")),
    }
}
