//! One move of the players' shared game against the computer. Each player votes by making a move,
//! and the next round starts from the one that wins.

use cozy_chess::{BitBoard, Color, Move};
use serde::{Deserialize, Serialize};

use super::{FirstPlays, KindRules, Played, Progress, Refused, RoundKind};
use crate::chess::as_text::{self, moves_to_text};
use crate::chess::computer::{NODES_FOR_A_MOVE, Opponent, Query};
use crate::chess::engine::Level;
use crate::chess::interaction::{Gesture, Interaction};
use crate::chess::notes::Drawing;
use crate::chess::position::Position;
use crate::chess::san;
use crate::chess::scene::Scene;
use crate::chess::shown::BoardShown;
use crate::chess::study::Study;

const ROOM: Color = Color::White;
const MOST_IN_A_TALLY: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoteRound {
    /// The game so far.
    moves: Vec<Move>,
    level: Level,
    vote: Option<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VotePlay {
    Vote(#[serde(with = "as_text")] Move),
    /// The computer's answer to the players' last move.
    Reply(#[serde(with = "as_text")] Move),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoteShown {
    pub scene: Scene,
    pub is_open: bool,
    /// What to ask the computer, while it is to move.
    pub query: Option<Query>,
    /// Once the votes are counted, this has the leading moves and the votes for each.
    pub tally: Option<Vec<(String, usize)>>,
}

impl VoteRound {
    /// The round after `moves`, or `None` unless they are a legal game.
    pub fn after(moves: Vec<Move>, level: Level) -> Option<Self> {
        let vote = None;
        Position::default().after_all(&moves)?;
        Some(Self { moves, level, vote })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn level(&self) -> Level {
        self.level
    }

    fn study(&self) -> Study {
        Study::after(Position::default(), self.moves.iter().copied())
    }

    /// The round after the move that has most votes. Of moves that tie, the one that came in first
    /// wins.
    fn decided(&self, votes: &[(Move, usize)]) -> Self {
        let mut decided = self.clone();
        decided
            .moves
            .extend(votes.first().map(|&(winner, _)| winner));
        decided
    }
}

fn votes(openings: &FirstPlays<VotePlay>) -> Vec<(Move, usize)> {
    let vote = |&(play, count): &(&VotePlay, usize)| match play {
        VotePlay::Vote(chosen) => Some((*chosen, count)),
        VotePlay::Reply(_) => None,
    };
    openings.iter().filter_map(vote).collect()
}

impl RoundKind for VoteRound {
    type Play = VotePlay;
    type Shown = VoteShown;

    const RULES: KindRules = KindRules {
        is_scored: false,
        ..KindRules::USUAL
    };

    fn play(&mut self, play: &VotePlay) -> Result<Played, Refused> {
        let position = self.study().position();
        match (play, position.side_to_move() == ROOM) {
            (&VotePlay::Vote(chosen), true) if position.is_legal(chosen) => {
                self.vote = Some(chosen);
                Ok(Played::Hit)
            }
            (&VotePlay::Reply(reply), false) if position.is_legal(reply) => {
                self.moves.push(reply);
                Ok(Played::Automatic)
            }
            _ => Err(Refused::NotNow),
        }
    }

    fn progress(&self) -> Progress {
        match self.vote {
            Some(_) => Progress::Right,
            None if self.study().ending().is_some() => Progress::Wrong,
            None => Progress::Open,
        }
    }

    fn shown(&self, is_revealed: bool) -> VoteShown {
        let study = self.study();
        let level = self.level;
        let mut scene = Scene::against(
            &study,
            Opponent {
                color: !ROOM,
                level,
            },
        );
        scene.messages.truncate(1);
        scene
            .drawings
            .extend(self.vote.map(|vote| Drawing::hint(vote.from, vote.to)));
        let goes_on = !is_revealed && self.progress() == Progress::Open;
        let is_rooms_move = scene.diagram.side_to_move == ROOM;
        VoteShown {
            scene,
            is_open: goes_on && is_rooms_move,
            query: (goes_on && !is_rooms_move)
                .then(|| Query::new(&study.history(), level, NODES_FOR_A_MOVE)),
            tally: None,
        }
    }

    fn shown_after(&self, openings: &FirstPlays<VotePlay>) -> VoteShown {
        let votes = votes(openings);
        let mut shown = self.decided(&votes).shown(true);
        shown.scene.drawings = Drawing::of_choices(&votes, |chosen| chosen == votes[0].0);
        let position = self.study().position();
        let leading = votes.iter().take(MOST_IN_A_TALLY);
        let tally = leading.map(|&(chosen, count)| (san::write(&position, chosen), count));
        let was_open = self.shown(false).is_open;
        shown.tally = was_open.then(|| tally.collect());
        shown
    }

    fn next_question(&self, openings: &FirstPlays<VotePlay>) -> Option<Self> {
        Some(self.decided(&votes(openings))).filter(|next| next.progress() == Progress::Open)
    }

    /// A vote has no answer to give.
    fn answer(&self) -> String {
        String::new()
    }

    fn key(&self) -> String {
        format!("vote {}", moves_to_text(&self.moves))
    }

    fn is_host_only(play: &VotePlay) -> bool {
        matches!(play, VotePlay::Reply(_))
    }
}

impl VoteShown {
    /// The vote that a gesture completes, if any.
    pub fn aim(&self, interaction: &mut Interaction, gesture: Gesture) -> Option<VotePlay> {
        interaction
            .aim(&self.position()?, gesture)
            .map(VotePlay::Vote)
    }

    pub fn board(&self, interaction: Interaction) -> BoardShown {
        let targets = self.position().map_or(BitBoard::EMPTY, |position| {
            interaction.targets_in(&position)
        });
        BoardShown::new(self.scene.clone(), interaction, targets, false)
    }

    fn position(&self) -> Option<Position> {
        if !self.is_open {
            return None;
        }
        Position::from_diagram(&self.scene.diagram).ok()
    }
}
