crate::locales::table::declare! {
    tests

    TEST = "Test";
    WHAT_A_TEST_IS = "The whole list, in order, with one try, no help, and no marks until the end";
    ON_PAPER = "On paper";
    ON_DEVICES = "On devices";
    AS_HOMEWORK = "As homework";
    START_THE_TEST = "Start the test";
    add_missed(count: usize) = ["Add the word that the class still misses", "Add the # words that the class still misses"];
    have_no_hint(count: usize) = ["# word has no hint. A device with no voice shows it first, and the report says so.", "# words have no hint. A device with no voice shows them first, and the report says so."];
    DONT_KNOW = "I don’t know";
    ANSWER_IS_IN = "Your answer is in.";
    WHAT_TO_READ = "What to read";
    PRINT_WHAT_TO_READ = "Print what to read";
    NO_VOICE = "This computer has no voice for these words, so read them out: from a printed sheet, or from What to read, out of the class’s sight.";
    SAY_IT_AGAIN = "Say it again";
    SHOW_THE_ANSWERS = "Show the answers";
    ENTER_THE_MARKS = "Enter the marks";
    MARKS_NEED_A_CLASS = "Marks are kept in a class. Make one under Classes: this test will wait there.";
    CHECK_THE_CLASS = "Check which class sat the test, and then enter the marks.";
    AWAITS_MARKS = "A test is waiting for its marks";
    NO_TEST = "No test is under way. Start one from My lists.";
}
