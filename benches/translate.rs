//! Translation speed beside the anslatortray crate. `BENCH_TEXT` names a UTF-8 book.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use parlour::translate::{Game, Mode, translate};

fn translations(criterion: &mut Criterion) {
    let path = std::env::var("BENCH_TEXT").expect("BENCH_TEXT names a book");
    let book = std::fs::read_to_string(path).expect("the book is readable UTF-8");
    let mut group = criterion.benchmark_group("book");
    group.throughput(Throughput::Bytes(book.len() as u64));
    group.bench_function("anslatortray", |bencher| {
        bencher.iter(|| anslatortray::translate(black_box(&book)));
    });
    for game in [Game::PigLatin, Game::Gibberish] {
        let coded = translate(game, Mode::Encode, &book).expect("the book is not empty");
        for (mode, text) in [(Mode::Encode, &book), (Mode::Decode, &coded)] {
            group.bench_function(format!("{}/{}", game.name(), mode.name()), |bencher| {
                bencher.iter(|| translate(game, mode, black_box(text)));
            });
        }
    }
    group.finish();
}

criterion_group!(benches, translations);
criterion_main!(benches);
