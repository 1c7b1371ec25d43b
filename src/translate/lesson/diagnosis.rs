//! Whether an answer is right and, if not, what the child did instead. Capitals, spacing and
//! punctuation are never a mistake.

use serde::{Deserialize, Serialize};

use crate::text::unicode::{composed, is_mark, tidy};
use crate::translate::pig_latin::{Ending, Rule, Style, encode_in, split};
use crate::translate::{Game, Mode, gibberish};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Right,
    /// It is right as another family has it.
    OtherStyle(Style),
    /// It is not the word that was meant, but it has the same code.
    OtherReading,
    Wrong(Mistake),
}

/// The letters in a mistake are those that should move, or the one that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    WordCount(usize),
    /// A letter is missing, added or changed.
    Spelling,
    NothingMoves,
    /// As in "xray".
    SoundsLikeAVowel(String),
    MoveAll(String),
    MoveOnly(String),
    KeepQuTogether(String),
    YIsAVowel(String),
    LeftInFront(String),
    KeepTheirOrder(String),
    /// With the ending that is wanted.
    AddEnding(Ending),
    TakeOffEnding(Ending),
    MoveBack(String),
    NothingMovesBack,
    MissedVowel(char),
    IdGoesBefore(char),
    NotAVowel(char),
    TakeOutEveryId,
}

pub fn judge(game: Game, mode: Mode, style: Style, plain: &str, typed: &str) -> Verdict {
    let (written, plain, typed) = (plain, bare(plain), bare(typed));
    let coded = |style: Style, text: &str| match game {
        Game::PigLatin => encode_in(style, text),
        Game::Gibberish => gibberish::encode(text),
    };
    // Hyphens count only for naming the style.
    let is_typed = |text: &str| letters(text) == letters(&typed);
    match mode {
        Mode::Encode => {
            let hyphen = typed.matches('-').count() > plain.matches('-').count();
            let mut styles = [style.ending]
                .into_iter()
                .chain(Ending::ALL)
                .map(|ending| Style { ending, hyphen });
            match styles.find(|it| is_typed(&bare(&coded(*it, written)))) {
                Some(found) if found == style || game == Game::Gibberish => return Verdict::Right,
                Some(found) => return Verdict::OtherStyle(found),
                None => {}
            }
        }
        Mode::Decode if is_typed(&plain) => return Verdict::Right,
        Mode::Decode if coded(style, &typed) == coded(style, &plain) => {
            return Verdict::OtherReading;
        }
        Mode::Decode => {}
    }
    let [wanted, given] = [&plain, &typed].map(|it| Vec::from_iter(it.split(' ').map(letters)));
    if wanted.len() != given.len() {
        return Verdict::Wrong(Mistake::WordCount(wanted.len()));
    }
    let mistake = |(word, typed): (&String, &String)| match (game, mode) {
        (Game::PigLatin, Mode::Encode) => in_encoding(word, typed, style),
        (Game::PigLatin, Mode::Decode) => (word != typed).then(|| in_decoding(word, typed, style)),
        (Game::Gibberish, Mode::Encode) => in_gibberish(word, typed),
        (Game::Gibberish, Mode::Decode) if word == typed => None,
        (Game::Gibberish, Mode::Decode)
            if typed.matches("id").count() > word.matches("id").count() =>
        {
            Some(Mistake::TakeOutEveryId)
        }
        (Game::Gibberish, Mode::Decode) => Some(Mistake::Spelling),
    };
    Verdict::Wrong(
        wanted
            .iter()
            .zip(&given)
            .find_map(mistake)
            .unwrap_or(Mistake::Spelling),
    )
}

/// In small letters, with single spaces, and no punctuation but hyphens and apostrophes.
fn bare(text: &str) -> String {
    let text = composed(&tidy(text))
        .to_lowercase()
        .replace('’', "'")
        .replace(['‐', '‑', '–'], "-");
    let words =
        text.split(|c: char| !c.is_alphanumeric() && !is_mark(c) && !matches!(c, '-' | '\''));
    Vec::from_iter(words.filter(|it| it.contains(char::is_alphanumeric))).join(" ")
}

fn letters(text: &str) -> String {
    text.replace([' ', '-', '\''], "")
}

fn rotated(word: &str, at: usize) -> String {
    [&word[at..], &word[..at]].concat()
}

fn in_encoding(word: &str, typed: &str, style: Style) -> Option<Mistake> {
    if Ending::ALL.iter().any(|&ending| {
        encode_in(
            Style {
                ending,
                hyphen: false,
            },
            word,
        ) == typed
    }) {
        return None;
    }
    let (count, rule) = split(word);
    let moved = word[..count].to_owned();
    let ending = if rule == Rule::Vowel {
        style.ending
    } else {
        Ending::Ay
    };
    // What follows the letters may be any ending, or none.
    let starts_so = |letters: &str| {
        typed
            .strip_prefix(letters)
            .is_some_and(|rest| rest.chars().count() <= 3)
    };
    let is_ended = |letters: &str| {
        typed
            .strip_prefix(letters)
            .is_some_and(|rest| rest.is_empty() || Ending::from_name(rest).is_some())
    };
    let mut places = word.char_indices().map(|(at, _)| at);
    let reversed = word[count..].to_owned() + &String::from_iter(moved.chars().rev());
    let is_copied = count > 0
        && word.char_indices().any(|(at, _)| {
            (1..=count).contains(&at) && typed == format!("{word}{}ay", &word[..at])
        });
    Some(
        match (
            places.find(|&at| at != count && is_ended(&rotated(word, at))),
            rule,
        ) {
            _ if is_copied => Mistake::LeftInFront(moved),
            (None, _) if starts_so(&rotated(word, count)) => Mistake::AddEnding(ending),
            (None, _) if is_ended(&reversed) => Mistake::KeepTheirOrder(moved),
            (None, _) => Mistake::Spelling,
            (Some(_), Rule::Vowel) if word.starts_with(['x', 'y']) => {
                Mistake::SoundsLikeAVowel(word.chars().take(2).collect())
            }
            (Some(_), Rule::Vowel) => Mistake::NothingMoves,
            (Some(at), Rule::Qu) if at + 1 == count => Mistake::KeepQuTogether(moved),
            (Some(_), Rule::Y) => Mistake::YIsAVowel(moved),
            (Some(at), _) if at < count => Mistake::MoveAll(moved),
            (Some(_), _) => Mistake::MoveOnly(moved),
        },
    )
}

fn in_decoding(word: &str, typed: &str, style: Style) -> Mistake {
    let (count, rule) = split(word);
    let ending = if rule == Rule::Vowel {
        style.ending
    } else {
        Ending::Ay
    };
    let sorted = |text: &str| {
        let mut letters = Vec::from_iter(text.chars());
        letters.sort_unstable();
        letters
    };
    let has_letters = |extra: &str| sorted(typed) == sorted(&format!("{word}{extra}"));
    match rule {
        _ if has_letters(ending.name()) || has_letters(&ending.name()[..1]) => {
            Mistake::TakeOffEnding(ending)
        }
        _ if !has_letters("") => Mistake::Spelling,
        Rule::Vowel => Mistake::NothingMovesBack,
        _ => Mistake::MoveBack(word[..count].to_owned()),
    }
}

/// Walks both words, and names the first place where an "id" is missing or astray.
fn in_gibberish(word: &str, mut typed: &str) -> Option<Mistake> {
    for (at, letter) in word.char_indices() {
        let own = &word[at..at + letter.len_utf8()];
        let coded = gibberish::encode(own);
        let is_after_id = |rest: &str| {
            rest.strip_prefix("id")
                .is_some_and(|it| it.starts_with(letter))
        };
        typed = match (typed.strip_prefix(&coded), typed.strip_prefix(own)) {
            (Some(rest), _) => rest,
            (None, Some(rest))
                if rest.starts_with("id")
                    && !word[at + own.len()..].starts_with(['a', 'e', 'i', 'o', 'u']) =>
            {
                return Some(Mistake::IdGoesBefore(letter));
            }
            (None, Some(_)) => return Some(Mistake::MissedVowel(letter)),
            (None, None) if is_after_id(typed) => return Some(Mistake::NotAVowel(letter)),
            (None, None) => return Some(Mistake::Spelling),
        };
    }
    (!typed.is_empty()).then_some(Mistake::Spelling)
}
