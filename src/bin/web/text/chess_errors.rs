//! Why a move, a position or a game was refused. Moves are explained in words for a child.

use cozy_chess::Piece;
use parlour::chess::fen::FenError;
use parlour::chess::illegal::Illegal;
use parlour::chess::import::ImportError;
use parlour::chess::pgn::{Cause, PgnError};
use parlour::chess::position::SetupError;
use parlour::chess::san::SanError;

phrases! {
    GAME_OVER = "The game is over.", "انتهت المباراة.", "بازی تمام شده است.";
    NO_PIECE = "You have no piece that can go there.", "ليست لديك قطعة تستطيع الذهاب إلى هناك.", "مهره‌ای نداری که بتواند به آنجا برود.";
    NOT_YOUR_TURN = "It is not your turn yet.", "لم يحن دورك بعد.", "هنوز نوبت تو نیست.";
    PAWN_PATTERN = "A pawn does not move like that. It steps straight ahead.", "البيدق لا يتحرك هكذا. إنه يتقدم إلى الأمام.", "سرباز این‌طور حرکت نمی‌کند. مستقیم جلو می‌رود.";
    KNIGHT_PATTERN = "A knight does not move like that. It jumps in an L.", "الحصان لا يتحرك هكذا. إنه يقفز على شكل L.", "اسب این‌طور حرکت نمی‌کند. به شکل L می‌پرد.";
    BISHOP_PATTERN = "A bishop does not move like that. It goes along diagonals.", "الفيل لا يتحرك هكذا. إنه يسير قطريًا.", "فیل این‌طور حرکت نمی‌کند. مورب می‌رود.";
    ROOK_PATTERN = "A rook does not move like that. It goes in straight lines.", "الرخ لا يتحرك هكذا. إنه يسير في خط مستقيم.", "رخ این‌طور حرکت نمی‌کند. در خط راست می‌رود.";
    QUEEN_PATTERN = "A queen does not move like that. She goes straight or diagonally.", "الوزير لا يتحرك هكذا. إنه يسير مستقيمًا أو قطريًا.", "وزیر این‌طور حرکت نمی‌کند. راست یا مورب می‌رود.";
    KING_PATTERN = "A king does not move like that. He takes one step.", "الملك لا يتحرك هكذا. إنه يخطو خطوة واحدة.", "شاه این‌طور حرکت نمی‌کند. فقط یک خانه می‌رود.";
    NOTHING_TO_TAKE = "A pawn only goes diagonally to take a piece.", "البيدق لا يسير قطريًا إلا ليأخذ قطعة.", "سرباز فقط برای زدن مهره مورب می‌رود.";
    OWN_PIECE = "One of your own pieces is there.", "إحدى قطعك تقف هناك.", "مهرهٔ خودت آنجاست.";
    BLOCKED = "The way is blocked.", "الطريق مسدود.", "راه بسته است.";
    KING_EXPOSED = "Your king would be in check.", "سيصبح ملكك في كش.", "شاهت کیش می‌شود.";
    STILL_IN_CHECK = "Your king would still be in check.", "سيبقى ملكك في كش.", "شاهت همچنان کیش می‌ماند.";
    KING_MOVED = "You cannot castle: your king has already moved.", "لا يمكنك التبييت: ملكك تحرك من قبل.", "نمی‌توانی قلعه بروی: شاهت قبلاً حرکت کرده است.";
    ROOK_MOVED = "You cannot castle: that rook has moved or is gone.", "لا يمكنك التبييت: هذا الرخ تحرك أو أُخذ.", "نمی‌توانی قلعه بروی: آن رخ حرکت کرده یا زده شده است.";
    RIGHT_LOST = "You cannot castle: your king or that rook has already moved.", "لا يمكنك التبييت: ملكك أو هذا الرخ تحرك من قبل.", "نمی‌توانی قلعه بروی: شاه یا آن رخ قبلاً حرکت کرده است.";
    CASTLING_BLOCKED = "You cannot castle: a piece is between your king and rook.", "لا يمكنك التبييت: هناك قطعة بين الملك والرخ.", "نمی‌توانی قلعه بروی: مهره‌ای میان شاه و رخ است.";
    OUT_OF_CHECK = "You cannot castle while your king is in check.", "لا يمكنك التبييت وملكك في كش.", "وقتی شاهت کیش است نمی‌توانی قلعه بروی.";
    THROUGH_CHECK = "You cannot castle: your king would cross an attacked square.", "لا يمكنك التبييت: سيمر ملكك بمربع مهدَّد.", "نمی‌توانی قلعه بروی: شاهت از خانهٔ تهدیدشده می‌گذرد.";
    INTO_CHECK = "You cannot castle: your king would land in check.", "لا يمكنك التبييت: سيقف ملكك في كش.", "نمی‌توانی قلعه بروی: شاهت در کیش می‌نشیند.";
    NOT_A_MOVE = "That is not a move. Moves look like e4, Nf3 or g1-f3.", "هذه ليست نقلة. تُكتب النقلة مثل e4 أو Nf3 أو g1-f3.", "این حرکت نیست. حرکت را مانند e4 یا Nf3 یا g1-f3 می‌نویسند.";
    AMBIGUOUS = "More than one piece can go there. Say which, as in Nbd2.", "أكثر من قطعة تستطيع الذهاب إلى هناك. حدّد أيها، مثل Nbd2.", "بیش از یک مهره می‌تواند به آنجا برود. بگو کدام، مانند Nbd2.";
    NEEDS_PROMOTION = "It does not say what the pawn becomes.", "لم يُذكر إلى ماذا يترقى البيدق.", "نگفته که سرباز به چه تبدیل می‌شود.";

    NO_KINGS = "Both kings are missing.", "الملكان غير موجودين.", "هیچ‌کدام از دو شاه روی صفحه نیست.";
    NO_WHITE_KING = "White’s king is missing.", "الملك الأبيض غير موجود.", "شاه سفید روی صفحه نیست.";
    NO_BLACK_KING = "Black’s king is missing.", "الملك الأسود غير موجود.", "شاه سیاه روی صفحه نیست.";
    EXTRA_KING = "Each side may have only one king.", "لكل طرف ملك واحد فقط.", "هر طرف فقط یک شاه دارد.";
    TOO_MANY_MEN = "A side may have at most 8 pawns and 16 pieces.", "لكل طرف 8 بيادق و16 قطعة على الأكثر.", "هر طرف حداکثر ۸ سرباز و ۱۶ مهره دارد.";
    PAWN_ON_EDGE = "A pawn cannot stand on the first or last rank.", "لا يقف البيدق في الصف الأول ولا الأخير.", "سرباز نمی‌تواند در ردیف اول یا آخر باشد.";
    WAITING_IN_CHECK = "A king is in check, but it is the other side’s turn.", "هناك ملك في كش، لكن الدور للطرف الآخر.", "یک شاه کیش است، اما نوبت طرف دیگر است.";

    NOTHING_TO_LOAD = "There is no game or position in that.", "لا توجد مباراة ولا وضعية في هذا.", "در این هیچ بازی یا وضعیتی نیست.";
    TOO_LARGE = "That is larger than the limit of 20 MB.", "هذا أكبر من الحد الأقصى وهو 20 ميغابايت.", "این از سقف ۲۰ مگابایت بزرگ‌تر است.";
    CHESS_960 = "That is Chess960. Only standard chess is played here.", "هذا شطرنج 960. لا يُلعب هنا إلا الشطرنج العادي.", "این شطرنج ۹۶۰ است. اینجا فقط شطرنج معمولی بازی می‌شود.";
    VARIANT = "That is a variant. Only standard chess is played here.", "هذا نوع آخر. لا يُلعب هنا إلا الشطرنج العادي.", "این گونهٔ دیگری است. اینجا فقط شطرنج معمولی بازی می‌شود.";
    BAD_TAG = "A tag needs a name and a value in quotes.", "يحتاج الوسم إلى اسم وقيمة بين علامتي تنصيص.", "برچسب باید یک نام و یک مقدار در گیومه داشته باشد.";
    UNCLOSED = "The comment or variation is never closed.", "التعليق أو التفريع غير مغلق.", "یادداشت یا شاخه بسته نشده است.";
    MISPLACED = "It does not belong there.", "ليس هذا مكانه.", "جای آن اینجا نیست.";
    TOO_DEEP = "Variations nest deeper than the limit of 100.", "تداخل التفريعات يتجاوز الحد وهو 100.", "تودرتویی شاخه‌ها از سقف ۱۰۰ بیشتر است.";
    TOO_LONG = "The game has more than the limit of 50,000 half-moves.", "تتجاوز المباراة الحد وهو 50,000 نصف نقلة.", "بازی از سقف ۵۰٬۰۰۰ نیم‌حرکت بیشتر است.";
}

sentences! {
    rank_count(count: usize) = "A FEN has 8 ranks, and this has {count}.", "في FEN ثمانية صفوف، وعددها هنا {count}.", "FEN هشت ردیف دارد، و این {count} ردیف دارد.";
    rank_length(rank: usize) = "Rank {rank} of the FEN does not have 8 squares.", "الصف {rank} في FEN ليس فيه 8 مربعات.", "ردیف {rank} در FEN هشت خانه ندارد.";
    not_in_fen(text: &str) = "“{text}” does not belong in a FEN.", "لا مكان لـ«{text}» في FEN.", "«{text}» در FEN جایی ندارد.";
    place_in_file(game: usize, number: usize, token: &str) = "Game {game}, move {number}, “{token}”:",
        "المباراة {game}، النقلة {number}، «{token}»:",
        "بازی {game}، حرکت {number}، «{token}»:";
}

pub fn refusal(error: SanError) -> &'static str {
    let illegal = match error {
        SanError::NotAMove => return NOT_A_MOVE.get(),
        SanError::Ambiguous => return AMBIGUOUS.get(),
        SanError::NeedsPromotion(..) => return NEEDS_PROMOTION.get(),
        SanError::Illegal(illegal) => illegal,
    };
    match illegal {
        Illegal::GameOver => GAME_OVER,
        Illegal::NoPiece => NO_PIECE,
        Illegal::NotYourTurn => NOT_YOUR_TURN,
        Illegal::NotItsPattern(Piece::Pawn) => PAWN_PATTERN,
        Illegal::NotItsPattern(Piece::Knight) => KNIGHT_PATTERN,
        Illegal::NotItsPattern(Piece::Bishop) => BISHOP_PATTERN,
        Illegal::NotItsPattern(Piece::Rook) => ROOK_PATTERN,
        Illegal::NotItsPattern(Piece::Queen) => QUEEN_PATTERN,
        Illegal::NotItsPattern(Piece::King) => KING_PATTERN,
        Illegal::PawnHasNothingToTake => NOTHING_TO_TAKE,
        Illegal::OwnPiece => OWN_PIECE,
        Illegal::Blocked => BLOCKED,
        Illegal::KingExposed => KING_EXPOSED,
        Illegal::StillInCheck => STILL_IN_CHECK,
        Illegal::CastlingKingMoved => KING_MOVED,
        Illegal::CastlingRookMoved => ROOK_MOVED,
        Illegal::CastlingRightLost => RIGHT_LOST,
        Illegal::CastlingBlocked => CASTLING_BLOCKED,
        Illegal::CastlingOutOfCheck => OUT_OF_CHECK,
        Illegal::CastlingThroughCheck => THROUGH_CHECK,
        Illegal::CastlingIntoCheck => INTO_CHECK,
    }
    .get()
}

pub fn setup(cause: SetupError) -> &'static str {
    match cause {
        SetupError::NoKings => NO_KINGS,
        SetupError::NoKing(color) => [NO_WHITE_KING, NO_BLACK_KING][color as usize],
        SetupError::ExtraKing(_) => EXTRA_KING,
        SetupError::TooManyMen(_) => TOO_MANY_MEN,
        SetupError::PawnOnEdge => PAWN_ON_EDGE,
        SetupError::WaitingInCheck(_) => WAITING_IN_CHECK,
    }
    .get()
}

fn fen_error(cause: &FenError) -> String {
    match cause {
        FenError::RankCount(count) => rank_count(*count),
        FenError::RankLength(rank) => rank_length(*rank),
        FenError::Unknown(text) => not_in_fen(text),
        FenError::Chess960 => CHESS_960.get().to_owned(),
    }
}

pub fn import_error(cause: &ImportError) -> String {
    match cause {
        ImportError::Empty => NOTHING_TO_LOAD.get().to_owned(),
        ImportError::TooLarge => TOO_LARGE.get().to_owned(),
        ImportError::Fen(cause) => fen_error(cause),
    }
}

pub fn pgn_error(error: &PgnError) -> String {
    let cause = match &error.cause {
        Cause::Move(cause) => refusal(*cause),
        Cause::Fen(cause) => &fen_error(cause),
        Cause::Setup(cause) => setup(*cause),
        Cause::Variant => VARIANT.get(),
        Cause::BadTag => BAD_TAG.get(),
        Cause::Unclosed => UNCLOSED.get(),
        Cause::Misplaced => MISPLACED.get(),
        Cause::TooDeep => TOO_DEEP.get(),
        Cause::TooLong => TOO_LONG.get(),
    };
    format!(
        "{} {cause}",
        place_in_file(error.game, error.move_number as usize, &error.token)
    )
}
