//! Words, phrases and practice sets as sessions. Chess has chess_practice.rs.

use std::collections::BTreeSet;

use parlour::room::{Action, Command, Plan, Table, Tally};
use parlour::rounds::hangman::{Finish, HangmanPlay};
use parlour::rounds::{HouseRules, Play, Refused};
use parlour::translate::lesson::Topic;
use parlour::translate::{Game, Mode, coded};

use crate::host::*;

#[test]
fn five_rounds_of_five_words_play_each_once_and_then_the_missed_ones() {
    for seed in 0..10 {
        let mut host = Host {
            seed,
            ..Host::new(Table::HANGMAN, 0, [])
        };
        host.lists = own_list(
            "word,category\ncat,pets\ndog,pets\nhen,pets\nrat,pets\nowl,pets\nrice,food\nCat,food\n123,pets",
        );
        host.deal(Plan {
            category: "pets".into(),
            ..Plan::of_source("own")
        });
        let mut words = host.answers();
        for number in 1..=5 {
            assert_eq!(
                host.send(Command::PlayMissed(host.at())),
                Err(Refused::NotNow)
            );
            match number {
                ..=2 => host.act(Action::Reveal),
                _ => host.play(whole_word(&host.answer())),
            };
            host.next();
        }
        assert_eq!(host.recap().solved, words[2..]);
        host.send(Command::PlayMissed(host.at())).unwrap();
        assert_eq!(
            (host.answers(), host.place()),
            (words[..2].to_vec(), (1, 2))
        );
        words.sort();
        assert_eq!(words, ["cat", "dog", "hen", "owl", "rat"]);
    }
}

#[test]
fn a_word_that_the_host_uncovered_is_not_won_and_pays_nothing() {
    let uncover = Action::Play(Play::Hangman(HangmanPlay::Uncover(0)));
    for last in [uncover, Action::Reveal] {
        let mut host = Host::new(Table::Match, 2, [word("cat")]);
        host.guess("ca");
        assert_eq!(host.act(last), []);
        assert_eq!(
            (host.hangman().finish, host.round().is_solved),
            (Some(Finish::Uncovered), false)
        );
        assert_eq!(host.points(), [0, 0]);
    }
}

#[test]
fn a_lower_miss_limit_waits_for_the_next_word() {
    let mut host = Host::new(Table::HANGMAN, 0, [word("cat"), word("dog")]);
    host.guess("bdefg");
    let rules = HouseRules {
        miss_limit: 4,
        ..HouseRules::default()
    };
    host.send(Command::Follow(rules)).unwrap();
    assert_eq!(
        (host.hangman().miss_limit, host.hangman().misses_left()),
        (9, 4)
    );
    host.next();
    assert_eq!(host.hangman().miss_limit, 4);
}

#[test]
fn a_challenge_reveals_moves_on_and_ends_with_what_was_missed() {
    let mut host = Host::new(CHALLENGE, 0, [phrase("big pig"), phrase("red hen")]);
    let mut seen = Vec::new();
    while host.view().round().is_some() {
        let shown = host.phrase();
        seen.push(shown.answer.map_or(shown.given, |(answer, _)| answer));
        host.press();
    }
    assert_eq!(seen, ["igbay igpay", "big pig", "edray enhay", "red hen"]);
    host.undo();
    host.act(Action::Mark(None, false));
    host.press();
    assert_eq!(
        [host.recap().solved, host.recap().missed],
        [["big pig"], ["red hen"]]
    );
}

#[test]
fn phrases_are_a_lists_or_forty_built_in_and_never_their_own_answer() {
    let mut host = Host::new(Table::Challenge(Game::Gibberish), 0, []);
    host.lists = own_list("one\nWhy try?\nأسد");
    host.deal(Plan::of_source("own"));
    assert_eq!(host.answers(), ["one"]);
    let [first, second] = [(); 2].map(|()| {
        host.deal(Plan::default());
        host.answers()
    });
    assert!(BTreeSet::from_iter(&first).len() >= 40);
    assert_ne!(first, second);
}

#[test]
fn a_practice_set_rises_keeps_its_progress_and_gives_back_the_missed_words() {
    let mut host = Host {
        seed: 4,
        ..Host::new(Table::Practice(Game::PigLatin, Mode::Encode), 0, [])
    };
    host.deal(Plan::default());
    let topics = |host: &Host| {
        Vec::from_iter(
            host.answers()
                .iter()
                .map(|word| Topic::of(Game::PigLatin, word).index()),
        )
    };
    assert_eq!(topics(&host), [0, 0, 1, 1, 1, 1, 2, 2, 3, 3]);
    let words = host.answers();
    for (index, word) in words.iter().enumerate() {
        if index == 6 {
            host.play(typed("no"));
        }
        match index {
            7 => host.act(Action::Reveal),
            _ => host.play(typed(
                &coded(word, Game::PigLatin, Default::default()).unwrap(),
            )),
        };
        host.next();
    }
    assert_eq!(
        ["rule 2", "rule 3"].map(|key| host.room.history().of(key)),
        [Tally { right: 4, asked: 4 }, Tally { right: 0, asked: 2 }]
    );
    host.send(Command::PlayMissed(host.at())).unwrap();
    assert_eq!(host.answers(), words[6..8]);
    host.deal(Plan::default());
    assert_eq!(topics(&host).iter().filter(|topic| **topic == 2).count(), 4);
}
