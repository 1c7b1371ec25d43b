use cozy_chess::Color;
use parlour::chess::players::{Name, Players};
use parlour::chess::{FILES, RANKS, move_message, nickname, valid_square};

#[test]
fn the_board_has_sixty_four_squares() {
    assert_eq!((RANKS, FILES), (1..=8, 'A'..='H'));
    assert!((1..=8).all(|rank| ('A'..='H').all(|file| valid_square(rank, file))));
    assert!(!valid_square(0, 'A') && !valid_square(9, 'A') && !valid_square(1, 'I'));
}

#[test]
fn nicknames_count_graphemes() {
    for (first, last, expected) in [
        ("John", "Doe", "JOOE"),
        ("Élodie", "Doré", "ÉLRÉ"),
        ("E\u{301}lodie", "Dore\u{301}", "E\u{301}LRE\u{301}"),
        ("محمد", "علي", "محلي"),
        ("J", "D", "JD"),
        (" D'Arcy", "Doe Jr. ", "DAJR"),
        ("", "", ""),
    ] {
        assert_eq!(nickname(first, last), expected);
    }
}

#[test]
fn messages_are_word_for_word() {
    for typed in ["A1", " a1", "a١", "a۱\n", "\u{200f}a1"] {
        assert_eq!(move_message("John", "Doe", typed), "JOOE moved to A1");
    }
    for square in ["I9", "A0", "A10", "A", "", "A01", "É1"] {
        let expected =
            format!("JOOE attempted to move to {square}, but that is not a valid square");
        assert_eq!(
            move_message("John", "Doe", &square.to_lowercase()),
            expected
        );
    }
}

#[test]
fn pgn_names_feed_the_nicknames() {
    let nickname = |tag| Name::from_tag(tag).map(|name| name.nickname());
    assert_eq!(nickname("Kasparov, Garry").unwrap(), "GAOV");
    assert_eq!(nickname("Robert James Fischer").unwrap(), "ROER");
    assert_eq!(nickname("?"), None);
    assert_eq!(Players::default().get(Color::White).to_tag(), "Doe, John");
}
