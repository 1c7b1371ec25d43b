use cozy_chess::{Color, Piece};
use parlour::chess::diagram::Man;
use parlour::chess::ending::{Ending, Score};
use parlour::chess::message::Announcement;
use parlour::save::Language;

use super::{Inserted, Phrase, Plural, language};

pub use super::chess_errors::*;

phrases! {
    KIND_OF_BOARD = "Kind of board", "نوع الرقعة", "نوع صفحه";
    GAME = "Game", "مباراة", "بازی";
    FREE_BOARD = "Free board", "رقعة حرة", "صفحهٔ آزاد";
    BOARD = "Chess board", "رقعة الشطرنج", "صفحهٔ شطرنج";
    CAN_MOVE_HERE = "can move here", "يمكن الانتقال إلى هنا", "می‌توان به اینجا رفت";
    MOVES = "Moves", "النقلات", "حرکت‌ها";
    LOG = "Earlier messages", "الرسائل السابقة", "پیام‌های پیشین";
    TYPE_A_MOVE = "Type a move or a square", "اكتب نقلة أو مربعًا", "حرکت یا خانه را بنویسید";
    MOVE_EXAMPLE = "Type: e4, Nf3", "اكتب: e4، Nf3", "بنویس: e4، Nf3";
    DRAW = "Draw", "رسم", "رسم";
    FLIP = "Flip the board", "قلب الرقعة", "چرخاندن صفحه";
    FIRST_MOVE = "Start of the game", "بداية المباراة", "آغاز بازی";
    PREVIOUS_MOVE = "Previous move", "النقلة السابقة", "حرکت قبل";
    NEXT_MOVE = "Next move", "النقلة التالية", "حرکت بعد";
    LAST_MOVE = "Last move", "آخر نقلة", "آخرین حرکت";
    BACK_TO_THE_GAME = "Back to the game", "العودة إلى المباراة", "بازگشت به بازی";
    CLAIM_DRAW = "Claim the draw", "المطالبة بالتعادل", "درخواست تساوی";
    PROMOTE = "What does the pawn become?", "إلى ماذا يترقى البيدق؟", "سرباز به چه مهره‌ای تبدیل شود؟";

    PLAYERS = "Players", "اللاعبان", "بازیکنان";
    CHANGE_NAMES = "Change the names", "تغيير الأسماء", "تغییر نام‌ها";
    FIRST_NAME = "First name", "الاسم الأول", "نام";
    LAST_NAME = "Last name", "اسم العائلة", "نام خانوادگی";
    WHITE = "White", "الأبيض", "سفید";
    BLACK = "Black", "الأسود", "سیاه";
    WHITE_TO_MOVE = "White to move", "الدور للأبيض", "نوبت سفید";
    BLACK_TO_MOVE = "Black to move", "الدور للأسود", "نوبت سیاه";

    SPARE_PIECES = "Spare pieces", "قطع إضافية", "مهره‌های یدکی";
    REMOVE = "Take pieces off", "إزالة القطع", "برداشتن مهره‌ها";
    CLEAR = "Clear", "إفراغ", "خالی کردن";
    SET_UP = "Set up again", "ترتيب من جديد", "چیدن دوباره";
    TURN = "Whose turn", "لمن الدور", "نوبت";
    PLAY_FROM_HERE = "Play from here", "العب من هنا", "بازی از اینجا";

    MORE = "New game, resign, export", "لعبة جديدة، استسلام، تصدير", "بازی تازه، تسلیم، خروجی";
    WHITE_RESIGNS = "White resigns", "الأبيض يستسلم", "تسلیم سفید";
    BLACK_RESIGNS = "Black resigns", "الأسود يستسلم", "تسلیم سیاه";
    AGREE_DRAW = "Agree a draw", "الاتفاق على التعادل", "توافق بر تساوی";
    LABEL_EVERY_SQUARE = "Coordinates on every square", "الإحداثيات على كل مربع", "مختصات روی همهٔ خانه‌ها";
    COPY_PGN = "Copy PGN", "نسخ PGN", "کپی PGN";
    COPY_FEN = "Copy FEN", "نسخ FEN", "کپی FEN";
    DOWNLOAD_PGN = "Download PGN", "تنزيل PGN", "دانلود PGN";
    DOWNLOAD_FEN = "Download FEN", "تنزيل FEN", "دانلود FEN";
    GAME_REPLACED = "The last game was put away.", "أُزيلت المباراة السابقة.", "بازی قبلی کنار رفت.";

    LOAD_A_GAME = "Load a game", "تحميل مباراة", "بارگذاری بازی";
    PASTE_HERE = "Paste a game (PGN) or a position (FEN), or drop a file",
        "الصق مباراة (PGN) أو وضعية (FEN)، أو أفلت ملفًا",
        "یک بازی (PGN) یا وضعیت (FEN) بچسبانید، یا فایلی رها کنید";
    LOAD = "Load", "تحميل", "بارگذاری";
    SHOW_ON_FREE_BOARD = "Show it on the free board", "عرضها على الرقعة الحرة", "نمایش روی صفحهٔ آزاد";
    SEARCH = "Find a player, event or number", "ابحث عن لاعب أو بطولة أو رقم", "جست‌وجوی بازیکن، رویداد یا شماره";

    CHECK = "Check!", "كش!", "کیش!";
    CASTLED = "Castling", "تبييت", "قلعه رفتن";
    EN_PASSANT = "En passant", "أخذ بالتجاوز", "آن‌پاسان";
    PROMOTED = "Promotion", "ترقية", "ترفیع";
    TOOK_PAWN = "Took a pawn", "أُخذ بيدق", "سرباز زده شد";
    TOOK_KNIGHT = "Took a knight", "أُخذ حصان", "اسب زده شد";
    TOOK_BISHOP = "Took a bishop", "أُخذ فيل", "فیل زده شد";
    TOOK_ROOK = "Took a rook", "أُخذ رخ", "رخ زده شد";
    TOOK_QUEEN = "Took the queen", "أُخذ الوزير", "وزیر زده شد";

    CHECKMATE = "Checkmate!", "كش مات!", "کیش و مات!";
    RESIGNATION = "Resignation.", "استسلام.", "تسلیم.";
    STALEMATE = "Stalemate: no legal move.", "ملك مخنوق: لا توجد نقلة قانونية.", "پات: حرکت مجازی نمانده است.";
    INSUFFICIENT_MATERIAL = "Insufficient material to mate.", "القطع لا تكفي للمات.", "مهره‌ها برای مات کافی نیست.";
    FIVEFOLD = "Fivefold repetition.", "تكرار الوضعية خمس مرات.", "تکرار پنج‌باره.";
    THREEFOLD = "Threefold repetition.", "تكرار الوضعية ثلاث مرات.", "تکرار سه‌باره.";
    SEVENTY_FIVE_MOVES = "The 75-move rule.", "قاعدة الـ75 نقلة.", "قانون ۷۵ حرکت.";
    FIFTY_MOVES = "The 50-move rule.", "قاعدة الـ50 نقلة.", "قانون ۵۰ حرکت.";
    AGREEMENT = "By agreement.", "بالاتفاق.", "با توافق.";
    WHITE_WINS = "White wins.", "فاز الأبيض.", "سفید برد.";
    BLACK_WINS = "Black wins.", "فاز الأسود.", "سیاه برد.";
    DRAWN = "It is a draw.", "انتهت بالتعادل.", "بازی مساوی شد.";
}

/// By colour, then in the order of `Piece`.
const MEN: [[Phrase; Piece::NUM]; 2] = [
    [
        phrase!("white pawn", "بيدق أبيض", "سرباز سفید"),
        phrase!("white knight", "حصان أبيض", "اسب سفید"),
        phrase!("white bishop", "فيل أبيض", "فیل سفید"),
        phrase!("white rook", "رخ أبيض", "رخ سفید"),
        phrase!("white queen", "وزير أبيض", "وزیر سفید"),
        phrase!("white king", "ملك أبيض", "شاه سفید"),
    ],
    [
        phrase!("black pawn", "بيدق أسود", "سرباز سیاه"),
        phrase!("black knight", "حصان أسود", "اسب سیاه"),
        phrase!("black bishop", "فيل أسود", "فیل سیاه"),
        phrase!("black rook", "رخ أسود", "رخ سیاه"),
        phrase!("black queen", "وزير أسود", "وزیر سیاه"),
        phrase!("black king", "ملك أسود", "شاه سیاه"),
    ],
];

pub const GAMES_FOUND: Plural = Plural {
    english: ["# game", "# games"],
    arabic: [
        "لا مباريات",
        "مباراة واحدة",
        "مباراتان",
        "# مباريات",
        "# مباراة",
        "# مباراة",
    ],
    persian: "# بازی",
};

/// The English is the core's, which scripts get too.
pub fn announcement(it: &Announcement) -> String {
    let [nickname, square] = [&it.nickname, &it.square].map(|part| part.as_str().inserted());
    match (language(), it.is_valid()) {
        (Language::English, _) => it.to_string(),
        (Language::Arabic, true) => format!("{nickname} انتقل إلى {square}"),
        (Language::Arabic, false) => {
            format!("{nickname} حاول الانتقال إلى {square}، لكنه ليس مربعًا صحيحًا")
        }
        (Language::Persian, true) => format!("{nickname} به {square} رفت"),
        (Language::Persian, false) => {
            format!("{nickname} خواست به {square} برود، اما چنین خانه‌ای نیست")
        }
    }
}

pub fn man(man: Man) -> Phrase {
    MEN[man.color as usize][man.piece as usize]
}

pub fn square_label(name: &str, occupant: Option<Man>, is_target: bool) -> String {
    let parts = [occupant.map(man), is_target.then_some(CAN_MOVE_HERE)];
    parts
        .into_iter()
        .flatten()
        .fold(name.to_owned(), |label, part| label + ", " + part.get())
}

pub fn color(color: Color) -> Phrase {
    [WHITE, BLACK][color as usize]
}

pub fn to_move(color: Color) -> Phrase {
    [WHITE_TO_MOVE, BLACK_TO_MOVE][color as usize]
}

pub fn resign(color: Color) -> Phrase {
    [WHITE_RESIGNS, BLACK_RESIGNS][color as usize]
}

pub fn captured(piece: Piece) -> Phrase {
    match piece {
        Piece::Pawn => TOOK_PAWN,
        Piece::Knight => TOOK_KNIGHT,
        Piece::Bishop => TOOK_BISHOP,
        Piece::Rook => TOOK_ROOK,
        Piece::Queen => TOOK_QUEEN,
        Piece::King => CHECKMATE,
    }
}

pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate(_) => CHECKMATE,
        Ending::Resignation(_) => RESIGNATION,
        Ending::Stalemate => STALEMATE,
        Ending::InsufficientMaterial => INSUFFICIENT_MATERIAL,
        Ending::Fivefold => FIVEFOLD,
        Ending::SeventyFiveMoves => SEVENTY_FIVE_MOVES,
        Ending::Threefold => THREEFOLD,
        Ending::FiftyMoves => FIFTY_MOVES,
        Ending::Agreement => AGREEMENT,
    }
    .get()
}

pub fn score(score: Score) -> &'static str {
    match score {
        Score::Undecided => "",
        Score::Win(winner) => [WHITE_WINS, BLACK_WINS][winner as usize].get(),
        Score::Draw => DRAWN.get(),
    }
}
