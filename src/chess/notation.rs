//! The letters that each language gives the pieces.

use std::fmt;

use cozy_chess::Piece;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    #[default]
    English,
    German,
    French,
    Spanish,
    Italian,
    Dutch,
}

impl Notation {
    pub const FOREIGN: [Self; 5] = [
        Self::German,
        Self::French,
        Self::Spanish,
        Self::Italian,
        Self::Dutch,
    ];

    pub fn piece(self, letter: char) -> Option<Piece> {
        const PIECES: [Piece; 6] = [
            Piece::King,
            Piece::Queen,
            Piece::Rook,
            Piece::Bishop,
            Piece::Knight,
            Piece::Pawn,
        ];
        let (letters, letter) = match self {
            Self::English => ("KQRBNP", letter.to_ascii_uppercase()),
            Self::German => ("KDTLS", letter),
            Self::French => ("RDTFC", letter),
            Self::Spanish | Self::Italian => ("RDTAC", letter),
            Self::Dutch => ("KDTLP", letter),
        };
        let place = match letter {
            '♔'..='♟' => (letter as usize - '♔' as usize) % PIECES.len(),
            _ => letters.find(letter)?,
        };
        Some(PIECES[place])
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
