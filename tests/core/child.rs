use std::collections::BTreeSet;

use parlour::chess::engine::Level;
use parlour::room::{Command, Plan, Room, Stars, Table};
use parlour::rounds::lesson::{LessonPlay, LessonShown, Step, TileRole};
use parlour::rounds::{Ease, HouseRules, Play, Shown};
use parlour::save;
use parlour::text::Alphabet;
use parlour::translate::pig_latin::{Ending, Style};
use parlour::translate::{Game, coded};

use crate::host::{Host, library, whole_word};

fn lesson(host: &Host) -> LessonShown {
    match host.round().shown {
        Shown::Lesson(shown) => *shown,
        other => panic!("{other:?}"),
    }
}

/// Does as the lesson says, and counts the taps.
fn follow(host: &mut Host, name: &str) -> usize {
    for taps in 0.. {
        let shown = lesson(host);
        let mut plain = shown
            .tiles
            .iter()
            .filter(|tile| tile.role == TileRole::Plain);
        host.play(Play::Lesson(match shown.step {
            Step::Done => return taps,
            Step::TypeName => LessonPlay::Name(name.to_owned()),
            Step::Move(..) => LessonPlay::Letter(plain.next().unwrap().id),
            Step::AddEnding(ending, _) => LessonPlay::Ending(ending),
            Step::FindVowels => {
                let is_vowel = |letter: char| {
                    coded(&letter.to_string(), Game::Gibberish, Style::default()).is_some()
                };
                LessonPlay::Letter(plain.find(|tile| is_vowel(tile.letter)).unwrap().id)
            }
        }));
        assert!(!lesson(host).has_slipped);
    }
    unreachable!()
}

#[test]
fn each_lesson_is_short_and_its_tiles_spell_what_the_translator_gives() {
    let games = [Game::PigLatin, Game::Gibberish].into_iter();
    for (game, style) in games.flat_map(|game| Style::all().map(move |style| (game, style))) {
        for name in ["Quentin Blake", "Ytta", "Zoë", "Lynn", "Ng", "O'Neil"] {
            let mut host = Host::of(&Room::default(), Table::Lesson(game));
            host.deal(Plan::default());
            host.send(Command::Follow(HouseRules {
                style,
                miss_limit: 6,
            }))
            .unwrap();
            let mut taps = 0;
            while host.view().round().is_some() {
                taps += follow(&mut host, name) + 1;
                assert_eq!(
                    lesson(&host).word,
                    host.answer().to_lowercase(),
                    "{name} in {style:?}"
                );
                host.next();
            }
            assert!(taps < 30 && host.recap().missed.is_empty());
            assert_eq!(host.room.own_name(), name);
            assert_eq!(save::read(&save::write(&host.room)), Ok(host.room));
        }
    }
}

#[test]
fn a_wrong_tile_moves_nothing_and_a_name_must_be_in_latin_letters() {
    let mut host = Host::of(&Room::default(), Table::Lesson(Game::PigLatin));
    host.deal(Plan::default());
    for play in [LessonPlay::Letter(1), LessonPlay::Ending(Ending::Ay)] {
        host.play(Play::Lesson(play));
        assert_eq!(
            (&*lesson(&host).word, lesson(&host).has_slipped),
            ("pig", true)
        );
    }
    host.send(Command::GoTo(host.at(), host.at().count - 1))
        .unwrap();
    host.play(Play::Lesson(LessonPlay::Name("ليلى".to_owned())));
    assert_eq!(
        (
            lesson(&host).step,
            lesson(&host).has_slipped,
            host.room.name
        ),
        (Step::TypeName, true, None)
    );
}

#[test]
fn only_the_date_decides_todays_three_and_a_month_has_no_repeat() {
    let lists = Default::default();
    let three = |day: u32, seed: u32| {
        let session = Room::default().deal(
            Table::Today,
            Plan::of_source(format!("2027-01-{day:02}")),
            library(&lists, seed),
        );
        Vec::from_iter(session.rounds.iter().map(|round| round.question().answer()))
    };
    assert_eq!(three(5, 1), three(5, 2));
    let month = BTreeSet::from_iter(
        (1..=31)
            .map(|day| three(day, 0))
            .flat_map(|day| day.into_iter().take(2)),
    );
    assert_eq!((three(1, 0).len(), month.len()), (3, 62));
}

#[test]
fn two_children_keep_their_own_stars_days_and_sessions() {
    let mut host = Host::of(&Room::default(), Table::Today);
    let stars = |host: &Host| Stars::of(&host.room.history());
    host.send(Command::Name("Ada".to_owned())).unwrap();
    host.deal(Plan::of_source("2027-01-01"));
    host.play(whole_word(&host.answer()));
    assert_eq!(host.view().undo(), None);
    assert!(!host.session().to_share().contains(&host.answer()));
    host.send(Command::Beat(Level::ALL[0])).unwrap();
    let adas = Stars {
        counts: [1, 0, 0, 1],
        beaten: vec![Level::ALL[0]],
        days: vec![("2027-01-01".to_owned(), 1)],
    };
    assert_eq!(stars(&host), adas);
    host.send(Command::HandTo("Ben".to_owned())).unwrap();
    assert_eq!(stars(&host), Stars::default());
    assert!(
        host.room
            .plan_due(
                Table::Today,
                Alphabet::English,
                "",
                "2027-01-01",
                &host.lists
            )
            .is_some()
    );
    host.room = save::read(&save::write(&host.room)).unwrap();
    host.send(Command::HandTo(" ADA".to_owned())).unwrap();
    assert_eq!(
        (stars(&host), host.room.own_name(), host.round().is_solved),
        (adas, "Ada", true)
    );
}

#[test]
fn easy_hangman_has_short_words_with_the_picture_showing_at_no_cost() {
    let mut host = Host::of(&Room::default(), Table::HANGMAN);
    host.deal(Plan {
        eases: vec![Ease::EasyWords],
        ..Plan::default()
    });
    assert!(host.answers().len() > 30 && host.answers().iter().all(|word| word.len() <= 4));
    let shown = host.hangman();
    assert!(shown.hint.is_some() && !shown.category.is_empty() && !shown.can_give_hint);
    assert_eq!(host.round().worth, 10);
}
