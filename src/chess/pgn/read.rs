//! Builds games from tokens, playing every move to check it.

use std::iter::Peekable;

use cozy_chess::Move;

use super::tokens::{Kind, Token, Tokens, move_and_nags, score};
use super::{Cause, Line, MAX_NESTING, MAX_PLIES, PgnError, Ply, Record};
use crate::chess::ending::Score;
use crate::chess::fen::FenError;
use crate::chess::position::Position;
use crate::chess::san;

const STANDARD_VARIANTS: [&str; 6] = ["", "?", "standard", "from position", "chess", "normal"];
/// More than any game has, and few enough to search for a repeat.
const MOST_TAGS: usize = 200;

/// Each game of `text` in turn. An error in one does not stop the rest.
pub fn games(text: &str) -> Games<'_> {
    Games {
        text,
        tokens: Tokens::new(text).peekable(),
        game: 0,
        plies: 0,
    }
}

/// The first game of `text`, as far as its tags.
pub fn tags(text: &str) -> Record {
    let (mut games, mut record) = (games(text), Record::default());
    games.comments();
    // The tags before a bad one are still true.
    let _ = games.read_tags(&mut record);
    record
}

#[derive(Clone)]
pub struct Games<'a> {
    text: &'a str,
    tokens: Peekable<Tokens<'a>>,
    game: usize,
    plies: usize,
}

impl Iterator for Games<'_> {
    type Item = Result<Record, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut record = Record::default();
        record.line.intro = self.comments();
        self.tokens.peek()?;
        self.game += 1;
        self.plies = 0;
        let read = self.read_game(&mut record);
        if read.is_err() {
            self.skip_moves();
        }
        Some(read.map(|()| record))
    }
}

impl<'a> Games<'a> {
    /// The text from the next game on.
    pub fn rest(&mut self) -> &'a str {
        let start = |token: &Token| token.text.as_ptr().addr() - self.text.as_ptr().addr();
        &self.text[self.tokens.peek().map_or(self.text.len(), start)..]
    }

    fn read_game(&mut self, record: &mut Record) -> Result<(), PgnError> {
        self.read_tags(record)?;
        record.start = self.start(record)?;
        self.read_line(&mut record.line, record.start.clone(), 0)?;
        record.score = match self.take(|kind| matches!(kind, Kind::Score(_))) {
            Some(Kind::Score(score)) => score,
            _ => record
                .tag("Result")
                .and_then(score)
                .unwrap_or(Score::Undecided),
        };
        // A result that is written twice is not a second game.
        while self
            .take(|kind| kind == Kind::Score(record.score))
            .is_some()
        {}
        // Comments after the result are this game's, unless the next one's moves follow at once.
        let mut ahead = self.clone();
        let comments = ahead.comments();
        if ahead.tokens.peek().is_none_or(|next| is_tag(next.kind)) {
            record.line.last_comments().extend(comments);
            *self = ahead;
        }
        Ok(())
    }

    fn take(&mut self, is_wanted: impl Fn(Kind) -> bool) -> Option<Kind<'a>> {
        Some(self.tokens.next_if(|token| is_wanted(token.kind))?.kind)
    }

    fn comments(&mut self) -> Vec<String> {
        let mut comments = Vec::new();
        while let Some(Kind::Comment(text)) = self.take(|kind| matches!(kind, Kind::Comment(_))) {
            comments.extend(one_line(text));
        }
        comments
    }

    fn read_tags(&mut self, record: &mut Record) -> Result<(), PgnError> {
        let mut bad_tag = None;
        // A second Event tag starts the next game, after one that has no moves.
        while let Some(token) = self.tokens.next_if(|token| match token.kind {
            Kind::Tag(name @ "Event", _) => record.tag(name).is_none(),
            kind => is_tag(kind),
        }) {
            match token.kind {
                Kind::Tag(name, value) if record.tags.len() < MOST_TAGS => {
                    record.tags.push((name.to_owned(), unescaped(value)));
                }
                _ => bad_tag = bad_tag.or(Some(token.text)),
            }
            record.line.intro.extend(self.comments());
        }
        bad_tag.map_or(Ok(()), |text| Err(self.error(1, text, Cause::BadTag)))
    }

    fn start(&self, record: &Record) -> Result<Position, PgnError> {
        let variant = record.tag("Variant").unwrap_or_default().trim();
        if !STANDARD_VARIANTS.contains(&&*variant.to_lowercase()) {
            return Err(self.error(1, variant, Cause::Variant));
        }
        let Some(fen) = record.tag("FEN").filter(|fen| !fen.trim().is_empty()) else {
            return Ok(Position::default());
        };
        let diagram = fen
            .parse()
            .map_err(|cause: FenError| self.error(1, fen, cause.into()))?;
        Position::from_diagram(&diagram).map_err(|cause| self.error(1, fen, cause.into()))
    }

    /// Reads up to the end of the game, or through the `)` of a variation at `depth`.
    fn read_line(
        &mut self,
        line: &mut Line,
        start: Position,
        depth: usize,
    ) -> Result<(), PgnError> {
        let (mut before, mut position) = (start.clone(), start);
        loop {
            let ends_game = |token: &Token| match token.kind {
                Kind::Score(_) => depth == 0,
                Kind::FreshStart => depth == 0 && line.plies.len() > 1,
                kind => is_tag(kind),
            };
            let number = position.move_number();
            let Some(Token { kind, text }) = self.tokens.next_if(|token| !ends_game(token)) else {
                return match depth {
                    0 => self.refuse_bad_tag(number),
                    _ => Err(self.error(number, "(", Cause::Unclosed)),
                };
            };
            match (kind, line.plies.last_mut()) {
                (Kind::Word, _) => {
                    let (written, nags) = move_and_nags(text);
                    if !written.is_empty() {
                        let played = self.read_move(&position, written);
                        let played = played.map_err(|cause| self.error(number, text, cause))?;
                        line.plies.push(Ply::new(played));
                        (position, before) = (position.after(played), position);
                    }
                    line.annotate(&nags);
                }
                (Kind::Nag(nag), _) => line.annotate(&[nag]),
                (Kind::Comment(comment), _) => line.last_comments().extend(one_line(comment)),
                (Kind::Open, Some(ply)) if depth < MAX_NESTING => {
                    let mut variation = Line::default();
                    self.read_line(&mut variation, before.clone(), depth + 1)?;
                    ply.variations.push(variation);
                }
                (Kind::Close, _) if depth > 0 => return Ok(()),
                (Kind::Number | Kind::FreshStart | Kind::Score(_), _) => {}
                (Kind::Open, Some(_)) => return Err(self.error(number, text, Cause::TooDeep)),
                (Kind::UnclosedComment, _) => {
                    return Err(self.error(number, text, Cause::Unclosed));
                }
                _ => return Err(self.error(number, text, Cause::Misplaced)),
            }
        }
    }

    fn read_move(&mut self, position: &Position, written: &str) -> Result<Move, Cause> {
        self.plies += 1;
        if self.plies > MAX_PLIES {
            return Err(Cause::TooLong);
        }
        Ok(san::read(position, written)?)
    }

    /// Something like `[diagram]` among the moves is this game's fault, not the start of the next.
    fn refuse_bad_tag(&mut self, move_number: u32) -> Result<(), PgnError> {
        match self.tokens.next_if(|token| token.kind == Kind::BadTag) {
            Some(token) => Err(self.error(move_number, token.text, Cause::BadTag)),
            None => Ok(()),
        }
    }

    fn skip_moves(&mut self) {
        while let Some(kind) = self.take(|kind| !matches!(kind, Kind::Tag(..))) {
            let is_inside = self.tokens.peek().is_some_and(|it| it.kind == Kind::Close);
            if matches!(kind, Kind::Score(_)) && !is_inside {
                break;
            }
        }
    }

    fn error(&self, move_number: u32, token: &str, cause: Cause) -> PgnError {
        let token = token.chars().take_while(|c| !c.is_control()).take(90);
        PgnError {
            game: self.game,
            move_number,
            token: token.collect(),
            cause,
        }
    }
}

impl Line {
    fn annotate(&mut self, nags: &[u8]) {
        if let Some(ply) = self.plies.last_mut() {
            ply.nags.extend(nags);
        }
    }

    fn last_comments(&mut self) -> &mut Vec<String> {
        self.plies
            .last_mut()
            .map_or(&mut self.intro, |ply| &mut ply.comments)
    }
}

fn is_tag(kind: Kind) -> bool {
    matches!(kind, Kind::Tag(..) | Kind::BadTag)
}

fn one_line(comment: &str) -> Option<String> {
    let words: Vec<&str> = comment.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}

fn unescaped(value: &str) -> String {
    let pieces = value.split("\\\\").map(|piece| piece.replace("\\\"", "\""));
    pieces.collect::<Vec<String>>().join("\\")
}
