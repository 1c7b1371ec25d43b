crate::locales::table::declare! {
    learn

    move_letter(letter: &str) = "Tap “{letter}”, or drag it to the end.";
    not_yet(letter: &str) = "Not yet! Every letter before the first vowel moves, in order. Next is “{letter}”.";
    MOVE_QU = "“q” and “u” are friends: move everything up to the “u” to the end.";
    MOVE_BEFORE_Y = "Here “y” is a vowel. Move what comes before it.";
    now_add(ending: &str) = "A vowel is in front, so stop. Now add “{ending}”.";
    nothing_moves(ending: &str) = "It starts with a vowel sound, so nothing moves. Just add “{ending}”.";
    only_add(ending: &str) = "The letters are right where they are. This word needs “{ending}”.";
    TAP_THE_VOWELS = "Tap every vowel: a, e, i, o, u. Each gets “id” in front.";
    NOT_A_VOWEL = "That one is no vowel. Look for a, e, i, o or u.";
    SAY_IT = "You did it! Say it aloud.";
    THAT_IS_YOU = "That is your secret name!";
    TYPE_YOUR_NAME = "Last one: type your own name.";
    USE_ENGLISH_LETTERS = "This game needs your name in English letters.";
    FOOTNOTE = "By the way: “xr” and “yt”, as in “xray”, count as a vowel.";
    HEAR_THE_WORD = "Hear the word";
    HEAR_THE_STEP = "Read it to me";
    LESSON_OVER = "That is the whole lesson!";
    well_done(name: &str) = "Well done, {name}!";
}
