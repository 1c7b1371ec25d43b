//! The words of a practice set. The built-in ones are model-written.

use super::{Tally, Topic};
use crate::lists::WordList;
use crate::lists::shuffled;
use crate::translate::Game;
use crate::translate::challenge::phrases;

/// A longer list gives a sample.
const MOST_FROM_A_LIST: usize = 20;

/// Each rung gives two words, and the rungs rise through the rules.
const PIG_LATIN: [&str; 5] = [
    "apple egg ant owl ink orange up eat open arm under ice elbow uncle otter insect",
    "pig dog cat sun book fish moon cake ball hat lion milk rabbit jump yellow water",
    "star frog chair tree ship green three smile cloud string spoon black train school whale splash",
    "queen quick quiet quiz quack square squirrel squeeze quilt squid quarter squash",
    "my fly sky why cry try dry shy gym rhyme style type myth rhythm python bye",
];
const GIBBERISH: [&str; 5] = [
    "cat dog sun pig hat red bed cup fox map",
    "frog star milk fish drum ship hand jump nest king",
    "tiger robot lemon pizza happy river magic pencil garden monkey",
    "apple egg open uncle otter insect ant under elbow ink",
    "moon rain boat queen banana tomato lion piano cloud video",
];

/// The rule that has gone worst so far gets two words more.
pub fn built_in(game: Game, progress: &[Tally], seed: u32) -> Vec<String> {
    let missed_in_100 = |topic: &Topic| {
        let Tally { right, asked } = progress[topic.index()];
        asked.saturating_sub(right).saturating_mul(100) / asked.max(1)
    };
    let weakest = Topic::of_game(game)
        .max_by_key(missed_in_100)
        .filter(|it| missed_in_100(it) > 20);
    let mut extra = weakest.filter(|_| game == Game::PigLatin);
    let rungs = if game == Game::PigLatin {
        PIG_LATIN
    } else {
        GIBBERISH
    };
    let from_rung = |rung: &'static str| {
        let count = if extra.take_if(|it| *it == Topic::of(game, rung)).is_some() {
            4
        } else {
            2
        };
        shuffled(rung.split(' ').collect(), seed)
            .into_iter()
            .take(count)
            .map(str::to_owned)
    };
    rungs.into_iter().flat_map(from_rung).collect()
}

pub fn from_list(list: &WordList, game: Game, seed: u32) -> Vec<String> {
    let mut words = shuffled(phrases(Some(list), game, seed).playable, seed);
    words.truncate(MOST_FROM_A_LIST);
    words.sort_by_key(|it| (Topic::of(game, it).index(), it.len()));
    words
}
