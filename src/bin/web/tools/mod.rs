//! The translator and the chess board, which are not rounds.

pub mod chess;
pub mod translator;
