crate::locales::table::declare! {
    practice

    PRACTICE = "Practice";

    CHOOSE = "What to practise";
    FIRST_STEPS = "First steps";
    PUZZLES = "Puzzles";
    PUZZLE = "Puzzle";
    CHESS_PUZZLE = "Chess puzzle";
    YOUR_PUZZLES = "Your puzzles";
    NAME_THE_SQUARE = "Name the square";
    stars_for(piece: &str) = "Stars: {piece}";
    PAWN = "pawn";
    KNIGHT = "knight";
    BISHOP = "bishop";
    ROOK = "rook";
    QUEEN = "queen";
    KING = "king";
    MATE_IN_ONE = "Mate in one";
    MATE_IN_TWO = "Mate in two";
    FREE_PIECE = "Free piece";
    FORK = "Fork";
    PIN = "Pin";
    TASK_NAME = "Which square is circled? Type its letter, then its number.";
    TASK_STARS = "Collect every star, in as few moves as you can.";
    TASK_PAWN_STARS = "Collect every star. A pawn steps straight ahead, and takes diagonally.";
    TASK_MATE_IN_ONE = "Give checkmate in one move.";
    TASK_MATE_IN_TWO = "Give checkmate in two moves, whatever the reply.";
    TASK_FREE_PIECE = "Take a piece that nothing guards.";
    TASK_FORK = "Attack two pieces at once, then take one.";
    TASK_PIN = "Attack a piece that shields a greater one, then take it.";
    TASK_BEST_MOVE = "Find the best move.";
    RIGHT = "Right! Keep going.";
    solved(line: &str) = "Solved! {line}";
    answer_was(line: &str) = "The answer: {line}";
    refuted(tried: &str, reply: &str) = "Not {tried}: the reply is {reply}. Try again.";
    not_the_answer(tried: &str) = "Not {tried}.";
    hint(what: &str) = "Hint: {what}";
    COMPUTERS_ANSWER = "It came with no answer that can be played, so the computer chose one.";
    NOT_THAT_SQUARE = "That is not the circled square. Try again.";
    named(right: usize, count: usize) = "Done! {right} of {count} at the first try.";
    moves_so_far(made: usize, fewest: usize) = "Moves: {made}. The fewest is {fewest}.";
    FEWEST_MOVES = "Every star, in the fewest moves!";
    could_be_fewer(made: usize, fewest: usize) = "Every star! You took {made} moves. Can you do it in {fewest}?";
    STUCK = "A star is out of reach now. Start again.";
    START_AGAIN = "Start again";
    NEXT = "Next";
    PREVIOUS = "Previous";
    DONE_BEFORE = "done";
    SHARE = "Print or send";
    HOW_MANY = "How many puzzles, from this one on";
    PLAY_AS_PUZZLES = "Play them as puzzles";
    SOLVE_THIS = "Solve as a puzzle";
    LINK_TO_PUZZLE = "Copy a link to the puzzle";
    DAMAGED_PUZZLE_LINK = "The puzzle in that link is cut short or damaged. Ask for the link again.";

    TOO_LONG_FOR_LINK = "That puzzle is too long for a link.";
    SKIP = "Skip";
}
