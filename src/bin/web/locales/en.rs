//! English. This file also declares each text, so a language that lacks one does not compile.

use super::table::{Language, declare};

const LANGUAGE: Language = Language {
    code: "en",
    name: "English",
    is_right_to_left: false,
    zero: '0',
};

fn plural(count: usize, [one, other]: [&'static str; 2]) -> &'static str {
    if count == 1 { one } else { other }
}

declare! {
    shell {
        GAMES = "Games";
        TRANSLATOR = "Translator";
        CHESS = "Chess";
        HANGMAN = "Hangman";
        LANGUAGE = "Language";
        PRESENT = "Present";
        STOP_PRESENTING = "Stop presenting";

        CLOSE = "Close";
        DISMISS = "Dismiss";
        DONE = "Done";
        UNDO = "Undo";
        REDO = "Redo";
        NEW_GAME = "New game";
        COPY = "Copy";
        COPIED = "Copied";
        NOT_COPIED = "The browser would not copy that. Download it instead.";
        DOWNLOAD = "Download";
        NOT_DOWNLOADED = "The browser would not save the file.";
        OPEN_FILE = "Open a file";
        SHOW_WORDS = "Show the words";
        TOO_LONG_TO_EDIT = "This is too long to edit here, so only its start is shown.";
        CLEAR_TEXT = "Clear the text";
        PREVIOUS_PAGE = "Previous page";
        NEXT_PAGE = "Next page";

        SETTINGS = "Settings";
        TEXT_SIZE = "Text size";
        USUAL = "Usual";
        LARGE = "Large";
        LARGEST = "Largest";
        HIGH_CONTRAST = "High contrast, for a washed-out projector";
        TAKE_IT_WITH_YOU = "Take it with you";
        BACK_UP = "Back up everything";
        RESTORE = "Restore a backup";
        RESTORED = "The backup is restored.";
        NOT_A_BACKUP = "That file is not a Parlour backup, or it is damaged. Nothing was changed.";
        BACKUP_NEWER = "That backup is from a newer Parlour. Nothing was changed.";
        DOWNLOAD_APP = "Download Parlour as one file";
        CREDITS = "Credits and licences";
        CREDITS_SUMMARY = "The chess pieces are by Colin M. L. Burnett. The Arabic and Persian are model-written, and await a native speaker’s check.";

        SHORTCUTS = "Keyboard shortcuts";
        KEY_PRESENT = "Start or stop presenting";
        KEY_SHORTCUTS = "Show this list";
        KEY_ESCAPE = "Close a dialog, or stop presenting";
        KEY_WORDS = "In a translation: choose a word";
        KEY_DOUBTFUL = "In a translation: the next doubtful word";
        KEY_STEP = "Chess: step through the game";
        KEY_BOARD = "On the board: pick up and put down";
        KEY_GUESS = "Hangman: guess a letter";
        KEY_UNDO = "Undo";

        CANNOT_SAVE = "Parlour cannot save: this browser’s storage is blocked or full. You can play on, and make a backup in Settings.";
        SAVE_DAMAGED = "Something saved here was damaged. It has been set aside, not deleted, and a backup will include it.";
        SAVE_NEWER = "Something here was saved by a newer Parlour. It has been set aside, not deleted, and a backup will include it.";

        FILE_NOT_OPENED = "That file could not be opened.";
        EMPTY_FILE = "That file is empty.";
        OFFICE_FILE = "That is a spreadsheet or another Office file. Copy its cells or text, and paste them here.";
        DOCUMENT_FILE = "That is a PDF or RTF document. Copy its text, and paste it here.";

        place_of(number: usize, count: usize) = "{number} of {count}";
        and_more(count: usize) = "…and {count} more";

        BINARY_FILE = "That file is not text, or its encoding must be chosen.";
        DAMAGED_FILE = "That file is damaged or cut short, or is in another encoding.";
        NO_WORKER = "The part of Parlour that reads files could not be loaded. Check the connection, and reload the page.";
        READING = "Reading…";
        CANCEL = "Cancel";
        FILE_ENCODING = "The file’s encoding";
        read_as(file: &str, encoding: &str) = "{file} was read as {encoding}. If its letters look wrong, choose another.";
        choose_encoding(file: &str) = "If {file} is text, choose its encoding.";

        NOT_SAVED = "Not saved: back up";
        OTHER_TAB_IS_NEWER = "Another tab had newer work. What was here is in Recently replaced.";
        RECENTLY_REPLACED = "Recently replaced";
        NOTHING_REPLACED = "Whatever you replace or delete waits here, so that you can bring it back.";
        BRING_BACK = "Bring back";
        BROUGHT_BACK = "It is back.";
        PART_TEXT = "Text";
        PART_GAME = "Chess game";
        PART_FREE_BOARD = "Free board";
        PART_COLLECTION = "File of games";
        PART_SCORES = "Teams and scores";
        PART_LIST = "Word list";
        PART_EVERYTHING = "Everything, before a restore";

        KEY_LINES = "Chess: another line from the same place";

        KEY_MATCH = "Show the answer, then go on; and undo";
        KEY_POINT = "Tick that team as right";
        KEY_CLOCK = "Pause or start the clock";

        PRINT = "Print";
        ANSWERS = "Answers";

        LINK_IS_LOCAL = "Copied. This link opens only on this computer. To send one, use Parlour at a web address.";
        NEEDS_THE_HOST = "The file comes from the site that hosts Parlour, which cannot give it just now. Check the connection.";
        WILL_BE_CLEARED = "Safari clears your lists after seven days without a visit. Back them up, or install Parlour: Share, then Add to Home Screen or to Dock, and restore the backup there.";
        UPDATE_READY = "A new Parlour is ready. Your games will be just as they are.";
        RELOAD = "Reload";
        PART_PRACTICE = "Practice set";
        SAVE_RECOVERED = "Work that could not be read before is now in Recently replaced.";
        BACKUP_TOO_LARGE = "That file is larger than the limit of 200 MB for a backup. Nothing was changed.";
    }

    translator {
        LANGUAGE_GAME = "Language game";
        PIG_LATIN = "Pig Latin";
        GIBBERISH = "Gibberish";
        DIRECTION = "Direction";
        ENCODE = "Encode";
        DECODE = "Decode";
        PLAIN_TEXT = "Your text";
        CODED_TEXT = "Coded text";
        TRANSLATION = "Translation";
        PROMPT_PIG_LATIN = "Type something below, and see it here in Pig Latin.";
        PROMPT_GIBBERISH = "Type something below, and see it here in Gibberish.";
        PROMPT_DECODE = "Type a coded message below, and see here what it says.";
        TOO_LONG = "That is more than the 2 million characters that this page can translate.";
        REPLACED = "Your earlier text was replaced.";

        HOW_TIP = "Choose a word to see how it works.";
        DOUBT_TIP = "A word with a dotted line could be read another way. Choose it to see.";
        READINGS = "It could be";
        rule_vowel(ending: &str) = "Rule 1: a word that starts with a vowel, “xr” or “yt” just gains “{ending}”.";
        RULE_CONSONANTS = "Rule 2: the first consonants move to the end, then add “ay”.";
        RULE_QU = "Rule 3: “qu” moves to the end with the first consonants, then add “ay”.";
        RULE_Y = "Rule 4: the consonants before “y” move to the end, then add “ay”.";
        GIBBERISH_RULE = "Put “id” before each a, e, i, o and u.";
        ILL_FORMED = "This is not quite Gibberish: some vowels have no “id” before them. The rest is decoded by the rule.";

        SWAP = "Swap";
        READ_ALOUD = "Read aloud";
        COPY_LINK = "Copy a link";
        TOO_LONG_FOR_LINK = "That is too long for a link. Download it instead.";
        DAMAGED_LINK = "The message in that link is damaged or cut short.";

        CHALLENGE = "Challenge";
        NEXT_PHRASE = "Next phrase";

        TEXT_CLEARED = "The text was cleared.";

        PHRASES = "Phrases";
        BUILT_IN_PHRASES = "Built-in phrases";
        skipped(count: usize) = ["# phrase is skipped: coding leaves it as it is.", "# phrases are skipped: coding leaves them as they are."];

        WE_MISSED_IT = "We missed it";

        ACTIVITY = "What to do";
        TRANSLATE = "Translate";
        STYLE = "Style";
        STYLE_FOUND = "Found";
        READ_AS = "Read as";
        AUTO = "Auto";
        NOTHING_TO_ENCODE = "There is nothing to translate here: this game changes only words in Latin letters, such as English ones.";
        NOTHING_TO_DECODE = "There is nothing to translate here: no word is in this game’s code.";
    }

    lesson {
        LEARN = "Learn";

        PRACTISE = "Practise";
        RULES = "Rules";
        TOPIC_VOWEL = "A vowel";
        TOPIC_CONSONANTS = "Consonants";
        TOPIC_QU = "qu";
        TOPIC_Y = "y";
        BACK = "Back";
        NEXT_STEP = "Next";
        NOW_YOU_TRY = "Now you try";
        LOOK = "Say the word. What letter does it start with?";
        LOOK_FOR_VOWELS = "Say the word. Where are its vowels: a, e, i, o, u?";
        FIND_VOWEL = "It starts with a vowel: a, e, i, o or u. So nothing moves.";
        sounds_like_a_vowel(start: &str) = "At the start of a word, “{start}” sounds like a vowel. So nothing moves.";
        find_consonants(letters: &str) = "Find every consonant before the first vowel: {letters}.";
        keep_qu(letters: &str) = "“qu” is one sound, so it stays together. These move: {letters}.";
        y_is_a_vowel(letters: &str) = "After a consonant, “y” is a vowel. Only what is before it moves: {letters}.";
        FIND_VOWELS = "Here they are. Each one will get something in front.";
        move_to_end(start: &str) = "Move “{start}” to the end.";
        add(ending: &str) = "Add “{ending}”, and say it aloud!";
        and(others: &str, last: &str) = "{others} and {last}";
        TYPE_ITS_CODE = "Type its code";
        TYPE_THE_WORD = "Type it in English";
        CHECK = "Check";
        NEXT_WORD = "Next word";
        RIGHT = "Right!";
        other_style(theirs: &str, ours: &str) = "Right, in another style: {theirs}. Here we write {ours}.";
        other_reading(word: &str) = "Right: that has the same code! We were thinking of “{word}”.";
        word_count(count: usize) = ["The answer is # word.", "The answer has # words, with spaces between them."];
        SPELLING = "Check your letters: each letter of the word is used once, in its order.";
        move_all(letters: &str) = "Move all the consonants before the first vowel: {letters}.";
        move_only(letters: &str) = "Stop at the first vowel. Move only {letters}.";
        left_in_front(letters: &str) = "What moves to the end must leave the front: {letters}.";
        keep_their_order(start: &str) = "The letters that move keep their order: “{start}”.";
        add_ending(ending: &str) = "The letters are in the right place. Now end with “{ending}”.";
        take_off_ending(ending: &str) = "First take “{ending}” off the end.";
        move_back(letters: &str) = "Bring the last consonants back to the front: {letters}.";
        NOTHING_MOVES_BACK = "Nothing moved in this word. Only take off its ending.";
        missed_vowel(letter: &str) = "Every vowel needs “id” before it. You missed the “{letter}”.";
        id_goes_before(letter: &str) = "“id” goes before the “{letter}”, not after it.";
        not_a_vowel(letter: &str) = "“{letter}” gets no “id”: only a, e, i, o and u do.";
        TAKE_OUT_EVERY_ID = "Take out every “id” that comes before a vowel.";
        first_try(right: usize, count: usize) = "{right} of {count} right at the first try";
        SO_FAR = "Right at the first try, so far";
        NO_WORDS = "This list has nothing that this game can play. Choose another.";
        WORKSHEET = "Worksheet";
        PRINT_WORKSHEET = "Print a worksheet";
        to_encode(game: &str) = "Write these in {game}";
        to_decode(game: &str) = "Decode these from {game}";
        BLANKS = "Fill in the blanks";
        PUPILS_NAME = "Name";
        left_out(asked: usize, count: usize) = "The sheet asks {asked} of the list’s {count}.";

        YOUR_ANSWER = "Your answer";
    }

    chess {
        KIND_OF_BOARD = "Kind of board";
        GAME = "Game";
        FREE_BOARD = "Free board";
        BOARD = "Chess board";
        CAN_MOVE_HERE = "can move here";
        MOVES = "Moves";
        LOG = "Earlier messages";
        TYPE_A_MOVE = "Type a move or a square";
        MOVE_EXAMPLE = "Type: e4, Nf3";
        DRAW = "Draw";
        FLIP = "Flip the board";
        FIRST_MOVE = "Start of the game";
        PREVIOUS_MOVE = "Previous move";
        NEXT_MOVE = "Next move";
        LAST_MOVE = "Last move";
        BACK_TO_THE_GAME = "Back to the game";
        CLAIM_DRAW = "Claim the draw";
        PROMOTE = "What does the pawn become?";

        PLAYERS = "Players";
        CHANGE_NAMES = "Change the names";
        FIRST_NAME = "First name";
        LAST_NAME = "Last name";
        WHITE = "White";
        BLACK = "Black";
        WHITE_TO_MOVE = "White to move";
        BLACK_TO_MOVE = "Black to move";

        SPARE_PIECES = "Spare pieces";
        REMOVE = "Take pieces off";
        CLEAR = "Clear";
        SET_UP = "Set up again";
        TURN = "Whose turn";
        PLAY_FROM_HERE = "Play from here";

        MORE = "New game, resign, export";
        WHITE_RESIGNS = "White resigns";
        BLACK_RESIGNS = "Black resigns";
        AGREE_DRAW = "Agree a draw";
        LABEL_EVERY_SQUARE = "Coordinates on every square";
        COPY_PGN = "Copy PGN";
        COPY_FEN = "Copy FEN";
        DOWNLOAD_PGN = "Download PGN";
        DOWNLOAD_FEN = "Download FEN";
        GAME_REPLACED = "The last game was put away.";

        LOAD_A_GAME = "Load a game";
        PASTE_HERE = "Paste a game (PGN) or positions (FEN, EPD), or drop a file";
        LOAD = "Load";
        SHOW_ON_FREE_BOARD = "Show it on the free board";
        SEARCH = "Find a player, event or number";

        CHECK = "Check!";
        CASTLED = "Castling";
        EN_PASSANT = "En passant";
        PROMOTED = "Promotion";
        TOOK_PAWN = "Took a pawn";
        TOOK_KNIGHT = "Took a knight";
        TOOK_BISHOP = "Took a bishop";
        TOOK_ROOK = "Took a rook";
        TOOK_QUEEN = "Took the queen";

        CHECKMATE = "Checkmate!";
        RESIGNATION = "Resignation.";
        STALEMATE = "Stalemate: no legal move.";
        INSUFFICIENT_MATERIAL = "Insufficient material to mate.";
        FIVEFOLD = "Fivefold repetition.";
        THREEFOLD = "Threefold repetition.";
        SEVENTY_FIVE_MOVES = "The 75-move rule.";
        FIFTY_MOVES = "The 50-move rule.";
        AGREEMENT = "By agreement.";
        WHITE_WINS = "White wins.";
        BLACK_WINS = "Black wins.";
        DRAWN = "It is a draw.";

        games_found(count: usize) = ["# game", "# games"];

        WHITE_PAWN = "white pawn";
        WHITE_KNIGHT = "white knight";
        WHITE_BISHOP = "white bishop";
        WHITE_ROOK = "white rook";
        WHITE_QUEEN = "white queen";
        WHITE_KING = "white king";
        BLACK_PAWN = "black pawn";
        BLACK_KNIGHT = "black knight";
        BLACK_BISHOP = "black bishop";
        BLACK_ROOK = "black rook";
        BLACK_QUEEN = "black queen";
        BLACK_KING = "black king";

        moved(nickname: &str, square: &str) = "{nickname} moved to {square}";
        no_such_square(nickname: &str, square: &str) = "{nickname} attempted to move to {square}, but that is not a valid square";

        PASSED = "The turn was passed";
        NOTHING_MOVED = "No piece moved: pick one up first";
        DRAWN_RESIGNATION = "Resignation, but the other side cannot mate.";
        DID_YOU_MEAN = "Did you mean:";
        MAKE_MAIN_LINE = "Make this the main line";
        DELETE_LINE = "Delete this line";
        LINE_PROMOTED = "That is now the main line.";
        LINE_DELETED = "The line was deleted.";
        COMMENT = "Comment";
        COMMENT_LABEL = "What there is to say of this move";
        PREVIOUS_GAME = "Previous game";
        NEXT_GAME = "Next game";
        game_of(number: usize, count: usize) = "Game {number} of {count}";
        LOAD_THE_MOVES_BEFORE = "Load the moves before it";
        LISTED_UP_TO_FAULT = "A game with a bad move is listed as far as that move.";
        LOADED_WITHOUT_LINES = "The game is loaded, without the rest of those lines.";
        piece_letters(languages: &str) = "Piece letters: {languages}";
        ENGLISH = "English";
        GERMAN = "German";
        FRENCH = "French";
        SPANISH = "Spanish";
        ITALIAN = "Italian";
        DUTCH = "Dutch";
        SPECIAL_MOVES = "Castling and en passant";
        may_castle(side: &str, wing: &str) = "{side} may castle {wing}";
        may_take_en_passant(square: &str) = "En passant on {square}";

        STAR = "star";
        CIRCLED = "circled";
        PLAY_THE_COMPUTER = "Play the computer";
        TWO_PLAYERS = "Two players instead";
        YOU_PLAY = "You play";
        FROM_THIS_POSITION = "From the position on the board";
        LEVEL = "Level";
        LEVEL_1 = "Just learning";
        LEVEL_2 = "Beginner";
        LEVEL_3 = "Getting careful";
        LEVEL_4 = "School club";
        LEVEL_5 = "Strong";
        LEVEL_6 = "Its very best";
        NO_COMPUTER = "The computer could not be started. Check the connection, or reload the page.";
        TRY_AGAIN = "Try again";
        PRINT_POSITION = "Print the position";
        PRINT_GAME = "Print the game";

        THINKING = "The computer is working out the answers…";
    }

    chess_errors {
        GAME_OVER = "The game is over.";
        NO_PIECE = "You have no piece that can go there.";
        NOT_YOUR_TURN = "It is not your turn yet.";
        PAWN_PATTERN = "A pawn does not move like that. It steps straight ahead.";
        KNIGHT_PATTERN = "A knight does not move like that. It jumps in an L.";
        BISHOP_PATTERN = "A bishop does not move like that. It goes along diagonals.";
        ROOK_PATTERN = "A rook does not move like that. It goes in straight lines.";
        QUEEN_PATTERN = "A queen does not move like that. She goes straight or diagonally.";
        KING_PATTERN = "A king does not move like that. He takes one step.";
        NOTHING_TO_TAKE = "A pawn only goes diagonally to take a piece.";
        OWN_PIECE = "One of your own pieces is there.";
        BLOCKED = "The way is blocked.";
        KING_EXPOSED = "Your king would be in check.";
        STILL_IN_CHECK = "Your king would still be in check.";
        KING_MOVED = "You cannot castle: your king has already moved.";
        ROOK_MOVED = "You cannot castle: that rook has moved or is gone.";
        RIGHT_LOST = "You cannot castle: your king or that rook has already moved.";
        CASTLING_BLOCKED = "You cannot castle: a piece is between your king and rook.";
        OUT_OF_CHECK = "You cannot castle while your king is in check.";
        THROUGH_CHECK = "You cannot castle: your king would cross an attacked square.";
        INTO_CHECK = "You cannot castle: your king would land in check.";
        NOT_A_MOVE = "That is not a move. Moves look like e4, Nf3 or g1-f3.";
        AMBIGUOUS = "More than one piece can go there. Say which, as in Nbd2.";
        NEEDS_PROMOTION = "It does not say what the pawn becomes.";

        NO_KINGS = "Both kings are missing.";
        NO_WHITE_KING = "White’s king is missing.";
        NO_BLACK_KING = "Black’s king is missing.";
        EXTRA_KING = "Each side may have only one king.";
        TOO_MANY_MEN = "A side may have at most 8 pawns and 16 pieces.";
        PAWN_ON_EDGE = "A pawn cannot stand on the first or last rank.";
        WAITING_IN_CHECK = "A king is in check, but it is the other side’s turn.";

        NOTHING_TO_LOAD = "There is no game or position in that.";
        TOO_LARGE = "That is larger than the limit of 20 MB.";
        CHESS_960 = "That is Chess960. Only standard chess is played here.";
        VARIANT = "That is a variant. Only standard chess is played here.";
        BAD_TAG = "A tag needs a name and a value in quotes.";
        UNCLOSED = "The comment or variation is never closed.";
        MISPLACED = "It does not belong there.";
        TOO_DEEP = "Variations nest deeper than the limit of 100.";
        TOO_LONG = "The game has more than the limit of 50,000 half-moves.";

        rank_count(count: usize) = "A FEN has 8 ranks, and this has {count}.";
        rank_length(rank: usize) = "Rank {rank} of the FEN does not have 8 squares.";
        not_in_fen(text: &str) = "“{text}” does not belong in a FEN.";
        place_in_file(game: usize, number: usize, token: &str) = "Game {game}, move {number}, “{token}”:";

        TREE_FULL = "This game has as many moves and lines as it can hold.";
        BAD_PROMOTION = "A pawn cannot become a king, or stay a pawn. Choose a queen, rook, bishop or knight.";
        NO_PROMOTION = "Only a pawn that reaches the last rank becomes another piece.";
        SEVERAL_NOTATIONS = "The piece letters read in several languages, as different games.";
    }

    practice {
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

    hangman {
        LETTERS = "Letters";
        WON = "You got it!";
        LOST = "Not this time. The word was:";
        WRONG_WORD = "That is not the word.";
        REPEATED = "You have tried that already.";
        BLANK = "blank";
        SPACE = "space";
        LATIN = "Latin";
        ARABIC = "Arabic";
        PERSIAN = "Persian";
        CYRILLIC = "Cyrillic";
        GREEK = "Greek";

        SHOW_HINT = "Hint";
        REVEAL_LETTER = "Reveal a letter";
        GUESS_WORD = "Guess the word";
        YOUR_GUESS = "The whole word or phrase";
        GUESS = "Guess";

        OPTIONS = "Picture and misses";
        PICTURE = "Picture";
        SNOWMAN = "Snowman";
        GALLOWS = "Gallows";
        MISS_LIMIT = "Misses that lose a round";

        WORDS = "Words";
        SECRET_WORD = "Secret word";
        WORD_OR_PHRASE = "Word or phrase";
        HINT = "Hint";
        WORD_LANGUAGE = "Language of the words";
        BY_ITS_LETTERS = "Go by the letters";
        PLAY = "Play";

        NO_LETTERS = "There are no letters to guess.";
        WORD_TOO_LONG = "It is longer than 60 letters.";
        MIXED_SCRIPTS = "It mixes alphabets.";
        UNKNOWN_SCRIPT = "It has letters that are not Latin, Arabic, Cyrillic or Greek.";

        hit(letter: &str) = "{letter} is in the word.";
        miss(letter: &str) = "{letter} is not in the word.";
        wrong_script(script: &str) = "Switch your keyboard to {script} letters, or use the keys below.";
        picture_words(language: &str) = "Picture words: {language}";

        misses_left(count: usize) = ["# miss left", "# misses left"];
        all_words(count: usize) = ["All (# word)", "All (# words)"];

        word_of(number: usize, count: usize) = "Word {number} of {count}";
        NO_KEY = "That letter has no key here, so it costs nothing.";
        TYPE_SOME_LETTERS = "Type the word’s letters.";
        LIMIT_WAITS = "This applies from the next word.";
        UNCOVERED = "The word was:";
        ON_YOUR_DEVICE = "Guess it on your device";
    }

    lists {
        LIST = "List";
        CATEGORY = "Category";
        NEW_LIST = "New list";
        EDIT = "Edit";
        EXPORT = "Export";
        DELETE = "Delete";
        YOUR_LIST = "Your word list";
        LIST_NAME = "Name of the list";
        SAVE_AND_PLAY = "Save and play";
        UNCLOSED_QUOTE = "A quotation mark is never closed.";
        EMPTY_LIST = "The list has no words.";
        LIST_TOO_LARGE = "The list is larger than the limit of 5 MB.";
        TOO_MANY_ROWS = "The list has more than the limit of 10,000 rows.";
        list_number(number: usize) = "List {number}";
        deleted(name: &str) = "“{name}” was deleted.";
        list_changed(name: &str) = "“{name}” was changed.";
        words_found(count: usize) = ["# word", "# words"];

        PASTE_LIST = "Paste a word on each line, or “word, hint, category”. You can drop a file or a workbook here too.";
        PASTE_MORE = "Paste more";
        ADD_THESE = "Add these";
        OWN_PHRASES = "Your phrases";
        SAVE = "Save";
        LIST_SAVED = "The list is saved.";
        UNSAVED_CHANGES = "Unsaved changes";
        DISCARD = "Discard them";
        DISCARDED = "The changes were discarded.";
        SHEET = "Sheet";
        ROWS = "The list as it was understood";
        ROLE_WORD = "Word";
        ROLE_HINT = "Hint";
        ROLE_CATEGORY = "Category";
        ROLE_IGNORED = "Ignored";
        IN_THE_LIST = "In the list";
        ADD_ROW = "Add a row";
        column(number: usize) = "Column {number}";
        cell(row: usize, column: usize) = "Row {row}, column {column}";
        row_is_a_word(row: usize) = "Row {row} is a word";
        remove_row(row: usize) = "Remove row {row}";
        IS_TITLE = "A title, left out";
        IS_HEADER = "A header, left out";
        IS_HEADING = "The category of the rows below";
        IS_NOTE = "Left out";
        IS_REPEAT = "A repeat";
        titles(count: usize) = ["# title left out", "# titles left out"];
        headers(count: usize) = ["# header left out", "# headers left out"];
        headings(count: usize) = ["# heading", "# headings"];
        notes(count: usize) = ["# row left out", "# rows left out"];
        repeats(count: usize) = ["# repeat", "# repeats"];
        unplayable(count: usize) = ["# row cannot be played", "# rows cannot be played"];
        TOO_MANY_COLUMNS = "The list has more than the limit of 200 columns.";
        other_format(format: &str) = "That file is in {format} format, and is not a list. Copy its words, and paste them here.";
        DAMAGED_WORKBOOK = "That workbook is damaged, or has a password.";
        UNPACKS_TOO_LARGE = "That workbook unpacks to more than the limit of 50 MB.";
        LIST_TOO_LONG_FOR_LINK = "This list is too long for a link. Export it instead.";
        DAMAGED_LIST_LINK = "The list in that link is cut short or damaged. Ask for the link again.";
        NEWER_LIST_LINK = "That link is from a newer Parlour.";
        from_a_link(name: &str) = "“{name}” came in a link.";
        KEEP_LIST = "Keep this list";
    }

    party {
        TEAMS = "Teams";
        SCORES = "Scores";
        TEAM_COUNT = "Number of teams";
        SOLO = "No teams";
        SCORING = "Every round is worth 10 points to each team that is right, and a hint takes off 3. To tick a team, tap it or press its number.";
        CLEAR_SCORES = "Clear the scores";
        SCORES_CLEARED = "The scores were cleared.";
        team(number: usize) = "Team {number}";
        turn_of(team: &str) = "Turn: {team}";
        add_point(team: &str) = "Add a point to {team}";
        take_point(team: &str) = "Take a point from {team}";

        ADD_TEAM = "Add a team";
        leave(team: &str) = "{team} leaves";
        rejoin(team: &str) = "{team} rejoins";
        COUNTDOWN = "Countdown for a turn";
        NO_COUNTDOWN = "None";
        seconds(count: usize) = ["# second", "# seconds"];
        PAUSE_CLOCK = "Pause the clock";
        START_CLOCK = "Start the clock";
        TIME_IS_UP = "Time!";
        PASS_TURN = "Pass the turn";
        START_A_MATCH = "Start a match";
        MATCH = "Match";
        START = "Start";
        ROUNDS = "Rounds";
        BUILT_IN_WORDS = "Built-in words and phrases";
        CHOOSE_A_GAME = "Choose at least one game.";
        LIST_TOO_SHORT = "This list has too few words for these games, for every team to start a round.";
        fewer_rounds(count: usize) = "This list has words for {count} rounds.";
        round_of(number: usize, count: usize) = "Round {number} of {count}";
        SHOW_THE_ANSWER = "Show the answer";
        NEXT_ROUND = "Next round";
        SEE_THE_WINNER = "Who won?";
        END_MATCH = "End the match";
        MATCH_ENDED = "The match was put away.";
        NO_MATCH = "No match is being played.";
        wins(team: &str) = "{team} wins!";
        TIE = "It’s a tie!";
        PLAY_AGAIN = "Play again";
        PLAY_THE_MISSED = "Play the missed ones";
        DOWNLOAD_RESULTS = "Download the results";
        PLACE = "Place";
        TEAM = "Team";
        POINTS = "Points";
        SOLVED = "Solved";
        MISSED = "Missed";
        solved_of(solved: usize, count: usize) = "That’s all! {solved} of {count} solved";
        OPEN_SCREEN = "Open the audience’s screen";
        POP_UP_BLOCKED = "The browser blocked the second window. Allow pop-ups for this page, or open its address in a new window with #/screen at the end.";
        FULL_SCREEN = "Full screen";
        PEEK = "Show me the answer";
        next_answer(answer: &str) = "Next: {answer}";
        SOUNDS = "Sounds";
        was_right(team: &str) = "{team} was right";
        points(count: usize) = ["# point", "# points"];
        DOUBLE = "Double!";
        WRITE_IT_DOWN = "Write it down";
        WHO_WAS_RIGHT = "Who was right?";
        SOLVER = "You";
        FINISH = "Finish";
        SESSION_ENDED = "The last game was put away.";
        WAY = "How teams answer";
        USUAL_WAY = "As suits each game";
        IN_TURNS = "In turns";
        ALL_AT_ONCE = "All at once";
        DOUBLE_LAST = "The last round counts double";
        unplayable(game: &str) = "{game} cannot be played with this list. Untick it, or choose another list.";
        more_rounds(count: usize) = "So that every game is played, there will be {count} rounds.";
        CANNOT_FOLLOW = "This screen has no Parlour to follow. In the host’s window, choose Settings, then Open the audience’s screen.";
        WITHOUT_DEVICES = "Play on this screen";
    }

    devices {
        INVITE = "Invite players";
        NEEDS_RELAY = "To play from phones, run “parlour host” on this computer, and use the page that it opens.\nThe phones need the same Wi-Fi, but no internet and no app.";
        NEEDS_KEY = "To host a room, open the address that “parlour host” prints when it starts.";
        RELAY_IS_GONE = "The players are cut off. Check that “parlour host” is running: they will come back by themselves.";
        DEVICES_CUT_OFF = "The players are cut off for the moment.";
        OTHER_TAB_HOSTS = "Another tab is hosting the room. Tap here to host it from this one.";
        TOO_MANY_ROOMS = "This server has as many rooms as it can hold. Try again later.";
        LOBBY = "Lobby";
        SCAN = "A QR code for joining";
        SCAN_OR_GO_TO = "Scan this, or go to";
        ROOM_CODE = "Room code";
        NO_ADDRESS = "No phone can reach this computer. Connect it to a network, and start “parlour host” with no --host.";
        NOBODY_YET = "Nobody has arrived. The phones must be on this computer’s Wi-Fi, and its firewall must allow Parlour. Guest and school networks often keep devices apart: a phone’s hotspot gets round that.";
        players(count: usize) = ["# player", "# players"];
        words_in(count: usize) = ["# word sent in", "# words sent in"];
        IS_LOCKED = "Locked";
        WHAT_TO_PLAY = "What to play";
        STUMP = "Stump the room";
        AGAINST_THE_COMPUTER = "The room against the computer";
        OPTIONS = "Options";
        SPEED_COUNTS = "Quicker answers earn up to 5 more";
        NO_WORDS_YET = "No word has been sent in yet.";
        LOOK_OVER = "Look over the words";
        ALLOW = "Allow";
        BACK_TO_MATCH = "Back to the match";
        THIS_ROOM = "Screen, remote and network";
        NETWORK = "The address that phones use";
        BIG_SCREEN = "Big screen";
        HOW_TO_WATCH = "On a television’s browser, join as a player would, and choose “Not a player?”.";
        REMOTE = "Remote";
        HOW_TO_PAIR = "Do the same on your own phone, and type its number here. It will show each answer.";
        PAIRING_NUMBER = "The number on your phone";
        PAIR = "Pair";
        PAIRED = "Your phone is now the remote.";
        NO_SUCH_NUMBER = "No phone shows that number.";
        CLOSE_ROOM = "Close the room";
        PLAYERS = "Players";
        LOCK = "Lock the room";
        AWAY = "away";
        NAME_IS_HELD = "A name that may be rude";
        SHOW_NAME = "Show the name";
        asks_for_seat(name: &str) = "A new device asks for the seat of {name}";
        LET_IN = "Let in";
        LET_BACK = "Let back";
        GIVE_SEAT = "Give the seat";
        REMOVE = "Remove";
        answered(done: usize, count: usize) = "{done} of {count} have answered";
        got_it(right: usize, count: usize) = "{right} of {count} got it";
        sent_in_by(name: &str) = "Sent in by {name}";
        NEAR_MISSES = "Near misses";
        ACCEPT = "Accept";
        THE_ROOM = "The room";
        move_number(number: usize) = "Move {number}";
        VOTE_BY_MOVING = "Vote by making a move on your device.";
        COMPUTER_THINKS = "The computer is thinking…";
        COUNT_VOTES = "Count the votes";
        CONNECTING = "Connecting…";
        SENDING = "Sending…";
        CUT_OFF = "Cut off from the host. Trying again: your seat is kept.";
        ANOTHER_CODE = "Another code";
        NO_SUCH_ROOM = "No room has that code. Check the big screen.";
        TOO_MANY_GUESSES = "Too many wrong codes have been tried from this network. Wait a minute.";
        ROOM_IS_CLOSED = "The host has closed the room. Thank you for playing!";
        ROOM_IS_FULL = "The room is full.";
        ROOM_IS_LOCKED = "The host has locked the room.";
        YOUR_NAME = "Your name";
        JOIN = "Join";
        NO_NAME = "That is nobody’s name. Type yours.";
        NAME_TAKEN = "Somebody has that name. Add a letter or two.";
        THAT_IS_ME = "I was playing on another device";
        NOT_A_PLAYER = "Not a player?";
        BE_THE_SCREEN = "This is the big screen";
        BE_THE_REMOTE = "This is the host’s remote";
        NAME_WAITS = "The host will look at that name. You can go back and choose another.";
        CLAIM_WAITS = "Ask the host to give you your seat.";
        REMOVED = "The host has taken you out of the room.";
        TYPE_THIS_NUMBER = "In the host’s lobby, choose ⋯ and type this number.";
        REMOTE_IS_READY = "This is the remote. Start a match on the computer.";
        YOU_ARE_IN = "You’re in!";
        WATCH_THE_SCREEN = "Watch the big screen.";
        YOUR_WORD = "A secret word or phrase, that some will get and some will not";
        SEND = "Send";
        sent(word: &str) = "Sent: {word}";
        THIS_IS_YOURS = "This one is yours. Keep a straight face!";
        RIGHT_AND_SENT = "Sent, and right! Wait for the others.";
        NO_MORE_TRIES = "No more tries. Wait for the others.";
        VOTE_IS_IN = "Your vote is in.";
        TOO_LATE = "That came after the round had ended.";
        NOT_THIS_TIME = "No points this time";
        NEXT_ROUND_IS_YOURS = "You play from the next round.";
        gained(points: i32) = "You earn {points}!";
        place(number: usize) = "Place {number}";
    }
}
