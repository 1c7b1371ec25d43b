//! Stump the room: prompts, authors, and guessing who they are.

use std::collections::BTreeSet;

use parlour::devices::DeviceView;
use parlour::matches::{AUTHOR_POINTS, Beat, Command, Control, Refusal, Request};
use parlour::packs::{Age, prompt};
use parlour::rounds::Subject;
use parlour::session::Action;
use parlour::text::Alphabet;

use super::hall::Hall;
use super::rounds::stumping;
use crate::host::*;

fn suspect(hall: &mut Hall, phone: usize, other: usize) -> Option<Refusal> {
    hall.ask(phone, Request::GuessAuthor(hall.host.at(), hall.id(other)))
}

#[test]
fn each_age_and_language_has_enough_prompts_and_none_twice() {
    let all =
        |age, language| BTreeSet::from_iter((0..100).map(|number| prompt(age, language, number)));
    for age in [Age::FirstWords, Age::School, Age::GrownUps] {
        let counts =
            [Alphabet::English, Alphabet::Arabic, Alphabet::Persian].map(|it| all(age, it).len());
        assert_eq!(counts, [40, 20, 20]);
    }
}

#[test]
fn the_screen_and_the_phones_have_one_prompt_and_the_next_game_another() {
    let mut hall = stumping(2, &[Subject::Hangman]);
    let asked = hall.host.screen().prompt.unwrap();
    assert!(
        matches!(hall.seen(0), DeviceView::Lobby(lobby) if lobby.prompt.as_ref() == Some(&asked))
    );
    hall.ask(0, Request::SendWord("lamp".into()));
    hall.deal().unwrap();
    hall.act(Action::Reveal);
    hall.next();
    hall.must(Command::Control(Control::PlayMissed(hall.host.at())));
    assert_eq!(hall.host.screen().prompt.unwrap(), asked);
    hall.must(Command::End);
    assert_ne!(hall.host.screen().prompt.unwrap(), asked);
}

#[test]
fn naming_the_author_earns_points_once_and_only_while_the_room_is_asked() {
    let mut hall = stumping(4, &[Subject::Hangman]);
    hall.ask(0, Request::SendWord("lamp".into()));
    hall.deal().unwrap();
    hall.plays(1, [whole_word("lamp")]);
    assert_eq!(suspect(&mut hall, 2, 0), Some(Refusal::TooLate));
    hall.act(Action::Reveal);
    hall.go_to(Beat::WhoWroteIt);
    assert_eq!(suspect(&mut hall, 2, 2), Some(Refusal::NotNow));
    for (phone, other) in [(0, 1), (1, 0), (2, 0), (3, 1)] {
        assert_eq!(suspect(&mut hall, phone, other), None);
    }
    assert_eq!(suspect(&mut hall, 3, 0), Some(Refusal::NotNow));
    assert_eq!(hall.earned_by(1), None);
    hall.reload_host();
    assert_eq!(hall.go_to(Beat::Author).count, 2);
    assert_eq!(hall.earned(), [10, 10 + AUTHOR_POINTS, AUTHOR_POINTS, 0]);
    assert_eq!(hall.host.view().undo(), None);
}

#[test]
fn guests_who_send_the_same_word_are_both_its_authors() {
    let mut hall = stumping(4, &[Subject::Hangman]);
    hall.ask(0, Request::SendWord("old sock".into()));
    hall.ask(1, Request::SendWord(" Old  Sock".into()));
    hall.deal().unwrap();
    assert_eq!(hall.host.place(), (1, 1));
    assert_eq!(hall.play(1, whole_word("old sock")), Some(Refusal::NotNow));
    hall.plays(2, [whole_word("old sock")]);
    hall.act(Action::Reveal);
    assert_eq!(hall.go_to(Beat::Author).faces.len(), 2);
    assert_eq!(hall.earned(), [10, 10, 10, 0]);
}

#[test]
fn the_author_of_a_held_word_and_the_host_are_told() {
    let mut hall = stumping(2, &[Subject::Hangman]);
    hall.ask(0, Request::SendWord("rude word".into()));
    assert!(
        matches!(hall.seen(0), DeviceView::Lobby(lobby) if lobby.word.as_ref().unwrap().is_held)
    );
    assert!(hall.host.current.players().has_held_words());
}
