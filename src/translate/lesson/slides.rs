//! The walk through a game's rules: a word's letters, and where each stands at each step.

use super::Topic;
use crate::translate::pig_latin::{Ending, Rule, Style, split};
use crate::translate::{Game, gibberish};

/// In the order of [`Topic::ALL`].
const EXAMPLES: [&[&str]; 5] = [
    &["apple", "xray"],
    &["pig", "star"],
    &["queen", "square"],
    &["my", "rhythm"],
    &["cat", "robot"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideStep {
    Look,
    Find,
    Move,
    Add,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileRole {
    Plain,
    Marked,
    Added,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The same for one letter at every step.
    pub id: usize,
    pub letter: char,
    pub role: TileRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub topic: Topic,
    pub word: &'static str,
    pub step: SlideStep,
}

pub fn slides(game: Game) -> Vec<Slide> {
    let of_topic = |topic: Topic| {
        let has_move = !matches!(topic, Topic::PigLatin(Rule::Vowel) | Topic::Gibberish);
        let steps = [
            SlideStep::Look,
            SlideStep::Find,
            SlideStep::Move,
            SlideStep::Add,
        ]
        .into_iter()
        .filter(move |it| has_move || *it != SlideStep::Move);
        EXAMPLES[topic.index()]
            .iter()
            .flat_map(move |word| steps.clone().map(move |step| Slide { topic, word, step }))
    };
    Topic::of_game(game).flat_map(of_topic).collect()
}

impl Slide {
    /// The letters that the rule is about.
    pub fn start(&self) -> &'static str {
        match split(self.word) {
            (_, Rule::Vowel) => &self.word[..if self.word.starts_with('x') { 2 } else { 1 }],
            (moved, _) => &self.word[..moved],
        }
    }

    pub fn ending(&self, style: Style) -> Ending {
        if self.topic == Topic::PigLatin(Rule::Vowel) {
            style.ending
        } else {
            Ending::Ay
        }
    }

    /// From left to right.
    pub fn tiles(&self, style: Style) -> Vec<Tile> {
        let is_marked = |at: usize| match self.topic {
            Topic::Gibberish => gibberish::encode(&self.word[at..=at]).len() > 1,
            Topic::PigLatin(_) => at < self.start().len(),
        };
        let role = |at: usize| {
            if self.step != SlideStep::Look && is_marked(at) {
                TileRole::Marked
            } else {
                TileRole::Plain
            }
        };
        let mut tiles = Vec::from_iter(self.word.char_indices().map(|(id, letter)| Tile {
            id,
            letter,
            role: role(id),
        }));
        let mut ids = self.word.len()..;
        let mut added = |letters: &str| {
            Vec::from_iter(letters.chars().zip(&mut ids).map(|(letter, id)| Tile {
                id,
                letter,
                role: TileRole::Added,
            }))
        };
        let moved = split(self.word).0;
        match (self.topic, self.step) {
            (_, SlideStep::Look | SlideStep::Find) => {}
            (_, SlideStep::Move) => tiles.rotate_left(moved),
            (Topic::Gibberish, SlideStep::Add) => {
                let with_id = |tile: Tile| {
                    [
                        added(if tile.role == TileRole::Marked {
                            "id"
                        } else {
                            ""
                        }),
                        vec![tile],
                    ]
                    .concat()
                };
                tiles = tiles.into_iter().flat_map(with_id).collect();
            }
            (Topic::PigLatin(_), SlideStep::Add) => {
                tiles.rotate_left(moved);
                let joint = tiles.len() - moved;
                tiles.splice(joint..joint, added(if style.hyphen { "-" } else { "" }));
                tiles.extend(added(self.ending(style).name()));
            }
        }
        tiles
    }
}
