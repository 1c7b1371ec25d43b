crate::locales::table::declare! {
    spelling

    SPELL_IT = "Spell it";
    TYPE_THE_WORD = "Type the word";
    LISTEN_OR_ASK = "Listen to the word, or ask for its letters";
    SHOW_LETTERS = "Letters";
    SPELLED = "Spelled right!";
    LETTER_MISSING = "Nearly: something is missing.";
    look_again(letters: &str) = "Look again at {letters}";
    GIVE_LETTERS = "Give the letters, scrambled";
    ANY_ACCENT = "Accents do not count";
}
