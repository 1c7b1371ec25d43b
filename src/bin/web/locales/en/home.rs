crate::locales::table::declare! {
    home

    MOTTO = "Games for a room. No internet, no accounts.";
    ABOUT_MATCH = "Everyone plays, in teams or on phones";
    ABOUT_TRANSLATOR = "Pig Latin and Gibberish";
    ABOUT_CHESS = "Games and puzzles";
    ABOUT_HANGMAN = "Save the snowman";
    ABOUT_SPELLING = "See it, hear it, type it";
    carry_on(game: &str) = "Carry on: {game}";
    OPEN_HOMEWORK = "Open a homework file";
    ABOUT_TODAY = "A word, a code and a puzzle";
}
