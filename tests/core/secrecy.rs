//! Two rooms that differ only in a secret must send the very same bytes. So no spelling of the
//! secret can hide in a view, not even one letter at a time.

use fastrand::Rng;
use parlour::room::{Action, Table, Viewer};
use parlour::rounds::first_steps::{Exercise, FirstStep, FirstStepPlay};
use parlour::rounds::phrase::PhraseRound;
use parlour::rounds::puzzle::PuzzlePlay;
use parlour::rounds::{Attempt, Play, Way};
use parlour::translate::{Game, Mode};

use crate::host::*;
use crate::random_play::{WAYS, any_play, every_question, pick};

const PUBLIC: [Viewer; 5] = [
    Viewer::Audience,
    Viewer::Seat(0),
    Viewer::Seat(1),
    Viewer::Seat(2),
    Viewer::Seat(9),
];

fn sent(host: &Host, viewer: Viewer) -> String {
    serde_json::to_string(&host.room.view(Some(host.table), viewer)).unwrap()
}

fn assert_alike([first, second]: &[Host; 2], viewers: impl IntoIterator<Item = Viewer>) {
    for viewer in viewers {
        assert_eq!(sent(first, viewer), sent(second, viewer), "{viewer:?}");
    }
}

/// Makes one play in both rooms, as the host or as any seat.
fn play_in_both(hosts: &mut [Host; 2], rng: &mut Rng, play: Play) {
    let seat = rng.bool().then(|| rng.usize(..3));
    let [first, second] = hosts.each_mut().map(|host| match seat {
        Some(seat) => host.play_as(seat, play.clone()),
        None => host.send(host.view().act(Action::Play(play.clone())).unwrap()),
    });
    assert_eq!(first, second);
}

/// Questions that look alike and have different answers, with plays that cannot tell them apart.
fn twins() -> Vec<([Attempt; 2], Vec<Play>)> {
    let mut reordered = FirstStep::naming(0, 1);
    let Exercise::Naming(naming) = &mut reordered.exercise else {
        panic!()
    };
    naming.squares[2..].reverse();
    let names = [naming.squares[0].to_string(), "i9".to_owned()];
    // "stop" and "tops" have one code.
    let practice = |text| {
        PhraseRound::new(text, Game::PigLatin, Default::default(), Some(Mode::Decode)).into()
    };
    vec![
        (
            [
                hinted_word("cat nap", "a rest"),
                hinted_word("bad hay", "damp"),
            ],
            vec![letter('a'), letter('z'), letter('q'), whole_word("cow pie")],
        ),
        ([phrase("stop"), phrase("tops")], vec![typed("one two")]),
        ([practice("stop"), practice("tops")], vec![typed("one two")]),
        (
            [puzzle("d5c7 e8d7 c7a8"), puzzle("d5f6")],
            vec![
                tried("h2h3"),
                tried("h2h4"),
                Play::Puzzle(PuzzlePlay::TakeBack),
            ],
        ),
        (
            [puzzle("d5c7 e8d7 c7a8"), puzzle("d5c7 e8d7 c7b5")],
            vec![
                tried("d5c7"),
                tried("h2h3"),
                Play::Puzzle(PuzzlePlay::Reply),
            ],
        ),
        (
            [FirstStep::naming(0, 1).into(), reordered.into()],
            names
                .map(|name| Play::FirstStep(FirstStepPlay::Name(name)))
                .into(),
        ),
    ]
}

#[test]
fn no_public_view_holds_the_answer_before_the_reveal() {
    let mut rng = Rng::with_seed(1);
    for (questions, plays) in twins() {
        assert_ne!(questions[0], questions[1]);
        for way in WAYS.repeat(2) {
            let mut hosts = questions
                .clone()
                .map(|question| Host::playing(way, Table::Match, 3, [question]));
            assert_alike(&hosts, PUBLIC);
            for _ in 0..6 {
                let play = pick(&mut rng, &plays).clone();
                play_in_both(&mut hosts, &mut rng, play);
                assert_alike(&hosts, PUBLIC);
            }
            let [first, second] = hosts.map(|mut host| {
                host.act(Action::Reveal);
                sent(&host, Viewer::Audience)
            });
            assert_eq!(first != second, questions[0].has_answer());
        }
    }
}

#[test]
fn no_public_view_tells_whether_a_hidden_word_was_solved_before() {
    let hosts = ["cat", "dog"].map(|secret| {
        let mut host = Host::new(Table::Hangman, 0, [word("cat")]);
        host.play(whole_word("cat"));
        let next = Host::new(Table::Hangman, 0, [word(secret)]);
        host.room.begin(next.session().clone(), 0);
        host
    });
    assert_alike(&hosts, PUBLIC);
}

#[test]
fn no_public_view_holds_a_later_question() {
    let (mut rng, questions) = (Rng::with_seed(2), every_question());
    for (index, question) in questions.iter().enumerate() {
        for way in WAYS {
            let later = |offset: usize| questions[(index + offset) % questions.len()].clone();
            let mut hosts = [1, 3].map(|offset| {
                Host::playing(way, Table::Match, 3, [question.clone(), later(offset)])
            });
            assert_ne!(sent(&hosts[0], Viewer::Host), sent(&hosts[1], Viewer::Host));
            for _ in 0..6 {
                assert_alike(&hosts, PUBLIC);
                let play = any_play(&mut rng, question);
                play_in_both(&mut hosts, &mut rng, play);
            }
        }
    }
}

#[test]
fn no_view_holds_another_seats_attempt() {
    let mut rng = Rng::with_seed(3);
    // A puzzle that has no solution yet cannot be tried.
    for question in every_question()
        .into_iter()
        .filter(|question| *question != puzzle(""))
    {
        let idle = Host::playing(Some(Way::AllAtOnce), Table::Match, 3, [question.clone()]);
        let (mut hosts, mut has_differed) = ([idle.clone(), idle], false);
        for _ in 0..16 {
            _ = hosts[0].play_as(1, any_play(&mut rng, &question));
            assert_alike(
                &hosts,
                PUBLIC
                    .into_iter()
                    .filter(|viewer| *viewer != Viewer::Seat(1)),
            );
            has_differed |= sent(&hosts[0], Viewer::Seat(1)) != sent(&hosts[1], Viewer::Seat(1));
        }
        assert!(has_differed, "{question:?}");
    }
}
