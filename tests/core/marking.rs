use std::collections::BTreeSet;

use parlour::rounds::phrase::{PhraseRound, Typed, vocabulary};
use parlour::rounds::{Progress, RoundKind};
use parlour::translate::lesson::diagnosis::Mistake::{self, *};
use parlour::translate::lesson::diagnosis::{Verdict, judge};
use parlour::translate::pig_latin::{Ending, Rule, Style, encode_in, split};
use parlour::translate::{Game, Mode, coded, gibberish};
use proptest::prelude::*;

use crate::{seeded, soup};

const GAMES: [Game; 2] = [Game::PigLatin, Game::Gibberish];
const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

#[test]
fn a_wrong_code_is_told_what_went_wrong() {
    for (word, typed, mistake) in [
        ("star", "tarsay", MoveAll("st".into())),
        ("star", "staray", MoveAll("st".into())),
        ("star", "rstaay", MoveOnly("st".into())),
        ("star", "artsay", KeepTheirOrder("st".into())),
        ("star", "starstay", LeftInFront("st".into())),
        ("star", "arst", AddEnding(Ending::Ay)),
        ("star", "arstway", EndingIsForVowels(Ending::Way)),
        ("star", "arsay", Spelling),
        ("apple", "ppleaay", NothingMoves),
        ("apple", "apple", AddEnding(Ending::Ay)),
        ("xray", "ayxray", SoundsLikeAVowel("xr".into())),
        ("square", "uaresqay", KeepQuTogether("squ".into())),
        ("rhythm", "rhythmay", YIsAVowel("rh".into())),
        ("yellow", "yelloway", YIsAConsonant),
        ("ice cream", "iceay reamcay", MoveAll("cr".into())),
        ("squirrel", "quirrelsay", QuMovesToo("squ".into())),
        ("ball", "allbway", EndingIsForVowels(Ending::Way)),
        ("ball", "allbbay", Spelling),
        ("ice-cream", "iceay-reamcay", MoveAll("cr".into())),
        ("ice-cream", "ice-ay-ream-cay", MoveAll("cr".into())),
        (
            "ice-cream cone",
            "iceay-eamcray onec",
            AddEnding(Ending::Ay),
        ),
        ("an egg", "anway eggyay", KeepToOneEnding(Ending::Ay)),
        ("ice cream", "iceay", WordCount(2)),
    ] {
        assert_eq!(
            judge(Game::PigLatin, Mode::Encode, Style::default(), word, typed),
            Verdict::Wrong(mistake),
            "{typed}"
        );
    }
}

#[test]
fn decoding_and_gibberish_are_diagnosed_too() {
    for (game, mode, word, typed, mistake) in [
        (
            Game::PigLatin,
            Mode::Decode,
            "star",
            "staray",
            TakeOffEnding(Ending::Ay),
        ),
        (
            Game::PigLatin,
            Mode::Decode,
            "star",
            "tsar",
            KeepTheirOrder("st".into()),
        ),
        (
            Game::PigLatin,
            Mode::Decode,
            "apple",
            "eappl",
            NothingMovesBack,
        ),
        (
            Game::Gibberish,
            Mode::Encode,
            "robot",
            "ridobot",
            MissedVowel('o'),
        ),
        (
            Game::Gibberish,
            Mode::Encode,
            "cat",
            "caidt",
            IdGoesBefore('a'),
        ),
        (
            Game::Gibberish,
            Mode::Encode,
            "happy",
            "hidappidy",
            NotAVowel('y'),
        ),
        (
            Game::Gibberish,
            Mode::Decode,
            "robot",
            "robidot",
            TakeOutEveryId,
        ),
    ] {
        assert_eq!(
            judge(game, mode, Style::default(), word, typed),
            Verdict::Wrong(mistake),
            "{typed}"
        );
    }
}

#[test]
fn another_style_or_reading_is_named_and_is_no_mistake() {
    let verdict = |mode, word, typed| judge(Game::PigLatin, mode, Style::default(), word, typed);
    assert_eq!(
        verdict(Mode::Encode, "Don't go!", " ON’TDAY  ogay."),
        Verdict::Right
    );
    assert_eq!(
        verdict(Mode::Encode, "apple", "appleyay"),
        Verdict::OtherStyle(Style {
            ending: Ending::Yay,
            hyphen: false
        })
    );
    assert_eq!(
        verdict(Mode::Encode, "pig", "ig-pay"),
        Verdict::OtherStyle(Style {
            ending: Ending::Ay,
            hyphen: true
        })
    );
    assert_eq!(verdict(Mode::Decode, "stop", "Tops"), Verdict::OtherReading);
}

fn decoding(ending: Ending, word: &str, typed: &str) -> Verdict {
    let hyphen = false;
    judge(
        Game::PigLatin,
        Mode::Decode,
        Style { ending, hyphen },
        word,
        typed,
    )
}

#[test]
fn another_reading_is_right_only_if_it_is_a_real_word() {
    for (ending, one, other) in [
        (Ending::Way, "it", "wit"),
        (Ending::Way, "itch", "witch"),
        (Ending::Way, "eight", "weight"),
        (Ending::Way, "all's", "wall's"),
        (Ending::Yay, "ears", "years"),
        (Ending::Hay, "edge", "hedge"),
        (Ending::Ay, "plum", "lump"),
        (Ending::Ay, "sword", "words"),
        (Ending::Ay, "Don't stop, now!", "don't tops own"),
        (Ending::Ay, "non-stop", "non-tops"),
    ] {
        assert_eq!(
            decoding(ending, one, other),
            Verdict::OtherReading,
            "{other}"
        );
        assert_eq!(decoding(ending, other, one), Verdict::OtherReading, "{one}");
    }
    assert_eq!(decoding(Ending::Hay, "Howe", "owe"), Verdict::OtherReading);
    for (ending, word, typed, mistake) in [
        (Ending::Ay, "frog", "rogf", LeftToMoveBack("f".into())),
        (Ending::Ay, "chair", "hairc", LeftToMoveBack("c".into())),
        (Ending::Ay, "she", "hes", LeftToMoveBack("s".into())),
        (Ending::Ay, "blorf", "lorfb", LeftToMoveBack("b".into())),
        (
            Ending::Ay,
            "stop frog",
            "tops rogf",
            LeftToMoveBack("f".into()),
        ),
        (Ending::Ay, "hits", "shit", MoveBackOnly("h".into())),
        (Ending::Way, "water", "ater", TakeOffOnlyAy('w')),
        (Ending::Way, "we", "e", TakeOffOnlyAy('w')),
        (Ending::Way, "egg", "wegg", TakeOffEnding(Ending::Way)),
        // A real word, but in this style its code is another.
        (Ending::Ay, "wit", "it", TakeOffOnlyAy('w')),
    ] {
        assert_eq!(
            decoding(ending, word, typed),
            Verdict::Wrong(mistake),
            "{typed}"
        );
    }
}

#[test]
fn a_non_word_leaves_the_round_open_and_counts_as_missed() {
    for practice in [Some(Mode::Decode), None] {
        let mut round = PhraseRound::new("frog", Game::PigLatin, Style::default(), practice);
        let progress = ["rogf", "frog"].map(|typed| {
            round.play(&Typed(typed.into())).unwrap();
            round.progress()
        });
        assert_eq!(progress, [Progress::Open, Progress::RightAtLast]);
    }
}

/// What a child types, and what it shows.
type Slips = Vec<(String, Mistake)>;

fn turned(word: &str, at: usize) -> String {
    [&word[at..], &word[..at]].concat()
}

fn slips_in_encoding(word: &str, style: Style) -> Slips {
    let (count, rule) = split(word);
    let (start, rest) = word.split_at(count);
    let joint = if style.hyphen { "-" } else { "" };
    let moving = |at: usize| format!("{}{joint}{}ay", &word[at..], &word[..at]);
    if rule == Rule::Vowel {
        return vec![
            (word.into(), AddEnding(style.ending)),
            (format!("{word}{joint}ey"), AddEnding(style.ending)),
            (moving(1), NothingMoves),
            (moving(word.len() - 1), NothingMoves),
        ];
    }
    let moved = || start.to_owned();
    let reversed = String::from_iter(start.chars().rev());
    let mut slips = vec![
        (turned(word, count), AddEnding(Ending::Ay)),
        (format!("{rest}{joint}{start}a"), AddEnding(Ending::Ay)),
        (format!("{word}{joint}{start}ay"), LeftInFront(moved())),
        (format!("{rest}{joint}ay"), LostOnTheWay(moved())),
        (format!("{rest}{joint}ay{start}"), EndingGoesLast(moved())),
        (
            format!("{rest}{joint}{reversed}ay"),
            KeepTheirOrder(moved()),
        ),
        (format!("{rest}z{joint}{start}ay"), Spelling),
    ];
    for ending in [Ending::Way, Ending::Yay, Ending::Hay] {
        let typed = format!("{rest}{joint}{start}{}", ending.name());
        slips.push((typed, EndingIsForVowels(ending)));
    }
    let too_few = |at: usize| match rule {
        Rule::Qu if at + 1 == count => KeepQuTogether(moved()),
        Rule::Qu => QuMovesToo(moved()),
        Rule::Y if at == 0 && !word.contains(VOWELS) => YIsAVowel(moved()),
        _ if start == "y" => YIsAConsonant,
        _ => MoveAll(moved()),
    };
    let too_many = || match rule {
        Rule::Qu => StopAfterQu(moved()),
        Rule::Y => YIsAVowel(moved()),
        _ => MoveOnly(moved()),
    };
    slips.extend((0..count).map(|at| (moving(at), too_few(at))));
    slips.extend((count + 1..word.len()).map(|at| (moving(at), too_many())));
    slips
}

fn slips_in_decoding(word: &str, style: Style) -> Slips {
    let (count, rule) = split(word);
    let (start, rest) = word.split_at(count);
    let code = encode_in(style, word);
    if rule == Rule::Vowel {
        let letter = &style.ending.name()[..1];
        return vec![
            (code, TakeOffEnding(style.ending)),
            (format!("{word}{letter}"), TakeOffEnding(style.ending)),
            (format!("{letter}{word}"), TakeOffEnding(style.ending)),
            (turned(word, word.len() - 1), NothingMovesBack),
        ];
    }
    let moved = || start.to_owned();
    let reversed = String::from_iter(start.chars().rev());
    let mut slips = vec![
        (code, TakeOffEnding(Ending::Ay)),
        (format!("{word}ay"), TakeOffEnding(Ending::Ay)),
        (turned(word, count), MoveBack(moved())),
        (format!("{reversed}{rest}"), KeepTheirOrder(moved())),
        (format!("{word}z"), Spelling),
    ];
    let (kept, last) = start.split_at(count - 1);
    slips.push(match last.parse() {
        Ok(letter @ ('w' | 'y' | 'h')) => (format!("{rest}{kept}"), TakeOffOnlyAy(letter)),
        _ => (rest.into(), MoveBack(moved())),
    });
    slips.extend((1..count).map(|at| (turned(word, at), LeftToMoveBack(word[..at].into()))));
    slips.extend((count + 1..word.len()).map(|at| (turned(word, at), MoveBackOnly(moved()))));
    slips
}

/// Each slip made at one letter, in a word that is otherwise right.
fn slips_in_gibberish(word: &str, mode: Mode) -> Slips {
    let at_letter = |(at, letter): (usize, char)| -> Slips {
        let (before, after) = (&word[..at], &word[at + 1..]);
        let coding =
            |own: String| [gibberish::encode(before), own, gibberish::encode(after)].concat();
        match (mode, VOWELS.contains(&letter)) {
            (Mode::Encode, true) => vec![
                (coding(letter.into()), MissedVowel(letter)),
                (coding(format!("{letter}id")), IdGoesBefore(letter)),
                (coding("id".into()), KeepTheVowel(letter)),
            ],
            (Mode::Encode, false) => vec![(coding(format!("id{letter}")), NotAVowel(letter))],
            (Mode::Decode, true) => vec![(format!("{before}id{letter}{after}"), TakeOutEveryId)],
            (Mode::Decode, false) => vec![(format!("{before}{after}"), Spelling)],
        }
    };
    word.char_indices().flat_map(at_letter).collect()
}

/// The slips that happen to be English words with the very code that was asked.
const LUCKY: &str = "at harm heat hips hotter howl kin low mar miles nope quids tan tars tea want \
    warm wink yowl yup";

#[test]
fn each_usual_slip_in_each_built_in_word_gets_its_own_explanation() {
    let mut faults = BTreeSet::new();
    for game in GAMES {
        let sets = (0..300).flat_map(|seed| vocabulary::built_in(game, |_| 0, seed));
        let words = BTreeSet::from_iter(sets);
        assert!(words.len() >= 50);
        for (word, style) in words
            .iter()
            .flat_map(|word| Style::all().map(move |style| (word, style)))
        {
            for mode in [Mode::Encode, Mode::Decode] {
                let slips = match (game, mode) {
                    (Game::PigLatin, Mode::Encode) => slips_in_encoding(word, style),
                    (Game::PigLatin, Mode::Decode) => slips_in_decoding(word, style),
                    (Game::Gibberish, _) => slips_in_gibberish(word, mode),
                };
                let answer = match mode {
                    Mode::Encode => coded(word, game, style).unwrap(),
                    Mode::Decode => word.to_string(),
                };
                // One letter reversed is no slip at all.
                for (typed, _) in slips.iter().filter(|(typed, _)| *typed != answer) {
                    let verdict = judge(game, mode, style, word, typed);
                    let is_explained = match &verdict {
                        // Two slips may come to the same letters.
                        Verdict::Wrong(mistake) => {
                            slips.contains(&(typed.clone(), mistake.clone()))
                        }
                        Verdict::OtherReading => LUCKY.split(' ').any(|lucky| lucky == typed),
                        Verdict::Right | Verdict::OtherStyle(_) => false,
                    };
                    if !is_explained {
                        faults.insert(format!("{typed} for {word}, {mode:?}: {verdict:?}"));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

const PIECES: &[&str] = &[
    "a", "st", "qu", "y", "id", "ay", "é", "İ", "ß", " ", "-", "'", "3", "س", "xr", ".com",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_true_answer_is_never_wrong_and_no_answer_panics(word in soup(PIECES, 6), typed in soup(PIECES, 8)) {
        for game in GAMES {
            for mode in [Mode::Encode, Mode::Decode] {
                let near_misses = word.char_indices().map(|(at, _)| [&word[at..], &word[..at]].concat());
                for answer in near_misses.flat_map(|turned| [format!("{turned}ay"), turned]).chain([typed.clone()]) {
                    judge(game, mode, Style::default(), &word, &answer);
                }
            }
            if let Some(code) = coded(&word, game, Style::default()) {
                prop_assert_eq!(judge(game, Mode::Encode, Style::default(), &word, &code), Verdict::Right);
                prop_assert_eq!(judge(game, Mode::Decode, Style::default(), &word, &word), Verdict::Right);
            }
        }
    }
}
