use parlour::lists::grid_of_text;
use parlour::lists::worksheet::{SheetKind, Worksheet};
use parlour::translate::lesson::Topic;
use parlour::translate::lesson::diagnosis::{Mistake::*, Verdict, judge};
use parlour::translate::lesson::slides::{SlideStep, slides};
use parlour::translate::pig_latin::{Ending, Style};
use parlour::translate::{Game, Mode, coded};
use proptest::prelude::*;

use crate::{seeded, soup};

const GAMES: [Game; 2] = [Game::PigLatin, Game::Gibberish];

#[test]
fn a_wrong_code_is_told_what_went_wrong() {
    for (word, typed, mistake) in [
        ("star", "tarsay", MoveAll("st".into())),
        ("star", "staray", MoveAll("st".into())),
        ("star", "rstaay", MoveOnly("st".into())),
        ("star", "artsay", KeepTheirOrder("st".into())),
        ("star", "starstay", LeftInFront("st".into())),
        ("star", "arst", AddEnding(Ending::Ay)),
        ("star", "arstway", AddEnding(Ending::Ay)),
        ("star", "arsay", Spelling),
        ("apple", "ppleaay", NothingMoves),
        ("apple", "apple", AddEnding(Ending::Ay)),
        ("xray", "ayxray", SoundsLikeAVowel("xr".into())),
        ("square", "uaresqay", KeepQuTogether("squ".into())),
        ("rhythm", "rhythmay", YIsAVowel("rh".into())),
        ("yellow", "yelloway", MoveAll("y".into())),
        ("ice cream", "iceay reamcay", MoveAll("cr".into())),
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
            MoveBack("st".into()),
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

#[test]
fn each_example_shows_its_rule_and_ends_as_its_code() {
    for (game, style) in GAMES
        .into_iter()
        .flat_map(|game| Style::all().map(move |style| (game, style)))
    {
        let ends = Vec::from_iter(
            slides(game)
                .into_iter()
                .filter(|it| it.step == SlideStep::Add),
        );
        assert_eq!(ends.len(), 2 * Topic::of_game(game).count());
        for slide in ends {
            assert_eq!(Topic::of(game, slide.word), slide.topic);
            assert_eq!(
                Some(slide.tiles(style).iter().map(|it| it.letter).collect()),
                coded(slide.word, game, style)
            );
        }
    }
}

#[test]
fn a_worksheet_asks_what_it_can_and_counts_the_rest() {
    let list = grid_of_text(
        "word,hint\nice-cream cone,cold\nأسد,يزأر",
        Default::default(),
    )
    .unwrap()
    .to_list();
    let sheet = |kind| {
        Worksheet::new(
            &list,
            "",
            kind,
            Style {
                ending: Ending::Way,
                hyphen: false,
            },
            1,
        )
    };
    let decoding = sheet(SheetKind::Decode(Game::PigLatin));
    assert_eq!(
        (&*decoding.questions[0].given, decoding.left_out),
        ("iceway-eamcray onecay", 1)
    );
    let blanks = sheet(SheetKind::Blanks).questions;
    assert_eq!(
        (&*blanks[0].given, &*blanks[0].hint),
        ("___-_____ ____", "cold")
    );
    assert!(blanks[1].is_right_to_left);
}

const PIECES: &[&str] = &[
    "a", "st", "qu", "y", "id", "ay", "é", "İ", "ß", " ", "-", "'", "3", "س", "xr", ".com",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_true_answer_is_never_wrong_and_no_answer_panics(word in soup(PIECES, 6), typed in soup(PIECES, 8)) {
        for game in GAMES {
            let _ = [Mode::Encode, Mode::Decode].map(|mode| judge(game, mode, Style::default(), &word, &typed));
            if let Some(code) = coded(&word, game, Style::default()) {
                prop_assert_eq!(judge(game, Mode::Encode, Style::default(), &word, &code), Verdict::Right);
                prop_assert_eq!(judge(game, Mode::Decode, Style::default(), &word, &word), Verdict::Right);
            }
        }
    }
}
