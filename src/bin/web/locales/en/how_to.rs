crate::locales::table::declare! {
    how_to

    HANGMAN = "Guess letters to find the word, before the misses run out.";
    HANGMAN_FRAMES = "_ _ _|C _ T|C A T";
    SPELLING = "Look at the hint or listen, then spell the word.";
    SPELLING_FRAMES = "🐱|🐱 c a|🐱 c a t ✓";
    PIG_LATIN = "The first consonants go to the end, and then comes “ay”.";
    GIBBERISH = "Every vowel has “id” put in front of it.";
    PUZZLE = "Find the move that the puzzle asks for, and make it.";
    VOTE = "Make a move on your device. The commonest one is played.";
}
