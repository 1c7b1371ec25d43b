//! Persian. It is model-written.

use super::table::{Language, translate};

const LANGUAGE: Language = Language { code: "fa", name: "فارسی", is_right_to_left: true, zero: '۰' };

/// A noun stays singular after a number.
fn plural(_: usize, [only]: [&'static str; 1]) -> &'static str {
    only
}

translate! {
    shell {
        GAMES = "بازی‌ها";
        TRANSLATOR = "مترجم";
        CHESS = "شطرنج";
        HANGMAN = "حدس واژه";
        LANGUAGE = "زبان";
        PRESENT = "نمایش";
        STOP_PRESENTING = "پایان نمایش";

        CLOSE = "بستن";
        DISMISS = "پنهان کردن";
        DONE = "تمام";
        UNDO = "واگرد";
        REDO = "ازنو";
        NEW_GAME = "بازی تازه";
        COPY = "کپی";
        COPIED = "کپی شد";
        NOT_COPIED = "مرورگر اجازهٔ کپی نداد. به‌جایش آن را دانلود کنید.";
        DOWNLOAD = "دانلود";
        NOT_DOWNLOADED = "مرورگر فایل را ذخیره نکرد.";
        OPEN_FILE = "باز کردن فایل";
        SHOW_WORDS = "نمایش واژه‌ها";
        TOO_LONG_TO_EDIT = "این متن برای ویرایش در اینجا خیلی بلند است، پس فقط آغازش دیده می‌شود.";
        CLEAR_TEXT = "پاک کردن متن";
        PREVIOUS_PAGE = "صفحهٔ قبل";
        NEXT_PAGE = "صفحهٔ بعد";

        SETTINGS = "تنظیمات";
        TEXT_SIZE = "اندازهٔ متن";
        USUAL = "معمولی";
        LARGE = "بزرگ";
        LARGEST = "بزرگ‌ترین";
        HIGH_CONTRAST = "کنتراست بالا، برای پروژکتور کم‌رنگ";
        TAKE_IT_WITH_YOU = "همراه خود ببرید";
        BACK_UP = "پشتیبان‌گیری از همه‌چیز";
        RESTORE = "بازیابی پشتیبان";
        RESTORED = "پشتیبان بازیابی شد.";
        NOT_A_BACKUP = "این فایل پشتیبان Parlour نیست یا آسیب دیده است. چیزی تغییر نکرد.";
        BACKUP_NEWER = "این پشتیبان از نسخهٔ تازه‌تر Parlour است. چیزی تغییر نکرد.";
        DOWNLOAD_APP = "دانلود Parlour در یک فایل";
        CREDITS = "قدردانی و پروانه‌ها";
        CREDITS_SUMMARY = "مهره‌های شطرنج کار کالین برنت است. متن‌های عربی و فارسی را یک مدل زبانی نوشته و منتظر بازبینی گویشور بومی است.";

        SHORTCUTS = "میان‌برهای صفحه‌کلید";
        KEY_PRESENT = "آغاز یا پایان نمایش";
        KEY_SHORTCUTS = "نمایش این فهرست";
        KEY_ESCAPE = "بستن پنجره یا پایان نمایش";
        KEY_WORDS = "در ترجمه: انتخاب واژه";
        KEY_DOUBTFUL = "در ترجمه: واژهٔ مشکوک بعدی";
        KEY_STEP = "شطرنج: مرور حرکت‌ها";
        KEY_BOARD = "روی صفحه: برداشتن و گذاشتن مهره";
        KEY_GUESS = "حدس واژه: حدس یک حرف";
        KEY_UNDO = "واگرد";

        CANNOT_SAVE = "ذخیره ممکن نیست: حافظهٔ مرورگر بسته یا پر است. می‌توانید بازی را ادامه دهید و از تنظیمات پشتیبان بگیرید.";
        SAVE_DAMAGED = "بخشی از داده‌های ذخیره‌شده آسیب دیده بود. کنار گذاشته شد و پاک نشد، و در پشتیبان می‌آید.";
        SAVE_NEWER = "بخشی از داده‌ها را نسخهٔ تازه‌تری ذخیره کرده بود. کنار گذاشته شد و پاک نشد، و در پشتیبان می‌آید.";

        FILE_NOT_OPENED = "این فایل باز نشد.";
        EMPTY_FILE = "این فایل خالی است.";
        OFFICE_FILE = "این صفحه‌گسترده یا فایل Office است. خانه‌ها یا متن آن را کپی کنید و اینجا بچسبانید.";
        DOCUMENT_FILE = "این سند PDF یا RTF است. متن آن را کپی کنید و اینجا بچسبانید.";

        place_of(number, count) = "{number} از {count}";
        and_more(count) = "…و {count} مورد دیگر";

        BINARY_FILE = "این فایل متنی نیست، یا باید کدگذاری‌اش را انتخاب کنید.";
        DAMAGED_FILE = "این فایل آسیب‌دیده یا ناقص است، یا کدگذاری دیگری دارد.";
        NO_WORKER = "بخشی از Parlour که پرونده‌ها را می‌خواند بارگذاری نشد. اتصال را بررسی کنید و صفحه را دوباره بارگذاری کنید.";
        READING = "در حال خواندن…";
        CANCEL = "لغو";
        FILE_ENCODING = "کدگذاری فایل";
        read_as(file, encoding) = "{file} با کدگذاری {encoding} خوانده شد. اگر حرف‌هایش درست نیست، یکی دیگر را انتخاب کنید.";
        choose_encoding(file) = "اگر {file} متن است، کدگذاری‌اش را انتخاب کنید.";

        NOT_SAVED = "ذخیره نشده: پشتیبان بگیرید";
        OTHER_TAB_IS_NEWER = "زبانهٔ دیگری کار تازه‌تری داشت. آنچه اینجا بود در «تازه جایگزین‌شده‌ها» است.";
        RECENTLY_REPLACED = "تازه جایگزین‌شده‌ها";
        NOTHING_REPLACED = "هر چه را جایگزین یا حذف کنید اینجا می‌ماند تا بتوانید برگردانید.";
        BRING_BACK = "برگرداندن";
        BROUGHT_BACK = "برگشت.";
        PART_TEXT = "متن";
        PART_GAME = "بازی شطرنج";
        PART_FREE_BOARD = "صفحهٔ آزاد";
        PART_COLLECTION = "فایل بازی‌ها";
        PART_SCORES = "تیم‌ها و امتیازها";
        PART_LIST = "فهرست واژه‌ها";
        PART_EVERYTHING = "همه‌چیز، پیش از بازیابی";

        KEY_LINES = "شطرنج: شاخهٔ دیگری از همان‌جا";

        KEY_MATCH = "نمایش پاسخ و سپس ادامه؛ و واگرد";
        KEY_POINT = "علامت زدن پاسخ درستِ آن تیم";
        KEY_CLOCK = "توقف یا راه انداختن ساعت";

        PRINT = "چاپ";
        ANSWERS = "پاسخ‌ها";

        LINK_IS_LOCAL = "رونوشت شد. این پیوند فقط روی همین رایانه باز می‌شود. برای فرستادن، Parlour را از نشانی وب باز کنید.";
        NEEDS_THE_HOST = "این پرونده از وبگاه میزبان Parlour می‌آید که اکنون آن را نمی‌دهد. اتصال را بررسی کنید.";
        WILL_BE_CLEARED = "‏Safari پس از هفت روز بدون بازدید، فهرست‌هایتان را پاک می‌کند. پشتیبان بگیرید، یا Parlour را نصب کنید: «هم‌رسانی» و سپس «افزودن به صفحهٔ اصلی»، و پشتیبان را آنجا بازگردانید.";
        UPDATE_READY = "نسخهٔ تازهٔ Parlour آماده است. بازی‌هایتان همان‌طور می‌مانند.";
        RELOAD = "بارگذاری دوباره";
        PART_PRACTICE = "دستهٔ تمرین";
        SAVE_RECOVERED = "کاری که پیش‌تر خوانده نمی‌شد اکنون در «تازه جایگزین‌شده‌ها» است.";
        BACKUP_TOO_LARGE = "این پرونده از سقف ۲۰۰ مگابایتیِ پشتیبان بزرگ‌تر است. چیزی تغییر نکرد.";
    }

    translator {
        LANGUAGE_GAME = "بازی زبانی";
        PIG_LATIN = "پیگ لاتین";
        GIBBERISH = "جیبریش";
        DIRECTION = "جهت";
        ENCODE = "رمز کردن";
        DECODE = "رمزگشایی";
        PLAIN_TEXT = "متن انگلیسی شما";
        CODED_TEXT = "متن رمزی";
        TRANSLATION = "ترجمه";
        PROMPT_PIG_LATIN = "در پایین چیزی به انگلیسی بنویسید تا اینجا به پیگ لاتین ببینید.";
        PROMPT_GIBBERISH = "در پایین چیزی به انگلیسی بنویسید تا اینجا به جیبریش ببینید.";
        PROMPT_DECODE = "در پایین پیام رمزی را بنویسید تا معنایش را اینجا ببینید.";
        TOO_LONG = "این بیش از ۲ میلیون نویسه است که این صفحه می‌تواند ترجمه کند.";
        REPLACED = "متن قبلی شما جایگزین شد.";

        HOW_TIP = "واژه‌ای را انتخاب کنید تا ببینید چگونه ساخته شده است.";
        DOUBT_TIP = "واژهٔ نقطه‌چین‌دار را جور دیگری هم می‌شود خواند. آن را انتخاب کنید.";
        READINGS = "شاید این باشد";
        rule_vowel(ending) = "قاعدهٔ ۱: واژه‌ای که با حرف صدادار، «xr» یا «yt» آغاز شود فقط «{ending}» می‌گیرد.";
        RULE_CONSONANTS = "قاعدهٔ ۲: حرف‌های بی‌صدای آغازین به آخر می‌روند، سپس «ay» می‌آید.";
        RULE_QU = "قاعدهٔ ۳: «qu» همراه حرف‌های بی‌صدای آغازین به آخر می‌رود، سپس «ay» می‌آید.";
        RULE_Y = "قاعدهٔ ۴: حرف‌های بی‌صدای پیش از «y» به آخر می‌روند، سپس «ay» می‌آید.";
        GIBBERISH_RULE = "پیش از هر یک از پنج حرف صدادار انگلیسی «id» بگذارید.";
        ILL_FORMED = "این جیبریشِ درست نیست: پیش از بعضی حرف‌های صدادار «id» نیامده است. بقیه طبق قاعده رمزگشایی شد.";

        SWAP = "جابه‌جایی";
        READ_ALOUD = "بلند خواندن";
        COPY_LINK = "کپی پیوند";
        TOO_LONG_FOR_LINK = "این برای یک پیوند خیلی بلند است. به‌جایش آن را دانلود کنید.";
        DAMAGED_LINK = "پیام این پیوند آسیب‌دیده یا ناقص است.";

        CHALLENGE = "چالش";
        NEXT_PHRASE = "عبارت بعدی";

        TEXT_CLEARED = "متن پاک شد.";

        PHRASES = "عبارت‌ها";
        BUILT_IN_PHRASES = "عبارت‌های آماده";
        skipped(count) = ["# عبارت رد می‌شود، چون رمز کردن آن را تغییر نمی‌دهد."];

        WE_MISSED_IT = "نتوانستیم";

        ACTIVITY = "چه کاری";
        TRANSLATE = "ترجمه";
        STYLE = "شیوه";
        STYLE_FOUND = "یافته";
        READ_AS = "خواندن با";
        AUTO = "خودکار";
        NOTHING_TO_ENCODE = "اینجا چیزی برای ترجمه نیست: این بازی فقط واژه‌هایی با حروف لاتین، مانند واژه‌های انگلیسی، را تغییر می‌دهد.";
        NOTHING_TO_DECODE = "اینجا چیزی برای ترجمه نیست: هیچ واژه‌ای به رمز این بازی نیست.";
    }

    lesson {
        LEARN = "آموزش";

        PRACTISE = "تمرین";
        RULES = "قاعده‌ها";
        TOPIC_VOWEL = "حرف صدادار";
        TOPIC_CONSONANTS = "حروف بی‌صدا";
        TOPIC_QU = "qu";
        TOPIC_Y = "y";
        BACK = "قبلی";
        NEXT_STEP = "بعدی";
        NOW_YOU_TRY = "حالا نوبت توست";
        LOOK = "واژه را بگو. با چه حرفی شروع می‌شود؟";
        LOOK_FOR_VOWELS = "واژه را بگو. حروف صدادارش کجاست: a, e, i, o, u؟";
        FIND_VOWEL = "با حرف صدادار شروع می‌شود، یعنی a, e, i, o, u. پس چیزی جابه‌جا نمی‌شود.";
        sounds_like_a_vowel(start) = "در آغاز واژه، «{start}» صدای حرف صدادار می‌دهد. پس چیزی جابه‌جا نمی‌شود.";
        find_consonants(letters) = "همهٔ حروف بی‌صدای پیش از نخستین حرف صدادار را پیدا کن: {letters}.";
        keep_qu(letters) = "«qu» یک صداست و از هم جدا نمی‌شود. این‌ها جابه‌جا می‌شوند: {letters}.";
        y_is_a_vowel(letters) = "پس از حرف بی‌صدا، «y» صدادار است. فقط آنچه پیش از آن است جابه‌جا می‌شود: {letters}.";
        FIND_VOWELS = "این‌ها هستند. پیش از هر کدام چیزی می‌گذاریم.";
        move_to_end(start) = "«{start}» را به آخر ببر.";
        add(ending) = "«{ending}» را اضافه کن و بلند بگو!";
        and(others, last) = "{others} و {last}";
        TYPE_ITS_CODE = "رمزش را بنویس";
        TYPE_THE_WORD = "آن را به انگلیسی بنویس";
        CHECK = "بررسی";
        NEXT_WORD = "واژهٔ بعدی";
        RIGHT = "درست است!";
        other_style(theirs, ours) = "درست است، به شیوه‌ای دیگر: {theirs}. اینجا می‌نویسیم {ours}.";
        other_reading(word) = "درست است: رمزش همین است! منظور ما «{word}» بود.";
        word_count(count) = ["پاسخ # واژه دارد."];
        SPELLING = "حروف را بررسی کن: هر حرف واژه یک بار و به ترتیب خودش می‌آید.";
        move_all(letters) = "همهٔ حروف بی‌صدای پیش از نخستین حرف صدادار را جابه‌جا کن: {letters}.";
        move_only(letters) = "سر نخستین حرف صدادار بایست. فقط {letters} را جابه‌جا کن.";
        left_in_front(letters) = "آنچه به آخر می‌رود باید از اول واژه برداشته شود: {letters}.";
        keep_their_order(start) = "حروفی که جابه‌جا می‌شوند ترتیبشان را نگه می‌دارند: «{start}».";
        add_ending(ending) = "جای حروف درست است. حالا با «{ending}» تمامش کن.";
        take_off_ending(ending) = "اول «{ending}» را از آخر بردار.";
        move_back(letters) = "حروف بی‌صدای آخر را به اول برگردان: {letters}.";
        NOTHING_MOVES_BACK = "در این واژه چیزی جابه‌جا نشده. فقط پسوندش را بردار.";
        missed_vowel(letter) = "پیش از هر حرف صدادار «id» می‌آید. «{letter}» را جا انداختی.";
        id_goes_before(letter) = "«id» پیش از «{letter}» می‌آید، نه پس از آن.";
        not_a_vowel(letter) = "«{letter}» «id» نمی‌گیرد: فقط a, e, i, o, u می‌گیرند.";
        TAKE_OUT_EVERY_ID = "هر «id» را که پیش از حرف صدادار آمده بردار.";
        first_try(right, count) = "{right} از {count} درست در نخستین تلاش";
        SO_FAR = "درست در نخستین تلاش، تا اینجا";
        NO_WORDS = "این فهرست چیزی برای این بازی ندارد. فهرست دیگری برگزینید.";
        WORKSHEET = "کاربرگ";
        PRINT_WORKSHEET = "چاپ کاربرگ";
        to_encode(game) = "این‌ها را به {game} بنویس";
        to_decode(game) = "این‌ها را از {game} رمزگشایی کن";
        BLANKS = "جاهای خالی را پر کن";
        PUPILS_NAME = "نام";
        left_out(asked, count) = "کاربرگ {asked} مورد از {count} مورد فهرست را می‌پرسد.";

        YOUR_ANSWER = "پاسخ تو";
    }

    chess {
        KIND_OF_BOARD = "نوع صفحه";
        GAME = "بازی";
        FREE_BOARD = "صفحهٔ آزاد";
        BOARD = "صفحهٔ شطرنج";
        CAN_MOVE_HERE = "می‌توان به اینجا رفت";
        MOVES = "حرکت‌ها";
        LOG = "پیام‌های پیشین";
        TYPE_A_MOVE = "حرکت یا خانه را بنویسید";
        MOVE_EXAMPLE = "بنویس: e4، Nf3";
        DRAW = "رسم";
        FLIP = "چرخاندن صفحه";
        FIRST_MOVE = "آغاز بازی";
        PREVIOUS_MOVE = "حرکت قبل";
        NEXT_MOVE = "حرکت بعد";
        LAST_MOVE = "آخرین حرکت";
        BACK_TO_THE_GAME = "بازگشت به بازی";
        CLAIM_DRAW = "درخواست تساوی";
        PROMOTE = "سرباز به چه مهره‌ای تبدیل شود؟";

        PLAYERS = "بازیکنان";
        CHANGE_NAMES = "تغییر نام‌ها";
        FIRST_NAME = "نام";
        LAST_NAME = "نام خانوادگی";
        WHITE = "سفید";
        BLACK = "سیاه";
        WHITE_TO_MOVE = "نوبت سفید";
        BLACK_TO_MOVE = "نوبت سیاه";

        SPARE_PIECES = "مهره‌های یدکی";
        REMOVE = "برداشتن مهره‌ها";
        CLEAR = "خالی کردن";
        SET_UP = "چیدن دوباره";
        TURN = "نوبت";
        PLAY_FROM_HERE = "بازی از اینجا";

        MORE = "بازی تازه، تسلیم، خروجی";
        WHITE_RESIGNS = "تسلیم سفید";
        BLACK_RESIGNS = "تسلیم سیاه";
        AGREE_DRAW = "توافق بر تساوی";
        LABEL_EVERY_SQUARE = "مختصات روی همهٔ خانه‌ها";
        COPY_PGN = "کپی PGN";
        COPY_FEN = "کپی FEN";
        DOWNLOAD_PGN = "دانلود PGN";
        DOWNLOAD_FEN = "دانلود FEN";
        GAME_REPLACED = "بازی قبلی کنار رفت.";

        LOAD_A_GAME = "بارگذاری بازی";
        PASTE_HERE = "یک بازی (PGN) یا چند وضعیت (FEN، EPD) بچسبانید، یا فایلی رها کنید";
        LOAD = "بارگذاری";
        SHOW_ON_FREE_BOARD = "نمایش روی صفحهٔ آزاد";
        SEARCH = "جست‌وجوی بازیکن، رویداد یا شماره";

        CHECK = "کیش!";
        CASTLED = "قلعه رفتن";
        EN_PASSANT = "آن‌پاسان";
        PROMOTED = "ترفیع";
        TOOK_PAWN = "سرباز زده شد";
        TOOK_KNIGHT = "اسب زده شد";
        TOOK_BISHOP = "فیل زده شد";
        TOOK_ROOK = "رخ زده شد";
        TOOK_QUEEN = "وزیر زده شد";

        CHECKMATE = "کیش و مات!";
        RESIGNATION = "تسلیم.";
        STALEMATE = "پات: حرکت مجازی نمانده است.";
        INSUFFICIENT_MATERIAL = "مهره‌ها برای مات کافی نیست.";
        FIVEFOLD = "تکرار پنج‌باره.";
        THREEFOLD = "تکرار سه‌باره.";
        SEVENTY_FIVE_MOVES = "قانون ۷۵ حرکت.";
        FIFTY_MOVES = "قانون ۵۰ حرکت.";
        AGREEMENT = "با توافق.";
        WHITE_WINS = "سفید برد.";
        BLACK_WINS = "سیاه برد.";
        DRAWN = "بازی مساوی شد.";

        games_found(count) = ["# بازی"];

        WHITE_PAWN = "سرباز سفید";
        WHITE_KNIGHT = "اسب سفید";
        WHITE_BISHOP = "فیل سفید";
        WHITE_ROOK = "رخ سفید";
        WHITE_QUEEN = "وزیر سفید";
        WHITE_KING = "شاه سفید";
        BLACK_PAWN = "سرباز سیاه";
        BLACK_KNIGHT = "اسب سیاه";
        BLACK_BISHOP = "فیل سیاه";
        BLACK_ROOK = "رخ سیاه";
        BLACK_QUEEN = "وزیر سیاه";
        BLACK_KING = "شاه سیاه";

        moved(nickname, square) = "{nickname} به {square} رفت";
        no_such_square(nickname, square) = "{nickname} خواست به {square} برود، اما چنین خانه‌ای نیست";

        PASSED = "نوبت واگذار شد";
        NOTHING_MOVED = "مهره‌ای حرکت نکرد: اول یکی را بردار";
        DRAWN_RESIGNATION = "تسلیم، اما طرف دیگر نمی‌تواند مات کند.";
        DID_YOU_MEAN = "منظورت این است:";
        MAKE_MAIN_LINE = "این شاخه خط اصلی شود";
        DELETE_LINE = "حذف این شاخه";
        LINE_PROMOTED = "اکنون این خط اصلی است.";
        LINE_DELETED = "شاخه حذف شد.";
        COMMENT = "یادداشت";
        COMMENT_LABEL = "آنچه دربارهٔ این حرکت گفتنی است";
        PREVIOUS_GAME = "بازی قبلی";
        NEXT_GAME = "بازی بعدی";
        game_of(number, count) = "بازی {number} از {count}";
        LOAD_THE_MOVES_BEFORE = "بارگذاری حرکت‌های پیش از آن";
        LISTED_UP_TO_FAULT = "بازی‌ای که حرکت نادرست دارد تا همان حرکت در فهرست است.";
        LOADED_WITHOUT_LINES = "بازی بدون ادامهٔ آن شاخه‌ها بارگذاری شد.";
        piece_letters(languages) = "حرف مهره‌ها: {languages}";
        ENGLISH = "انگلیسی";
        GERMAN = "آلمانی";
        FRENCH = "فرانسوی";
        SPANISH = "اسپانیایی";
        ITALIAN = "ایتالیایی";
        DUTCH = "هلندی";
        SPECIAL_MOVES = "قلعه و آن‌پاسان";
        may_castle(side, wing) = "{side} می‌تواند قلعه برود {wing}";
        may_take_en_passant(square) = "آن‌پاسان در {square}";

        STAR = "ستاره";
        CIRCLED = "دایره‌دار";
        PLAY_THE_COMPUTER = "بازی با رایانه";
        TWO_PLAYERS = "بازی دونفره";
        YOU_PLAY = "رنگ شما";
        FROM_THIS_POSITION = "از وضعیت روی صفحه";
        LEVEL = "سطح";
        LEVEL_1 = "تازه‌آموز";
        LEVEL_2 = "مبتدی";
        LEVEL_3 = "کمی محتاط";
        LEVEL_4 = "باشگاه مدرسه";
        LEVEL_5 = "قوی";
        LEVEL_6 = "با همهٔ توان";
        NO_COMPUTER = "رایانه راه نیفتاد. اتصال را بررسی کنید یا صفحه را دوباره بارگذاری کنید.";
        TRY_AGAIN = "دوباره تلاش کن";
        PRINT_POSITION = "چاپ وضعیت";
        PRINT_GAME = "چاپ بازی";

        THINKING = "رایانه پاسخ‌ها را پیدا می‌کند…";
    }

    chess_errors {
        GAME_OVER = "بازی تمام شده است.";
        NO_PIECE = "مهره‌ای نداری که بتواند به آنجا برود.";
        NOT_YOUR_TURN = "هنوز نوبت تو نیست.";
        PAWN_PATTERN = "سرباز این‌طور حرکت نمی‌کند. مستقیم جلو می‌رود.";
        KNIGHT_PATTERN = "اسب این‌طور حرکت نمی‌کند. به شکل L می‌پرد.";
        BISHOP_PATTERN = "فیل این‌طور حرکت نمی‌کند. مورب می‌رود.";
        ROOK_PATTERN = "رخ این‌طور حرکت نمی‌کند. در خط راست می‌رود.";
        QUEEN_PATTERN = "وزیر این‌طور حرکت نمی‌کند. راست یا مورب می‌رود.";
        KING_PATTERN = "شاه این‌طور حرکت نمی‌کند. فقط یک خانه می‌رود.";
        NOTHING_TO_TAKE = "سرباز فقط برای زدن مهره مورب می‌رود.";
        OWN_PIECE = "مهرهٔ خودت آنجاست.";
        BLOCKED = "راه بسته است.";
        KING_EXPOSED = "شاهت کیش می‌شود.";
        STILL_IN_CHECK = "شاهت همچنان کیش می‌ماند.";
        KING_MOVED = "نمی‌توانی قلعه بروی: شاهت قبلاً حرکت کرده است.";
        ROOK_MOVED = "نمی‌توانی قلعه بروی: آن رخ حرکت کرده یا زده شده است.";
        RIGHT_LOST = "نمی‌توانی قلعه بروی: شاه یا آن رخ قبلاً حرکت کرده است.";
        CASTLING_BLOCKED = "نمی‌توانی قلعه بروی: مهره‌ای میان شاه و رخ است.";
        OUT_OF_CHECK = "وقتی شاهت کیش است نمی‌توانی قلعه بروی.";
        THROUGH_CHECK = "نمی‌توانی قلعه بروی: شاهت از خانهٔ تهدیدشده می‌گذرد.";
        INTO_CHECK = "نمی‌توانی قلعه بروی: شاهت در کیش می‌نشیند.";
        NOT_A_MOVE = "این حرکت نیست. حرکت را مانند e4 یا Nf3 یا g1-f3 می‌نویسند.";
        AMBIGUOUS = "بیش از یک مهره می‌تواند به آنجا برود. بگو کدام، مانند Nbd2.";
        NEEDS_PROMOTION = "نگفته که سرباز به چه تبدیل می‌شود.";

        NO_KINGS = "هیچ‌کدام از دو شاه روی صفحه نیست.";
        NO_WHITE_KING = "شاه سفید روی صفحه نیست.";
        NO_BLACK_KING = "شاه سیاه روی صفحه نیست.";
        EXTRA_KING = "هر طرف فقط یک شاه دارد.";
        TOO_MANY_MEN = "هر طرف حداکثر ۸ سرباز و ۱۶ مهره دارد.";
        PAWN_ON_EDGE = "سرباز نمی‌تواند در ردیف اول یا آخر باشد.";
        WAITING_IN_CHECK = "یک شاه کیش است، اما نوبت طرف دیگر است.";

        NOTHING_TO_LOAD = "در این هیچ بازی یا وضعیتی نیست.";
        TOO_LARGE = "این از سقف ۲۰ مگابایت بزرگ‌تر است.";
        CHESS_960 = "این شطرنج ۹۶۰ است. اینجا فقط شطرنج معمولی بازی می‌شود.";
        VARIANT = "این گونهٔ دیگری است. اینجا فقط شطرنج معمولی بازی می‌شود.";
        BAD_TAG = "برچسب باید یک نام و یک مقدار در گیومه داشته باشد.";
        UNCLOSED = "یادداشت یا شاخه بسته نشده است.";
        MISPLACED = "جای آن اینجا نیست.";
        TOO_DEEP = "تودرتویی شاخه‌ها از سقف ۱۰۰ بیشتر است.";
        TOO_LONG = "بازی از سقف ۵۰٬۰۰۰ نیم‌حرکت بیشتر است.";

        rank_count(count) = "FEN هشت ردیف دارد، و این {count} ردیف دارد.";
        rank_length(rank) = "ردیف {rank} در FEN هشت خانه ندارد.";
        not_in_fen(text) = "«{text}» در FEN جایی ندارد.";
        place_in_file(game, number, token) = "بازی {game}، حرکت {number}، «{token}»:";

        TREE_FULL = "این بازی جای حرکت یا شاخهٔ بیشتری ندارد.";
        BAD_PROMOTION = "سرباز شاه نمی‌شود و سرباز هم نمی‌ماند. وزیر، رخ، فیل یا اسب را انتخاب کن.";
        NO_PROMOTION = "فقط سربازی که به ردیف آخر برسد ترفیع می‌گیرد.";
        SEVERAL_NOTATIONS = "حرف مهره‌ها به چند زبان خوانده می‌شود و بازی‌های متفاوتی می‌دهد.";
    }

    practice {
        PRACTICE = "تمرین";

        CHOOSE = "انتخاب تمرین";
        FIRST_STEPS = "گام‌های نخست";
        PUZZLES = "معماها";
        PUZZLE = "معما";
        CHESS_PUZZLE = "معمای شطرنج";
        YOUR_PUZZLES = "معماهای شما";
        NAME_THE_SQUARE = "نام خانه را بگو";
        stars_for(piece) = "ستاره‌ها: {piece}";
        PAWN = "سرباز";
        KNIGHT = "اسب";
        BISHOP = "فیل";
        ROOK = "رخ";
        QUEEN = "وزیر";
        KING = "شاه";
        MATE_IN_ONE = "مات در یک حرکت";
        MATE_IN_TWO = "مات در دو حرکت";
        FREE_PIECE = "مهرهٔ بی‌دفاع";
        FORK = "چنگال";
        PIN = "آچمز";
        TASK_NAME = "دور کدام خانه دایره است؟ حرف و سپس عددش را بنویس.";
        TASK_STARS = "همهٔ ستاره‌ها را با کمترین حرکت جمع کن.";
        TASK_PAWN_STARS = "همهٔ ستاره‌ها را جمع کن. سرباز راست جلو می‌رود و مورب می‌زند.";
        TASK_MATE_IN_ONE = "با یک حرکت مات کن.";
        TASK_MATE_IN_TWO = "با دو حرکت مات کن، پاسخ حریف هر چه باشد.";
        TASK_FREE_PIECE = "مهره‌ای را بزن که محافظ ندارد.";
        TASK_FORK = "به دو مهره هم‌زمان حمله کن، سپس یکی را بزن.";
        TASK_PIN = "به مهره‌ای که سپر مهرهٔ مهم‌تری است حمله کن، سپس آن را بزن.";
        TASK_BEST_MOVE = "بهترین حرکت را پیدا کن.";
        RIGHT = "درست است! ادامه بده.";
        solved(line) = "حل شد! {line}";
        answer_was(line) = "پاسخ: {line}";
        refuted(tried, reply) = "حرکت {tried} درست نیست: پاسخش {reply} است. دوباره تلاش کن.";
        not_the_answer(tried) = "حرکت {tried} درست نیست.";
        hint(what) = "راهنما: {what}";
        COMPUTERS_ANSWER = "این معما پاسخی قابل‌بازی نداشت، پس رایانه یکی برگزید.";
        NOT_THAT_SQUARE = "این خانهٔ دایره‌دار نیست. دوباره تلاش کن.";
        named(right, count) = "تمام شد! {right} از {count} در نخستین تلاش.";
        moves_so_far(made, fewest) = "حرکت‌ها: {made}. کمترین: {fewest}.";
        FEWEST_MOVES = "همهٔ ستاره‌ها، با کمترین حرکت!";
        could_be_fewer(made, fewest) = "همهٔ ستاره‌ها! {made} حرکت کردی. با {fewest} حرکت می‌توانی؟";
        STUCK = "یکی از ستاره‌ها دیگر در دسترس نیست. از نو شروع کن.";
        START_AGAIN = "از نو";
        NEXT = "بعدی";
        PREVIOUS = "قبلی";
        DONE_BEFORE = "انجام‌شده";
        SHARE = "چاپ یا فرستادن";
        HOW_MANY = "چند معما، از این به بعد";
        PLAY_AS_PUZZLES = "به شکل معما بازی کن";
        SOLVE_THIS = "به شکل معما حل کن";
        LINK_TO_PUZZLE = "رونوشت پیوند معما";
        DAMAGED_PUZZLE_LINK = "معمای این پیوند ناقص یا خراب است. پیوند را دوباره بخواهید.";

        TOO_LONG_FOR_LINK = "این معما برای پیوند زیادی بلند است.";
        SKIP = "رد شدن";
    }

    hangman {
        LETTERS = "حرف‌ها";
        WON = "آفرین!";
        LOST = "این بار نشد. واژه این بود:";
        WRONG_WORD = "واژه این نیست.";
        REPEATED = "این را قبلاً گفته‌اید.";
        BLANK = "خالی";
        SPACE = "فاصله";
        LATIN = "لاتین";
        ARABIC = "عربی";
        PERSIAN = "فارسی";
        CYRILLIC = "سیریلیک";
        GREEK = "یونانی";

        SHOW_HINT = "راهنما";
        REVEAL_LETTER = "آشکار کردن یک حرف";
        GUESS_WORD = "حدس کل واژه";
        YOUR_GUESS = "کل واژه یا عبارت";
        GUESS = "حدس بزن";

        OPTIONS = "تصویر و خطاها";
        PICTURE = "تصویر";
        SNOWMAN = "آدم‌برفی";
        GALLOWS = "چوبهٔ دار";
        MISS_LIMIT = "تعداد خطا برای باخت";

        WORDS = "واژه‌ها";
        SECRET_WORD = "واژهٔ پنهان";
        WORD_OR_PHRASE = "واژه یا عبارت";
        HINT = "راهنما";
        WORD_LANGUAGE = "زبان واژه‌ها";
        BY_ITS_LETTERS = "از روی حرف‌ها";
        PLAY = "بازی";

        NO_LETTERS = "حرفی برای حدس زدن نیست.";
        WORD_TOO_LONG = "بیش از ۶۰ حرف دارد.";
        MIXED_SCRIPTS = "حرف‌هایی از چند الفبا دارد.";
        UNKNOWN_SCRIPT = "حرف‌هایی دارد که لاتین، عربی، سیریلیک یا یونانی نیست.";

        hit(letter) = "{letter} در واژه هست.";
        miss(letter) = "{letter} در واژه نیست.";
        wrong_script(script) = "صفحه‌کلید را به حرف‌های {script} تغییر دهید، یا از دکمه‌های پایین استفاده کنید.";
        picture_words(language) = "واژه‌های تصویری: {language}";

        misses_left(count) = ["# فرصت مانده"];
        all_words(count) = ["همه (# واژه)"];

        word_of(number, count) = "واژهٔ {number} از {count}";
        NO_KEY = "این حرف اینجا دکمه‌ای ندارد، پس خطا حساب نمی‌شود.";
        TYPE_SOME_LETTERS = "حرف‌های واژه را بنویسید.";
        LIMIT_WAITS = "این از واژهٔ بعد اعمال می‌شود.";
        UNCOVERED = "واژه این بود:";
        ON_YOUR_DEVICE = "در دستگاهتان حدس بزنید";
    }

    lists {
        LIST = "فهرست";
        CATEGORY = "دسته";
        NEW_LIST = "فهرست تازه";
        EDIT = "ویرایش";
        EXPORT = "خروجی گرفتن";
        DELETE = "حذف";
        YOUR_LIST = "فهرست واژه‌های شما";
        LIST_NAME = "نام فهرست";
        SAVE_AND_PLAY = "ذخیره و بازی";
        UNCLOSED_QUOTE = "یک گیومه بسته نشده است.";
        EMPTY_LIST = "فهرست هیچ واژه‌ای ندارد.";
        LIST_TOO_LARGE = "فهرست از سقف ۵ مگابایت بزرگ‌تر است.";
        TOO_MANY_ROWS = "فهرست از سقف ۱۰٬۰۰۰ ردیف بیشتر است.";
        list_number(number) = "فهرست {number}";
        deleted(name) = "«{name}» حذف شد.";
        list_changed(name) = "«{name}» تغییر کرد.";
        words_found(count) = ["# واژه"];

        PASTE_LIST = "در هر خط یک واژه، یا «واژه، راهنما، دسته» بچسبانید. می‌توانید فایل یا صفحه‌گسترده را هم اینجا رها کنید.";
        PASTE_MORE = "چسباندن بیشتر";
        ADD_THESE = "افزودن این‌ها";
        OWN_PHRASES = "عبارت‌های شما";
        SAVE = "ذخیره";
        LIST_SAVED = "فهرست ذخیره شد.";
        UNSAVED_CHANGES = "تغییرهای ذخیره‌نشده";
        DISCARD = "دور انداختن";
        DISCARDED = "تغییرها دور انداخته شد.";
        SHEET = "برگه";
        ROWS = "فهرست، آن‌طور که خوانده شد";
        ROLE_WORD = "واژه";
        ROLE_HINT = "راهنما";
        ROLE_CATEGORY = "دسته";
        ROLE_IGNORED = "نادیده";
        IN_THE_LIST = "در فهرست";
        ADD_ROW = "افزودن ردیف";
        column(number) = "ستون {number}";
        cell(row, column) = "ردیف {row}، ستون {column}";
        row_is_a_word(row) = "ردیف {row} واژه است";
        remove_row(row) = "حذف ردیف {row}";
        IS_TITLE = "عنوان، کنار گذاشته";
        IS_HEADER = "سرستون، کنار گذاشته";
        IS_HEADING = "دستهٔ ردیف‌های پایین";
        IS_NOTE = "کنار گذاشته";
        IS_REPEAT = "تکراری";
        titles(count) = ["# عنوان کنار گذاشته شد"];
        headers(count) = ["# سرستون کنار گذاشته شد"];
        headings(count) = ["# سرفصل"];
        notes(count) = ["# ردیف کنار گذاشته شد"];
        repeats(count) = ["# تکرار"];
        unplayable(count) = ["# ردیف قابل بازی نیست"];
        TOO_MANY_COLUMNS = "فهرست از سقف ۲۰۰ ستون بیشتر است.";
        other_format(format) = "این فایل با قالب {format} است و فهرست نیست. واژه‌هایش را کپی کنید و اینجا بچسبانید.";
        DAMAGED_WORKBOOK = "این صفحه‌گسترده آسیب دیده است یا گذرواژه دارد.";
        UNPACKS_TOO_LARGE = "این صفحه‌گسترده پس از باز شدن از سقف ۵۰ مگابایت بزرگ‌تر است.";
        LIST_TOO_LONG_FOR_LINK = "این فهرست برای یک پیوند خیلی بلند است. به‌جایش از آن خروجی بگیرید.";
        DAMAGED_LIST_LINK = "فهرست این پیوند ناقص یا آسیب‌دیده است. پیوند را دوباره بخواهید.";
        NEWER_LIST_LINK = "این پیوند از نسخهٔ تازه‌تر Parlour است.";
        from_a_link(name) = "«{name}» با یک پیوند آمده است.";
        KEEP_LIST = "نگه داشتن این فهرست";
    }

    party {
        TEAMS = "تیم‌ها";
        SCORES = "امتیازها";
        TEAM_COUNT = "تعداد تیم‌ها";
        SOLO = "بدون تیم";
        SCORING = "هر دور برای هر تیمی که درست بگوید ۱۰ امتیاز دارد و هر راهنمایی ۳ امتیاز کم می‌کند. برای علامت زدن تیم، روی آن بزنید یا شماره‌اش را فشار دهید.";
        CLEAR_SCORES = "صفر کردن امتیازها";
        SCORES_CLEARED = "امتیازها صفر شد.";
        team(number) = "تیم {number}";
        turn_of(team) = "نوبت {team}";
        add_point(team) = "افزودن یک امتیاز به {team}";
        take_point(team) = "کم کردن یک امتیاز از {team}";

        ADD_TEAM = "افزودن تیم";
        leave(team) = "خروج {team}";
        rejoin(team) = "بازگشت {team}";
        COUNTDOWN = "شمارش معکوس هر نوبت";
        NO_COUNTDOWN = "هیچ";
        seconds(count) = ["# ثانیه"];
        PAUSE_CLOCK = "توقف ساعت";
        START_CLOCK = "راه انداختن ساعت";
        TIME_IS_UP = "وقت تمام!";
        PASS_TURN = "نوبت بعدی";
        START_A_MATCH = "آغاز مسابقه";
        MATCH = "مسابقه";
        START = "شروع";
        ROUNDS = "دورها";
        BUILT_IN_WORDS = "واژه‌ها و عبارت‌های آماده";
        CHOOSE_A_GAME = "دست‌کم یک بازی را انتخاب کنید.";
        LIST_TOO_SHORT = "واژه‌های این فهرست کافی نیست تا هر تیم یک دور از این بازی‌ها را آغاز کند.";
        fewer_rounds(count) = "این فهرست برای {count} دور واژه دارد.";
        round_of(number, count) = "دور {number} از {count}";
        SHOW_THE_ANSWER = "نمایش پاسخ";
        NEXT_ROUND = "دور بعد";
        SEE_THE_WINNER = "چه کسی برد؟";
        END_MATCH = "پایان مسابقه";
        MATCH_ENDED = "مسابقه کنار رفت.";
        NO_MATCH = "مسابقه‌ای در جریان نیست.";
        wins(team) = "{team} برد!";
        TIE = "مساوی!";
        PLAY_AGAIN = "دوباره بازی کنیم";
        PLAY_THE_MISSED = "بازی با جامانده‌ها";
        DOWNLOAD_RESULTS = "دانلود نتیجه‌ها";
        PLACE = "رتبه";
        TEAM = "تیم";
        POINTS = "امتیاز";
        SOLVED = "حل‌شده";
        MISSED = "جامانده";
        solved_of(solved, count) = "تمام شد! {solved} از {count} حل شد";
        OPEN_SCREEN = "باز کردن صفحهٔ تماشاگران";
        POP_UP_BLOCKED = "مرورگر پنجرهٔ دوم را مسدود کرد. پنجره‌های بازشو را مجاز کنید، یا نشانی صفحه را با \u{2066}#/screen\u{2069} در پایانش در پنجره‌ای تازه باز کنید.";
        FULL_SCREEN = "تمام‌صفحه";
        PEEK = "پاسخ را به من نشان بده";
        next_answer(answer) = "بعدی: {answer}";
        SOUNDS = "صداها";
        was_right(team) = "{team} درست گفت";
        points(count) = ["# امتیاز"];
        DOUBLE = "دو برابر!";
        WRITE_IT_DOWN = "پاسخ را بنویسید";
        WHO_WAS_RIGHT = "چه کسی درست گفت؟";
        SOLVER = "بازیکن";
        FINISH = "پایان";
        SESSION_ENDED = "بازی قبلی کنار گذاشته شد.";
        WAY = "شیوهٔ پاسخ تیم‌ها";
        USUAL_WAY = "متناسب با هر بازی";
        IN_TURNS = "به نوبت";
        ALL_AT_ONCE = "همه با هم";
        DOUBLE_LAST = "دور آخر دو برابر امتیاز دارد";
        unplayable(game) = "{game} با این فهرست بازی نمی‌شود. علامتش را بردارید یا فهرست دیگری برگزینید.";
        more_rounds(count) = "برای اینکه همهٔ بازی‌ها انجام شوند، {count} دور خواهد بود.";
        CANNOT_FOLLOW = "این صفحه Parlour را برای دنبال کردن نمی‌یابد. در پنجرهٔ میزبان «تنظیمات» و سپس «باز کردن صفحهٔ تماشاگران» را بزنید.";
        WITHOUT_DEVICES = "بازی روی همین صفحه";
    }

    devices {
        INVITE = "دعوت از بازیکنان";
        NEEDS_RELAY = "برای بازی با گوشی‌ها، «parlour host» را روی این رایانه اجرا کنید و از صفحه‌ای که باز می‌کند استفاده کنید.\nگوشی‌ها باید به همان Wi-Fi وصل باشند؛ اینترنت و برنامه لازم نیست.";
        NEEDS_KEY = "برای میزبانی اتاق، نشانی‌ای را باز کنید که «parlour host» هنگام اجرا چاپ می‌کند.";
        RELAY_IS_GONE = "ارتباط بازیکنان قطع شده است. مطمئن شوید «parlour host» در حال اجراست؛ خودشان برمی‌گردند.";
        DEVICES_CUT_OFF = "ارتباط بازیکنان موقتاً قطع است.";
        OTHER_TAB_HOSTS = "زبانهٔ دیگری میزبان اتاق است. برای میزبانی از این زبانه، اینجا بزنید.";
        TOO_MANY_ROOMS = "این کارساز جای اتاق بیشتری ندارد. بعداً دوباره امتحان کنید.";
        LOBBY = "اتاق انتظار";
        SCAN = "کد QR برای پیوستن";
        SCAN_OR_GO_TO = "این را اسکن کنید، یا بروید به";
        ROOM_CODE = "کد اتاق";
        NO_ADDRESS = "هیچ گوشی‌ای به این رایانه نمی‌رسد. آن را به شبکه وصل کنید و «parlour host» را بدون ‎--host اجرا کنید.";
        NOBODY_YET = "هنوز کسی نیامده است. گوشی‌ها باید به Wi-Fi همین رایانه وصل باشند و دیوار آتش آن به Parlour اجازه دهد. شبکه‌های مهمان و مدرسه اغلب دستگاه‌ها را از هم جدا می‌کنند؛ نقطهٔ اتصالِ یک گوشی این را حل می‌کند.";
        players(count) = ["# بازیکن"];
        words_in(count) = ["# واژه رسیده"];
        IS_LOCKED = "قفل است";
        WHAT_TO_PLAY = "چه بازی کنیم";
        STUMP = "همه را گیج کن";
        AGAINST_THE_COMPUTER = "همه در برابر رایانه";
        OPTIONS = "گزینه‌ها";
        SPEED_COUNTS = "پاسخ‌های سریع‌تر تا ۵ امتیاز بیشتر می‌گیرند";
        NO_WORDS_YET = "هنوز واژه‌ای نرسیده است.";
        LOOK_OVER = "مرور واژه‌ها";
        ALLOW = "اجازه بده";
        BACK_TO_MATCH = "بازگشت به مسابقه";
        THIS_ROOM = "نمایشگر، کنترل و شبکه";
        NETWORK = "نشانی‌ای که گوشی‌ها به کار می‌برند";
        BIG_SCREEN = "نمایشگر بزرگ";
        HOW_TO_WATCH = "در مرورگر تلویزیون مانند یک بازیکن وارد شوید و «بازیکن نیستید؟» را بزنید.";
        REMOTE = "کنترل از دور";
        HOW_TO_PAIR = "همین کار را در گوشی خودتان بکنید و شماره‌اش را اینجا بنویسید. هر پاسخ را به شما نشان می‌دهد.";
        PAIRING_NUMBER = "شمارهٔ روی گوشی شما";
        PAIR = "جفت کن";
        PAIRED = "گوشی شما اکنون کنترل از دور است.";
        NO_SUCH_NUMBER = "هیچ گوشی‌ای این شماره را نشان نمی‌دهد.";
        CLOSE_ROOM = "بستن اتاق";
        PLAYERS = "بازیکنان";
        LOCK = "قفل کردن اتاق";
        AWAY = "قطع";
        NAME_IS_HELD = "نامی که شاید ناپسند باشد";
        SHOW_NAME = "نمایش نام";
        asks_for_seat(name) = "دستگاه تازه‌ای جای {name} را می‌خواهد";
        LET_IN = "راه بده";
        LET_BACK = "برگردان";
        GIVE_SEAT = "جا را بده";
        REMOVE = "حذف";
        answered(done, count) = "{done} از {count} نفر پاسخ داده‌اند";
        got_it(right, count) = "{right} از {count} نفر درست گفتند";
        sent_in_by(name) = "فرستنده: {name}";
        NEAR_MISSES = "پاسخ‌های نزدیک";
        ACCEPT = "بپذیر";
        THE_ROOM = "جمع";
        move_number(number) = "حرکت {number}";
        VOTE_BY_MOVING = "با انجام یک حرکت در دستگاهتان رأی بدهید.";
        COMPUTER_THINKS = "رایانه در حال فکر کردن است…";
        COUNT_VOTES = "شمارش رأی‌ها";
        CONNECTING = "در حال اتصال…";
        SENDING = "در حال فرستادن…";
        CUT_OFF = "ارتباط با میزبان قطع شد. دوباره تلاش می‌کنیم؛ جای شما محفوظ است.";
        ANOTHER_CODE = "کد دیگر";
        NO_SUCH_ROOM = "اتاقی با این کد نیست. به نمایشگر بزرگ نگاه کنید.";
        TOO_MANY_GUESSES = "از این شبکه کدهای نادرست زیادی امتحان شده است. یک دقیقه صبر کنید.";
        ROOM_IS_CLOSED = "میزبان اتاق را بست. ممنون که بازی کردید!";
        ROOM_IS_FULL = "اتاق پر است.";
        ROOM_IS_LOCKED = "میزبان اتاق را قفل کرده است.";
        YOUR_NAME = "نام شما";
        JOIN = "بپیوند";
        NO_NAME = "این نام کسی نیست. نام خودتان را بنویسید.";
        NAME_TAKEN = "کسی این نام را دارد. یکی دو حرف اضافه کنید.";
        THAT_IS_ME = "با دستگاه دیگری بازی می‌کردم";
        NOT_A_PLAYER = "بازیکن نیستید؟";
        BE_THE_SCREEN = "این نمایشگر بزرگ است";
        BE_THE_REMOTE = "این کنترلِ میزبان است";
        NAME_WAITS = "میزبان این نام را بررسی می‌کند. می‌توانید برگردید و نام دیگری برگزینید.";
        CLAIM_WAITS = "از میزبان بخواهید جایتان را بدهد.";
        REMOVED = "میزبان شما را از اتاق بیرون برده است.";
        TYPE_THIS_NUMBER = "در اتاق انتظارِ میزبان ⋯ را بزنید و این شماره را بنویسید.";
        REMOTE_IS_READY = "این کنترل از دور است. مسابقه را در رایانه آغاز کنید.";
        YOU_ARE_IN = "وارد شدید!";
        WATCH_THE_SCREEN = "به نمایشگر بزرگ نگاه کنید.";
        YOUR_WORD = "واژه یا عبارتی پنهان که بعضی پیدایش کنند و بعضی نه";
        SEND = "بفرست";
        sent(word) = "فرستاده شد: {word}";
        THIS_IS_YOURS = "این یکی مال شماست. لو ندهید!";
        RIGHT_AND_SENT = "فرستاده شد و درست است! منتظر بقیه بمانید.";
        NO_MORE_TRIES = "فرصت‌ها تمام شد. منتظر بقیه بمانید.";
        VOTE_IS_IN = "رأی شما ثبت شد.";
        TOO_LATE = "این پس از پایان دور رسید.";
        NOT_THIS_TIME = "این بار بی‌امتیاز";
        NEXT_ROUND_IS_YOURS = "از دور بعد بازی می‌کنید.";
        gained(points) = "{points} امتیاز گرفتید!";
        place(number) = "رتبهٔ {number}";
    }
}
