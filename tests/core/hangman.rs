use parlour::hangman::protocol::{Response, respond};
use parlour::hangman::{Hangman, KeyState, Move, NotPlayed, Status};
use parlour::packs::{ALPHABETS, picture_words};
use parlour::text::{Alphabet, Word, WordError};
use proptest::prelude::*;

use crate::{cases, seeded, strings};

fn game(word: &str) -> Hangman {
    Hangman::new(Word::new(word, None).unwrap(), "", 9)
}

fn guess_each(game: &mut Hangman, letters: &str) {
    for letter in letters.chars() {
        game.guess_letter(&letter.to_string()).unwrap();
    }
}

fn mask(game: &Hangman) -> Vec<&str> {
    game.mask().iter().map(|cell| cell.unwrap_or("_")).collect()
}

#[test]
fn listed_cases() {
    for case in cases(include_str!("../cases/hangman-letters.json")) {
        let alphabet = Alphabet::from_code(case["lang"].as_str().unwrap());
        let mut game = Hangman::new(
            Word::new(case["word"].as_str().unwrap(), alphabet).unwrap(),
            "",
            9,
        );
        for guess in strings(&case["guesses"]) {
            let _ = game.guess_letter(guess);
        }
        assert_eq!(mask(&game), strings(&case["cells"]), "{case}");
        assert_eq!(game.misses(), case["misses"], "{case}");
    }
}

#[test]
fn letters_fold_as_their_language_has_it() {
    use Alphabet::{Arabic, English, German, Greek, Persian, Russian};
    for (alphabet, word, keys) in [
        (Arabic, "أإآٱيیىئكکؤةۀءپ", "ااااييييككوةهءپ"),
        (Persian, "أإآٱيیىئكکؤةۀءپ", "ااااییییککوههءپ"),
        (Arabic, "\u{200f}ســلام\u{feff}", "سلام"),
        (English, "Piñata Łódź", "pinatalodz"),
        (German, "Äpfel Café", "äpfelcafe"),
        (Greek, "Ήλιος", "ηλιοσ"),
        (Russian, "Ёлкой", "ёлкой"),
    ] {
        assert_eq!(
            Word::new(word, Some(alphabet))
                .unwrap()
                .keys()
                .collect::<String>(),
            keys
        );
    }
}

#[test]
fn a_language_is_inferred_from_its_script() {
    let code = |text| Alphabet::infer(text).code();
    let words = [
        "piñata",
        "بقرة",
        "کیک",
        "گربه",
        "кошка",
        "їжак",
        "γάτα",
        "Fuß",
        "ışık",
    ];
    assert_eq!(
        words.map(code),
        ["en", "ar", "fa", "fa", "ru", "uk", "el", "de", "tr"]
    );
}

#[test]
fn words_that_cannot_be_played_are_refused() {
    let refusal = |text: &str| Word::new(text, None).err();
    assert_eq!(refusal(" 12 !"), Some(WordError::NoLetters));
    assert_eq!(refusal("catقط"), Some(WordError::MixedScripts));
    assert_eq!(refusal("猫"), Some(WordError::UnknownScript));
    assert_eq!(refusal(&"a ".repeat(60)), None);
    assert_eq!(refusal(&"a".repeat(61)), Some(WordError::TooLong));
}

#[test]
fn revealed_arabic_letters_take_their_joined_forms() {
    let word = Word::new("سلام", None).unwrap();
    let forms = [0, 1, 2, 3].map(|index| word.joined_form(index).replace('\u{200d}', "+"));
    assert_eq!(forms, ["س+", "+ل+", "+ا", "م"]);
}

#[test]
fn repeats_and_other_scripts_are_free_and_the_ninth_miss_loses() {
    let mut game = game("cat");
    guess_each(&mut game, "cbdefghij");
    assert_eq!(game.guess_letter("B"), Err(NotPlayed::Repeated));
    assert_eq!(game.guess_letter("ب"), Err(NotPlayed::WrongScript));
    assert_eq!((game.misses_left(), game.status()), (1, Status::Ongoing));
    assert_eq!(
        ['c', 'b', 'a'].map(|key| game.key_state(key)),
        [KeyState::Hit, KeyState::Miss, KeyState::Unused]
    );
    guess_each(&mut game, "k");
    assert_eq!((game.misses_left(), game.status()), (0, Status::Lost));
    assert_eq!(game.guess_letter("a"), Err(NotPlayed::GameOver));
}

#[test]
fn helps_and_whole_word_guesses() {
    let mut game = game("Ice-créam");
    game.play(Move::Hint).unwrap();
    game.reveal_letter(7).unwrap();
    assert!(!game.can_give_hint() && game.misses() == 0);
    assert!(game.mask().iter().flatten().count() > 1);
    game.guess_word("ice cube").unwrap();
    assert_eq!(game.misses(), 1);
    game.guess_word("ICE CREAM").unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn built_in_lists_are_large_and_need_no_extra_keys() {
    for alphabet in ALPHABETS {
        let list = picture_words(alphabet);
        assert!(list.pool("").len() >= 200 && list.categories().len() >= 8);
        let keyboard = |word: &str| Word::new(word, Some(alphabet)).unwrap().keyboard();
        let usual = keyboard(&keyboard(&list.entries[0].word)[0].to_string());
        assert!(
            list.entries
                .iter()
                .all(|entry| keyboard(&entry.word) == usual)
        );
    }
}

#[test]
fn the_page_settles_what_the_letters_leave_open_and_a_letter_with_no_key_is_free() {
    assert_eq!(
        Alphabet::infer_on(Alphabet::Persian, "مادر"),
        Alphabet::Persian
    );
    assert_eq!(
        Alphabet::infer_on(Alphabet::Persian, "قطة"),
        Alphabet::Arabic
    );
    let mut arabic = game("مادر");
    assert_eq!(
        (arabic.guess_letter("پ"), arabic.misses()),
        (Err(NotPlayed::NoKey), 0)
    );
}

#[test]
fn a_whole_guess_may_leave_digits_out_but_not_change_them() {
    for (guess, status) in [
        ("apollo 11", Status::Ongoing),
        ("apollo ١٣", Status::Won),
        ("apollo", Status::Won),
    ] {
        let mut game = game("Apollo 13");
        game.guess_word(guess).unwrap();
        assert_eq!(game.status(), status, "{guess}");
    }
}

#[test]
fn the_wire_quotes_masks_as_tcl_does() {
    for (word, line, reply) in [
        ("ice cream", "guess C", "9 {_C_ C____} ongoing"),
        ("Fuß", "GUESS ß", "9 __ẞ ongoing"),
        ("cafe\u{301}", "GUESS e", "9 ___É ongoing"),
        ("a$b", "STATUS", "9 {_$_} ongoing"),
        ("a {b", "STATUS", r"9 _\ \{_ ongoing"),
        ("cat", "GUESS ab", "ERROR {a guess is one letter}"),
    ] {
        assert_eq!(
            respond(&mut game(word), line.as_bytes()),
            Response::Line(reply.into())
        );
    }
}

#[test]
fn every_letter_that_is_accepted_has_a_key_that_finds_it() {
    for letter in ('A'..='\u{ffff}').map(String::from) {
        if let Ok(word) = Word::new(&letter, None) {
            let game = Hangman::new(word.clone(), "", 9);
            for key in word.keys() {
                assert_eq!(game.read_letter(&key.to_string()), Ok(key), "{letter}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_keyboard_can_finish_every_accepted_word(
        text in "[A-Za-zÀ-ʯḀ-ỿ\u{300}-\u{308} -]{1,8}|[\u{600}-\u{6ff}\u{fb50}-\u{fefc}\u{200c}]{1,4}|[Ѐ-ԯ]{1,8}|[Ͱ-Ͽἀ-ῼ]{1,8}|\\PC{1,3}",
        alphabet in proptest::option::of(proptest::sample::select(&Alphabet::ALL[..])),
    ) {
        let Ok(word) = Word::new(&text, alphabet) else { return Ok(()) };
        let mut game = Hangman::new(word.clone(), "", 4);
        for key in word.keyboard().into_iter().filter(|key| word.keys().any(|it| it == *key)) {
            prop_assert_eq!(game.guess_letter(&key.to_string()), Ok(()));
        }
        prop_assert_eq!((game.status(), game.misses()), (Status::Won, 0));
        prop_assert_eq!(Word::new(&word.text(), Some(word.alphabet())), Ok(word));
    }
}
