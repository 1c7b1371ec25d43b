use parlour::lists::grid_of_text;
use parlour::lists::worksheet::{SheetKind, Worksheet};
use parlour::save;
use parlour::translate::challenge::coded;
use parlour::translate::lesson::diagnosis::{Mistake::*, Verdict, judge};
use parlour::translate::lesson::slides::{SlideStep, slides};
use parlour::translate::lesson::{Lesson, Tally, Topic};
use parlour::translate::pig_latin::{Ending, Style};
use parlour::translate::{Game, Mode};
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
        ("star", "arst", AddEnding("ay")),
        ("star", "arstway", AddEnding("ay")),
        ("star", "arsay", Spelling),
        ("apple", "ppleaay", NothingMoves),
        ("apple", "apple", AddEnding("ay")),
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
            TakeOffEnding("ay"),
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
fn a_set_rises_ends_keeps_its_progress_and_gives_back_the_missed_words() {
    let (mut lesson, style) = (Lesson::default(), Style::default());
    lesson.start_drill(Game::PigLatin, Mode::Encode, None, 5);
    let topics = |lesson: &Lesson| {
        Vec::from_iter(
            lesson
                .drill
                .words
                .iter()
                .map(|it| Topic::of(Game::PigLatin, it).index()),
        )
    };
    assert_eq!(topics(&lesson), [0, 0, 1, 1, 1, 1, 2, 2, 3, 3]);
    let missed = lesson.drill.words[6..8].to_vec();
    while let Some((_, answer)) = lesson.drill.card(style) {
        let tries = match lesson.drill.index {
            6 => vec![Some("no"), Some("nor"), Some(&*answer)],
            7 => vec![None],
            _ => vec![Some(" "), Some(&*answer), Some(&*answer)],
        };
        tries.into_iter().for_each(|it| lesson.answer(it, style));
        assert_eq!(save::read(&save::write(&lesson)), Ok(lesson.clone()));
        lesson.drill.advance();
    }
    assert_eq!(
        lesson.progress[1..3],
        [Tally { right: 4, asked: 4 }, Tally { right: 0, asked: 2 }]
    );
    lesson.retry_missed();
    assert_eq!(lesson.drill.words, missed);
    lesson.start_drill(Game::PigLatin, Mode::Encode, None, 6);
    assert_eq!(topics(&lesson).iter().filter(|it| **it == 2).count(), 4);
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
