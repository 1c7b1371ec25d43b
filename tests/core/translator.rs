use parlour::party::Party;
use parlour::translate::challenge::Challenge;
use parlour::translate::pages;
use parlour::translate::pig_latin::Decoder;
use parlour::translate::translator::{Draft, Translator};
use parlour::translate::{Game, Mode};
use proptest::prelude::*;

use crate::{seeded, soup};

const PIECES: &[&str] = &[
    "We ", "own ", "now", "OK, ", "it", " ", "stop", "tops ", "é", "'", "I ", "a.com ", "\n",
];

fn encoding(text: &str) -> Translator {
    let draft = Draft::new(Game::PigLatin, Mode::Encode, text.to_owned());
    Translator {
        draft,
        ..Translator::default()
    }
}

#[test]
fn swapping_twice_gives_back_the_very_words() {
    let mut translator = encoding("OK, we own it now. We own it");
    assert_eq!((translator.swap(), translator.swap()), (None, None));
    assert_eq!(translator, encoding("OK, we own it now. We own it"));
}

#[test]
fn typing_over_a_whole_text_replaces_it_but_a_small_edit_does_not() {
    let mut translator = encoding("the quick brown fox jumps");
    assert_eq!(translator.type_text("the quick fox jumps".into()), None);
    assert_eq!(
        translator.type_text("x".into()).unwrap().text,
        "the quick fox jumps"
    );
}

#[test]
fn a_challenge_reveals_moves_on_and_ends_with_what_was_missed() {
    let (mut challenge, mut party) = (Challenge::new(1), Party::default());
    let phrases = ["big pig".to_owned(), "red hen".to_owned()];
    let mut seen = Vec::new();
    while let Some(card) = challenge.card(&phrases, Game::PigLatin) {
        seen.push(card.answer.unwrap_or(card.coded));
        challenge.advance(&phrases);
    }
    assert_eq!(seen, ["igbay igpay", "big pig", "edray enhay", "red hen"]);
    challenge.advance(&phrases);
    challenge.go_back(&phrases);
    challenge.toggle_missed();
    assert_eq!(challenge.recap(&phrases, &party).missed, ["red hen"]);
    party.set_team_count(2);
    challenge.award(1, &mut party);
    assert_eq!(
        (challenge.recap(&phrases, &party).missed, party.total(1)),
        (vec!["big pig".to_owned()], 1)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_swap_can_be_swapped_back_or_else_hands_over_the_text(text in soup(PIECES, 12)) {
        let mut translator = encoding(&text);
        let kept = translator.swap().map(|draft| draft.text);
        translator.swap();
        prop_assert_eq!(kept.unwrap_or(translator.draft.text), text);
    }

    #[test]
    fn the_pages_are_the_whole_translation(text in soup(PIECES, 900)) {
        let translation = encoding(&format!("x{text}")).draft.translation(&mut Decoder::default()).unwrap();
        let mut shown = String::new();
        for page in (0..pages::count(&translation)).map(|number| pages::page(&translation, number)) {
            shown.extend(page.pieces.into_iter().flat_map(|it| [it.gap, it.word]).chain([page.tail]));
        }
        prop_assert_eq!(shown, translation.output);
    }
}
