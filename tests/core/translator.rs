use parlour::translate::choices::{self, Choice};
use parlour::translate::pig_latin::{Decoder, Ending, Style};
use parlour::translate::translator::{Draft, Translator};
use parlour::translate::{Game, Mode};
use parlour::translate::{message_link, pages};
use parlour::work::{Part, Work};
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
fn turning_there_and_back_gives_back_the_very_words() {
    let mut translator = encoding("OK, we own it now. We own it");
    assert_eq!(
        (
            translator.turn_to(Mode::Decode),
            translator.turn_to(Mode::Encode)
        ),
        (None, None)
    );
    assert_eq!(translator, encoding("OK, we own it now. We own it"));
}

#[test]
fn typing_over_a_whole_text_replaces_it_but_a_small_edit_does_not() {
    let mut translator = encoding("the quick brown fox jumps");
    assert_eq!(translator.type_text("the quick fox jumps".into(), 10), None);
    assert_eq!(
        translator.type_text("x".into(), 1).unwrap().text,
        "the quick fox jumps"
    );
}

fn decoded(translator: &Translator) -> String {
    translator
        .translation(&mut Decoder::default())
        .unwrap()
        .output
}

#[test]
fn a_chosen_reading_stays_with_its_word_and_goes_with_its_text() {
    let draft = Draft::new(Game::PigLatin, Mode::Decode, "opstay, ethay".into());
    let mut translator = Translator {
        draft,
        ..Translator::default()
    };
    translator.draft.choose(Choice {
        place: 0..6,
        reading: "tops".into(),
    });
    for caret in 1..="opstay, ".len() {
        translator.type_text(format!("{}opstay, ethay", &"opstay, "[..caret]), caret);
    }
    assert_eq!(decoded(&translator), "stop, tops, the");
    translator.type_text("opstay, ethay".into(), 0);
    assert_eq!(decoded(&translator), "tops, the");
    translator.type_text("opstay ownay".into(), 12);
    translator.type_text("o".into(), 1);
    translator.type_text("opstay".into(), 6);
    let later = translator.translation(&mut Decoder::default()).unwrap();
    assert_eq!((&*later.output, later.words[0].doubtful), ("stop", true));
}

const WAY: Style = Style {
    ending: Ending::Way,
    hyphen: false,
};

fn decoding(text: &str) -> Translator {
    Translator {
        draft: Draft::new(Game::PigLatin, Mode::Decode, text.to_owned()),
        ..Translator::default()
    }
}

#[test]
fn a_turn_keeps_a_text_that_suits_the_new_direction_and_carries_any_other() {
    use Game::{Gibberish, PigLatin};
    use Mode::{Decode, Encode};
    for (game, text, turned_to, in_the_box, on_the_stage) in [
        (
            PigLatin,
            "Hello, friends!",
            Decode,
            "Ellohay, iendsfray!",
            "Hello, friends!",
        ),
        (
            PigLatin,
            "Ellohay, iendsfray!",
            Decode,
            "Ellohay, iendsfray!",
            "Hello, friends!",
        ),
        (
            PigLatin,
            "Ellohay, iendsfray!",
            Encode,
            "Hello, friends!",
            "Ellohay, iendsfray!",
        ),
        (
            PigLatin,
            "Hello, friends!",
            Encode,
            "Hello, friends!",
            "Ellohay, iendsfray!",
        ),
        (
            PigLatin,
            "Stay away today",
            Decode,
            "Aystay awayay odaytay",
            "Stay away today",
        ),
        (
            PigLatin,
            "ig-pay 42 a@b.example",
            Decode,
            "ig-pay 42 a@b.example",
            "pig 42 a@b.example",
        ),
        (PigLatin, "مرحبا", Decode, "مرحبا", "مرحبا"),
        (
            Gibberish,
            "a video idea",
            Decode,
            "ida vididideido ididideida",
            "a video idea",
        ),
        (Gibberish, "my cidat", Decode, "my cidat", "my cat"),
        (Gibberish, "my cidat", Encode, "my cat", "my cidat"),
        (Gibberish, "slide", Encode, "slide", "slididide"),
    ] {
        let mut translator = encoding("");
        translator.draft = Draft::new(
            game,
            if turned_to == Decode { Encode } else { Decode },
            text.to_owned(),
        );
        assert_eq!(translator.turn_to(turned_to), None);
        assert_eq!(translator.turn_to(turned_to), None);
        let output = translator
            .translation(&mut Decoder::default())
            .unwrap()
            .output;
        assert_eq!(
            (&*translator.draft.text, &*output),
            (in_the_box, on_the_stage)
        );
    }
}

#[test]
fn a_turn_leaves_the_familys_style_alone_and_hands_over_a_text_in_another() {
    let mut translator = decoding("Iway amway inway ethay endway");
    let before = translator.draft.clone();
    assert_eq!(translator.turn_to(Mode::Encode), Some(before));
    assert_eq!(translator, encoding("I am in the end"));
}

#[test]
fn chosen_readings_outlast_a_change_of_style_and_show_where_they_are_true() {
    let mut translator = decoding("Iway amway onway opstay");
    for (place, reading) in [(5..10, "wam"), (11..16, "on"), (17..23, "tops")] {
        let reading = reading.into();
        translator.draft.choose(Choice { place, reading });
    }
    for style in [Some(WAY), None] {
        translator.draft.read_in(Some(Style::default()));
        for text in [decoded(&translator), decoded(&through_a_link(&translator))] {
            assert!(text.ends_with(" tops") && !text.contains(" on "), "{text}");
        }
        translator.draft.read_in(style);
        assert_eq!(decoded(&translator), "I wam on tops");
    }
}

#[test]
fn a_message_that_arrives_over_a_challenge_hands_over_the_text_for_undo() {
    let mut work = Work {
        translator: encoding("my draft"),
        ..Work::default()
    };
    let message = decoding("igpay").draft;
    let replaced = work.translator.open(message.clone()).unwrap();
    assert_eq!(work.put(Part::Text(replaced), 0), [Part::Text(message)]);
    assert_eq!(work.translator, encoding("my draft"));
}

fn through_a_link(sender: &Translator) -> Translator {
    let parameters = message_link::parameters(
        &sender
            .draft
            .as_message(sender.style, &mut Decoder::default())
            .unwrap(),
    );
    let parameter = |name: &str| {
        Ok(parameters
            .iter()
            .find(|it| it.0 == name)
            .map(|it| it.1.clone()))
    };
    Translator {
        draft: message_link::read(Game::PigLatin, parameter)
            .ok()
            .unwrap()
            .unwrap(),
        ..Translator::default()
    }
}

#[test]
fn a_link_gives_the_senders_own_words_in_every_style_and_no_others() {
    let text = "Ko, we own it now. I saw tops as well, McDonald's well-known wand.";
    for style in Style::all() {
        let receiver = through_a_link(&Translator {
            style,
            ..encoding(text)
        });
        assert_eq!(
            [decoded(&receiver), decoded(&through_a_link(&receiver))],
            [text; 2]
        );
    }
    assert_eq!(choices::from_link("0-5-cow", "igpay"), None);
    assert_eq!(choices::from_link("0-9-pig", "igpay"), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_turn_can_be_turned_back_or_else_hands_over_the_text(text in soup(PIECES, 12)) {
        let mut translator = encoding(&text);
        let kept = translator.turn_to(Mode::Decode).map(|draft| draft.text);
        translator.turn_to(Mode::Encode);
        prop_assert_eq!(kept.unwrap_or(translator.draft.text), text);
    }

    #[test]
    fn the_pages_are_the_whole_translation(text in soup(PIECES, 900)) {
        let translation = encoding(&format!("x{text}")).translation(&mut Decoder::default()).unwrap();
        let mut shown = String::new();
        for page in (0..pages::count(&translation)).map(|number| pages::page(&translation, number)) {
            shown.extend(page.pieces.into_iter().flat_map(|it| [it.gap, it.word]).chain([page.tail]));
        }
        prop_assert_eq!(shown, translation.output);
    }
}

#[test]
fn a_text_that_is_being_decoded_follows_a_change_of_game() {
    let plain = "The quick brown fox jumps over the lazy dog";
    let mut translator = encoding(plain);
    translator.turn_to(Mode::Decode);
    assert_eq!(translator.change_game(Game::Gibberish), None);
    let decoded = translator.translation(&mut Decoder::default()).unwrap();
    assert_eq!(
        (translator.draft.mode, &*decoded.output),
        (Mode::Decode, plain)
    );

    let pasted = translator.draft.text.clone();
    translator.draft.game = Game::PigLatin;
    translator.change_game(Game::Gibberish);
    assert_eq!(translator.draft.text, pasted);
}
