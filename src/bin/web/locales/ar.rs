//! Arabic. It is model-written.

use super::table::{Language, translate};

/// Many Arab countries use Western digits, and so does chess.
const LANGUAGE: Language = Language { code: "ar", name: "العربية", is_right_to_left: true, zero: '0' };

fn plural(count: usize, [zero, one, two, few, many, other]: [&'static str; 6]) -> &'static str {
    match (count, count % 100) {
        (0, _) => zero,
        (1, _) => one,
        (2, _) => two,
        (_, 3..=10) => few,
        (_, 11..) => many,
        _ => other,
    }
}

translate! {
    shell {
        GAMES = "الألعاب";
        TRANSLATOR = "المترجم";
        CHESS = "الشطرنج";
        HANGMAN = "خمّن الكلمة";
        LANGUAGE = "اللغة";
        PRESENT = "عرض";
        STOP_PRESENTING = "إنهاء العرض";

        CLOSE = "إغلاق";
        DISMISS = "إخفاء";
        DONE = "تم";
        UNDO = "تراجع";
        REDO = "إعادة";
        NEW_GAME = "لعبة جديدة";
        COPY = "نسخ";
        COPIED = "تم النسخ";
        NOT_COPIED = "رفض المتصفح النسخ. نزّله بدلًا من ذلك.";
        DOWNLOAD = "تنزيل";
        NOT_DOWNLOADED = "رفض المتصفح حفظ الملف.";
        OPEN_FILE = "فتح ملف";
        SHOW_WORDS = "إظهار الكلمات";
        TOO_LONG_TO_EDIT = "النص أطول من أن يُحرَّر هنا، لذا تظهر بدايته فقط.";
        CLEAR_TEXT = "مسح النص";
        PREVIOUS_PAGE = "الصفحة السابقة";
        NEXT_PAGE = "الصفحة التالية";

        SETTINGS = "الإعدادات";
        TEXT_SIZE = "حجم النص";
        USUAL = "عادي";
        LARGE = "كبير";
        LARGEST = "الأكبر";
        HIGH_CONTRAST = "تباين عالٍ لجهاز العرض الباهت";
        TAKE_IT_WITH_YOU = "خذه معك";
        BACK_UP = "نسخ احتياطي لكل شيء";
        RESTORE = "استعادة نسخة احتياطية";
        RESTORED = "تمت استعادة النسخة الاحتياطية.";
        NOT_A_BACKUP = "هذا الملف ليس نسخة احتياطية من Parlour أو أنه تالف. لم يتغير شيء.";
        BACKUP_NEWER = "هذه النسخة من إصدار أحدث من Parlour. لم يتغير شيء.";
        DOWNLOAD_APP = "تنزيل Parlour في ملف واحد";
        CREDITS = "الحقوق والتراخيص";
        CREDITS_SUMMARY = "قطع الشطرنج من رسم كولين بورنيت. النصوص العربية والفارسية كتبها نموذج لغوي، وتنتظر مراجعة متحدث أصلي.";

        SHORTCUTS = "اختصارات لوحة المفاتيح";
        KEY_PRESENT = "بدء العرض أو إنهاؤه";
        KEY_SHORTCUTS = "إظهار هذه القائمة";
        KEY_ESCAPE = "إغلاق نافذة أو إنهاء العرض";
        KEY_WORDS = "في الترجمة: اختيار كلمة";
        KEY_DOUBTFUL = "في الترجمة: الكلمة التالية المشكوك فيها";
        KEY_STEP = "الشطرنج: التنقل بين النقلات";
        KEY_BOARD = "على الرقعة: رفع القطعة ووضعها";
        KEY_GUESS = "خمّن الكلمة: تخمين حرف";
        KEY_UNDO = "تراجع";

        CANNOT_SAVE = "يتعذر الحفظ: مساحة التخزين في المتصفح محظورة أو ممتلئة. يمكنك متابعة اللعب وعمل نسخة احتياطية من الإعدادات.";
        SAVE_DAMAGED = "بعض البيانات المحفوظة تالفة. وُضعت جانبًا ولم تُحذف، وستتضمنها النسخة الاحتياطية.";
        SAVE_NEWER = "بعض البيانات حفظها إصدار أحدث. وُضعت جانبًا ولم تُحذف، وستتضمنها النسخة الاحتياطية.";

        FILE_NOT_OPENED = "تعذر فتح هذا الملف.";
        EMPTY_FILE = "هذا الملف فارغ.";
        OFFICE_FILE = "هذا جدول بيانات أو ملف Office. انسخ خلاياه أو نصه والصقها هنا.";
        DOCUMENT_FILE = "هذا مستند PDF أو RTF. انسخ نصه والصقه هنا.";

        place_of(number, count) = "{number} من {count}";
        and_more(count) = "…وغيرها: {count}";

        BINARY_FILE = "هذا الملف ليس نصًا، أو يلزم اختيار ترميزه.";
        DAMAGED_FILE = "هذا الملف تالف أو ناقص، أو أنه بترميز آخر.";
        NO_WORKER = "تعذر تحميل جزء Parlour الذي يقرأ الملفات. تحقق من الاتصال ثم أعد تحميل الصفحة.";
        READING = "جارٍ القراءة…";
        CANCEL = "إلغاء";
        FILE_ENCODING = "ترميز الملف";
        read_as(file, encoding) = "قُرئ {file} بترميز {encoding}. إن بدت حروفه خاطئة فاختر ترميزًا آخر.";
        choose_encoding(file) = "إن كان {file} نصًا فاختر ترميزه.";

        NOT_SAVED = "لم يُحفظ: نسخ احتياطي";
        OTHER_TAB_IS_NEWER = "في تبويب آخر عمل أحدث. ما كان هنا موجود في «ما استُبدل مؤخرًا».";
        RECENTLY_REPLACED = "ما استُبدل مؤخرًا";
        NOTHING_REPLACED = "كل ما تستبدله أو تحذفه يبقى هنا لتتمكن من استرجاعه.";
        BRING_BACK = "استرجاع";
        BROUGHT_BACK = "تم الاسترجاع.";
        PART_TEXT = "نص";
        PART_GAME = "مباراة شطرنج";
        PART_FREE_BOARD = "رقعة حرة";
        PART_COLLECTION = "ملف مباريات";
        PART_SCORES = "الفرق والنقاط";
        PART_LIST = "قائمة كلمات";
        PART_EVERYTHING = "كل شيء قبل الاستعادة";

        KEY_LINES = "الشطرنج: تفريع آخر من الموضع نفسه";

        KEY_MATCH = "إظهار الجواب ثم المتابعة، والتراجع";
        KEY_POINT = "تعليم ذلك الفريق بأنه أصاب";
        KEY_CLOCK = "إيقاف الساعة أو تشغيلها";

        PRINT = "اطبع";
        ANSWERS = "الحلول";

        LINK_IS_LOCAL = "نُسخ. هذا الرابط لا يُفتح إلا على هذا الحاسوب. لإرسال رابط، استعمل Parlour من عنوان على الويب.";
        NEEDS_THE_HOST = "يأتي الملف من الموقع الذي يستضيف Parlour، وهو لا يستطيع تقديمه الآن. تحقق من الاتصال.";
        WILL_BE_CLEARED = "يمسح Safari قوائمك بعد سبعة أيام بلا زيارة. خذ نسخة احتياطية، أو ثبّت Parlour: «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، واستعد النسخة هناك.";
        UPDATE_READY = "إصدار جديد من Parlour جاهز. ستبقى ألعابك كما هي.";
        RELOAD = "أعد التحميل";
        PART_PRACTICE = "مجموعة تدريب";
        SAVE_RECOVERED = "عمل تعذرت قراءته سابقًا صار الآن في «ما استُبدل مؤخرًا».";
        BACKUP_TOO_LARGE = "هذا الملف أكبر من حدّ النسخة الاحتياطية، وهو 200 ميغابايت. لم يتغير شيء.";
    }

    translator {
        LANGUAGE_GAME = "لعبة اللغة";
        PIG_LATIN = "بيغ لاتين";
        GIBBERISH = "جيبريش";
        DIRECTION = "الاتجاه";
        ENCODE = "تشفير";
        DECODE = "فك التشفير";
        PLAIN_TEXT = "نصّك بالإنجليزية";
        CODED_TEXT = "النص المشفّر";
        TRANSLATION = "الترجمة";
        PROMPT_PIG_LATIN = "اكتب شيئًا بالإنجليزية في الأسفل لتراه هنا بلغة بيغ لاتين.";
        PROMPT_GIBBERISH = "اكتب شيئًا بالإنجليزية في الأسفل لتراه هنا بلغة جيبريش.";
        PROMPT_DECODE = "اكتب رسالة مشفّرة في الأسفل لترى معناها هنا.";
        TOO_LONG = "هذا أكثر من مليوني حرف، وهو أقصى ما تترجمه هذه الصفحة.";
        REPLACED = "استُبدل نصّك السابق.";

        HOW_TIP = "اختر كلمة لترى كيف تكوّنت.";
        DOUBT_TIP = "الكلمة التي تحتها نقاط لها قراءة أخرى. اخترها لتراها.";
        READINGS = "قد تكون";
        rule_vowel(ending) = "القاعدة 1: الكلمة التي تبدأ بحرف علة أو بـ «xr» أو «yt» يُضاف إليها «{ending}» فقط.";
        RULE_CONSONANTS = "القاعدة 2: تنتقل الحروف الساكنة الأولى إلى الآخر، ثم يُضاف «ay».";
        RULE_QU = "القاعدة 3: ينتقل «qu» مع الحروف الساكنة الأولى إلى الآخر، ثم يُضاف «ay».";
        RULE_Y = "القاعدة 4: تنتقل الحروف الساكنة التي قبل «y» إلى الآخر، ثم يُضاف «ay».";
        GIBBERISH_RULE = "ضع «id» قبل كل حرف من حروف العلة الإنجليزية الخمسة.";
        ILL_FORMED = "هذا ليس جيبريش سليمًا: بعض حروف العلة لا يسبقها «id». فُكّ الباقي حسب القاعدة.";

        SWAP = "تبديل";
        READ_ALOUD = "قراءة بصوت عالٍ";
        COPY_LINK = "نسخ رابط";
        TOO_LONG_FOR_LINK = "هذا أطول من أن يحمله رابط. نزّله بدلًا من ذلك.";
        DAMAGED_LINK = "الرسالة في هذا الرابط تالفة أو ناقصة.";

        CHALLENGE = "التحدي";
        NEXT_PHRASE = "العبارة التالية";

        TEXT_CLEARED = "تم مسح النص.";

        PHRASES = "العبارات";
        BUILT_IN_PHRASES = "العبارات الجاهزة";
        skipped(count) = ["لا عبارات متخطاة", "تُتخطى عبارة لأن التشفير لا يغيّرها.", "تُتخطى عبارتان لأن التشفير لا يغيّرهما.", "# عبارات تُتخطى لأن التشفير لا يغيّرها.", "# عبارة تُتخطى لأن التشفير لا يغيّرها.", "# عبارة تُتخطى لأن التشفير لا يغيّرها."];

        WE_MISSED_IT = "لم نعرفها";

        ACTIVITY = "ماذا تريد أن تفعل";
        TRANSLATE = "ترجِم";
        STYLE = "الأسلوب";
        STYLE_FOUND = "وجدنا";
        READ_AS = "اقرأه";
        AUTO = "تلقائي";
        NOTHING_TO_ENCODE = "لا شيء هنا يُترجَم: هذه اللعبة تغيّر الكلمات المكتوبة بحروف لاتينية فقط، كالكلمات الإنجليزية.";
        NOTHING_TO_DECODE = "لا شيء هنا يُترجَم: لا توجد كلمة بشفرة هذه اللعبة.";
    }

    lesson {
        LEARN = "تعلَّم";

        PRACTISE = "تدرَّب";
        RULES = "القواعد";
        TOPIC_VOWEL = "حرف علة";
        TOPIC_CONSONANTS = "حروف ساكنة";
        TOPIC_QU = "qu";
        TOPIC_Y = "y";
        BACK = "رجوع";
        NEXT_STEP = "التالي";
        NOW_YOU_TRY = "جرّب الآن";
        LOOK = "انطق الكلمة. بأي حرف تبدأ؟";
        LOOK_FOR_VOWELS = "انطق الكلمة. أين حروف العلة فيها: a, e, i, o, u؟";
        FIND_VOWEL = "تبدأ بحرف علة، أي a, e, i, o, u. لذلك لا يتحرك شيء.";
        sounds_like_a_vowel(start) = "في أول الكلمة يُنطق «{start}» كحرف علة. لذلك لا يتحرك شيء.";
        find_consonants(letters) = "جِد كل الحروف الساكنة قبل أول حرف علة: {letters}.";
        keep_qu(letters) = "«qu» صوت واحد، فيبقى الحرفان معًا. الذي يتحرك: {letters}.";
        y_is_a_vowel(letters) = "بعد الحرف الساكن يصير «y» حرف علة. لا يتحرك إلا ما قبله: {letters}.";
        FIND_VOWELS = "ها هي. سنضع شيئًا قبل كل واحد منها.";
        move_to_end(start) = "انقل «{start}» إلى آخر الكلمة.";
        add(ending) = "أضف «{ending}»، وانطقها بصوت عالٍ!";
        and(others, last) = "{others} و{last}";
        TYPE_ITS_CODE = "اكتب شفرتها";
        TYPE_THE_WORD = "اكتبها بالإنجليزية";
        CHECK = "تحقَّق";
        NEXT_WORD = "الكلمة التالية";
        RIGHT = "صحيح!";
        other_style(theirs, ours) = "صحيح، بأسلوب آخر: {theirs}. أما هنا فنكتب {ours}.";
        other_reading(word) = "صحيح: لها الشفرة نفسها! كنا نفكر في «{word}».";
        word_count(count) = ["لا كلمات في الجواب.", "الجواب كلمة واحدة.", "الجواب كلمتان بينهما مسافة.", "الجواب # كلمات بينها مسافات.", "الجواب # كلمة بينها مسافات.", "الجواب # كلمة بينها مسافات."];
        SPELLING = "راجع الحروف: كل حرف من الكلمة يُستعمل مرة واحدة وبترتيبه.";
        move_all(letters) = "انقل كل الحروف الساكنة التي قبل أول حرف علة: {letters}.";
        move_only(letters) = "توقف عند أول حرف علة. انقل {letters} فقط.";
        left_in_front(letters) = "ما ينتقل إلى الآخر يترك مكانه في الأول: {letters}.";
        keep_their_order(start) = "الحروف المنقولة تحافظ على ترتيبها: «{start}».";
        add_ending(ending) = "الحروف في مكانها الصحيح. الآن اختم بـ«{ending}».";
        take_off_ending(ending) = "احذف أولًا «{ending}» من الآخر.";
        move_back(letters) = "أعد الحروف الساكنة الأخيرة إلى الأول: {letters}.";
        NOTHING_MOVES_BACK = "لم يتحرك شيء في هذه الكلمة. احذف نهايتها فقط.";
        missed_vowel(letter) = "كل حرف علة يسبقه «id». نسيت «{letter}».";
        id_goes_before(letter) = "يأتي «id» قبل «{letter}» لا بعده.";
        not_a_vowel(letter) = "لا نضع «id» قبل «{letter}»، بل قبل a, e, i, o, u فقط.";
        TAKE_OUT_EVERY_ID = "احذف كل «id» يأتي قبل حرف علة.";
        first_try(right, count) = "{right} من {count} صحيحة من أول محاولة";
        SO_FAR = "الصحيح من أول محاولة حتى الآن";
        NO_WORDS = "ليس في هذه القائمة ما يصلح لهذه اللعبة. اختر قائمة أخرى.";
        WORKSHEET = "ورقة عمل";
        PRINT_WORKSHEET = "اطبع ورقة عمل";
        to_encode(game) = "اكتب ما يلي بلغة {game}";
        to_decode(game) = "فُكَّ ما يلي من لغة {game}";
        BLANKS = "املأ الفراغات";
        PUPILS_NAME = "الاسم";
        left_out(asked, count) = "تسأل الورقة عن {asked} من {count} في القائمة.";

        YOUR_ANSWER = "جوابك";
    }

    chess {
        KIND_OF_BOARD = "نوع الرقعة";
        GAME = "مباراة";
        FREE_BOARD = "رقعة حرة";
        BOARD = "رقعة الشطرنج";
        CAN_MOVE_HERE = "يمكن الانتقال إلى هنا";
        MOVES = "النقلات";
        LOG = "الرسائل السابقة";
        TYPE_A_MOVE = "اكتب نقلة أو مربعًا";
        MOVE_EXAMPLE = "اكتب: e4، Nf3";
        DRAW = "رسم";
        FLIP = "قلب الرقعة";
        FIRST_MOVE = "بداية المباراة";
        PREVIOUS_MOVE = "النقلة السابقة";
        NEXT_MOVE = "النقلة التالية";
        LAST_MOVE = "آخر نقلة";
        BACK_TO_THE_GAME = "العودة إلى المباراة";
        CLAIM_DRAW = "المطالبة بالتعادل";
        PROMOTE = "إلى ماذا يترقى البيدق؟";

        PLAYERS = "اللاعبان";
        CHANGE_NAMES = "تغيير الأسماء";
        FIRST_NAME = "الاسم الأول";
        LAST_NAME = "اسم العائلة";
        WHITE = "الأبيض";
        BLACK = "الأسود";
        WHITE_TO_MOVE = "الدور للأبيض";
        BLACK_TO_MOVE = "الدور للأسود";

        SPARE_PIECES = "قطع إضافية";
        REMOVE = "إزالة القطع";
        CLEAR = "إفراغ";
        SET_UP = "ترتيب من جديد";
        TURN = "لمن الدور";
        PLAY_FROM_HERE = "العب من هنا";

        MORE = "لعبة جديدة، استسلام، تصدير";
        WHITE_RESIGNS = "الأبيض يستسلم";
        BLACK_RESIGNS = "الأسود يستسلم";
        AGREE_DRAW = "الاتفاق على التعادل";
        LABEL_EVERY_SQUARE = "الإحداثيات على كل مربع";
        COPY_PGN = "نسخ PGN";
        COPY_FEN = "نسخ FEN";
        DOWNLOAD_PGN = "تنزيل PGN";
        DOWNLOAD_FEN = "تنزيل FEN";
        GAME_REPLACED = "أُزيلت المباراة السابقة.";

        LOAD_A_GAME = "تحميل مباراة";
        PASTE_HERE = "الصق مباراة (PGN) أو وضعيات (FEN، EPD)، أو أفلت ملفًا";
        LOAD = "تحميل";
        SHOW_ON_FREE_BOARD = "عرضها على الرقعة الحرة";
        SEARCH = "ابحث عن لاعب أو بطولة أو رقم";

        CHECK = "كش!";
        CASTLED = "تبييت";
        EN_PASSANT = "أخذ بالتجاوز";
        PROMOTED = "ترقية";
        TOOK_PAWN = "أُخذ بيدق";
        TOOK_KNIGHT = "أُخذ حصان";
        TOOK_BISHOP = "أُخذ فيل";
        TOOK_ROOK = "أُخذ رخ";
        TOOK_QUEEN = "أُخذ الوزير";

        CHECKMATE = "كش مات!";
        RESIGNATION = "استسلام.";
        STALEMATE = "ملك مخنوق: لا توجد نقلة قانونية.";
        INSUFFICIENT_MATERIAL = "القطع لا تكفي للمات.";
        FIVEFOLD = "تكرار الوضعية خمس مرات.";
        THREEFOLD = "تكرار الوضعية ثلاث مرات.";
        SEVENTY_FIVE_MOVES = "قاعدة الـ75 نقلة.";
        FIFTY_MOVES = "قاعدة الـ50 نقلة.";
        AGREEMENT = "بالاتفاق.";
        WHITE_WINS = "فاز الأبيض.";
        BLACK_WINS = "فاز الأسود.";
        DRAWN = "انتهت بالتعادل.";

        games_found(count) = ["لا مباريات", "مباراة واحدة", "مباراتان", "# مباريات", "# مباراة", "# مباراة"];

        WHITE_PAWN = "بيدق أبيض";
        WHITE_KNIGHT = "حصان أبيض";
        WHITE_BISHOP = "فيل أبيض";
        WHITE_ROOK = "رخ أبيض";
        WHITE_QUEEN = "وزير أبيض";
        WHITE_KING = "ملك أبيض";
        BLACK_PAWN = "بيدق أسود";
        BLACK_KNIGHT = "حصان أسود";
        BLACK_BISHOP = "فيل أسود";
        BLACK_ROOK = "رخ أسود";
        BLACK_QUEEN = "وزير أسود";
        BLACK_KING = "ملك أسود";

        moved(nickname, square) = "{nickname} انتقل إلى {square}";
        no_such_square(nickname, square) = "{nickname} حاول الانتقال إلى {square}، لكنه ليس مربعًا صحيحًا";

        PASSED = "تم تمرير الدور";
        NOTHING_MOVED = "لم تتحرك قطعة: ارفع واحدة أولًا";
        DRAWN_RESIGNATION = "استسلام، لكن الطرف الآخر لا يستطيع المات.";
        DID_YOU_MEAN = "هل تقصد:";
        MAKE_MAIN_LINE = "اجعله الخط الرئيسي";
        DELETE_LINE = "حذف هذا التفريع";
        LINE_PROMOTED = "صار هذا هو الخط الرئيسي.";
        LINE_DELETED = "حُذف التفريع.";
        COMMENT = "تعليق";
        COMMENT_LABEL = "ما يقال عن هذه النقلة";
        PREVIOUS_GAME = "المباراة السابقة";
        NEXT_GAME = "المباراة التالية";
        game_of(number, count) = "المباراة {number} من {count}";
        LOAD_THE_MOVES_BEFORE = "تحميل النقلات التي قبلها";
        LISTED_UP_TO_FAULT = "المباراة التي فيها نقلة خاطئة مدرجة حتى تلك النقلة.";
        LOADED_WITHOUT_LINES = "حُمّلت المباراة دون بقية تلك التفريعات.";
        piece_letters(languages) = "حروف القطع: {languages}";
        ENGLISH = "الإنجليزية";
        GERMAN = "الألمانية";
        FRENCH = "الفرنسية";
        SPANISH = "الإسبانية";
        ITALIAN = "الإيطالية";
        DUTCH = "الهولندية";
        SPECIAL_MOVES = "التبييت والأخذ بالتجاوز";
        may_castle(side, wing) = "{side} يستطيع التبييت {wing}";
        may_take_en_passant(square) = "أخذ بالتجاوز على {square}";

        STAR = "نجمة";
        CIRCLED = "محاط بدائرة";
        PLAY_THE_COMPUTER = "العب ضد الحاسوب";
        TWO_PLAYERS = "لاعبان بدلًا من ذلك";
        YOU_PLAY = "تلعب بـ";
        FROM_THIS_POSITION = "من الوضعية التي على الرقعة";
        LEVEL = "المستوى";
        LEVEL_1 = "ما زال يتعلم";
        LEVEL_2 = "مبتدئ";
        LEVEL_3 = "بدأ يحذر";
        LEVEL_4 = "نادي المدرسة";
        LEVEL_5 = "قوي";
        LEVEL_6 = "أقصى قوته";
        NO_COMPUTER = "تعذر تشغيل الحاسوب. تحقق من الاتصال أو أعد تحميل الصفحة.";
        TRY_AGAIN = "حاول مرة أخرى";
        PRINT_POSITION = "اطبع الوضعية";
        PRINT_GAME = "اطبع المباراة";

        THINKING = "الحاسوب يبحث عن الحلول…";
    }

    chess_errors {
        GAME_OVER = "انتهت المباراة.";
        NO_PIECE = "ليست لديك قطعة تستطيع الذهاب إلى هناك.";
        NOT_YOUR_TURN = "لم يحن دورك بعد.";
        PAWN_PATTERN = "البيدق لا يتحرك هكذا. إنه يتقدم إلى الأمام.";
        KNIGHT_PATTERN = "الحصان لا يتحرك هكذا. إنه يقفز على شكل L.";
        BISHOP_PATTERN = "الفيل لا يتحرك هكذا. إنه يسير قطريًا.";
        ROOK_PATTERN = "الرخ لا يتحرك هكذا. إنه يسير في خط مستقيم.";
        QUEEN_PATTERN = "الوزير لا يتحرك هكذا. إنه يسير مستقيمًا أو قطريًا.";
        KING_PATTERN = "الملك لا يتحرك هكذا. إنه يخطو خطوة واحدة.";
        NOTHING_TO_TAKE = "البيدق لا يسير قطريًا إلا ليأخذ قطعة.";
        OWN_PIECE = "إحدى قطعك تقف هناك.";
        BLOCKED = "الطريق مسدود.";
        KING_EXPOSED = "سيصبح ملكك في كش.";
        STILL_IN_CHECK = "سيبقى ملكك في كش.";
        KING_MOVED = "لا يمكنك التبييت: ملكك تحرك من قبل.";
        ROOK_MOVED = "لا يمكنك التبييت: هذا الرخ تحرك أو أُخذ.";
        RIGHT_LOST = "لا يمكنك التبييت: ملكك أو هذا الرخ تحرك من قبل.";
        CASTLING_BLOCKED = "لا يمكنك التبييت: هناك قطعة بين الملك والرخ.";
        OUT_OF_CHECK = "لا يمكنك التبييت وملكك في كش.";
        THROUGH_CHECK = "لا يمكنك التبييت: سيمر ملكك بمربع مهدَّد.";
        INTO_CHECK = "لا يمكنك التبييت: سيقف ملكك في كش.";
        NOT_A_MOVE = "هذه ليست نقلة. تُكتب النقلة مثل e4 أو Nf3 أو g1-f3.";
        AMBIGUOUS = "أكثر من قطعة تستطيع الذهاب إلى هناك. حدّد أيها، مثل Nbd2.";
        NEEDS_PROMOTION = "لم يُذكر إلى ماذا يترقى البيدق.";

        NO_KINGS = "الملكان غير موجودين.";
        NO_WHITE_KING = "الملك الأبيض غير موجود.";
        NO_BLACK_KING = "الملك الأسود غير موجود.";
        EXTRA_KING = "لكل طرف ملك واحد فقط.";
        TOO_MANY_MEN = "لكل طرف 8 بيادق و16 قطعة على الأكثر.";
        PAWN_ON_EDGE = "لا يقف البيدق في الصف الأول ولا الأخير.";
        WAITING_IN_CHECK = "هناك ملك في كش، لكن الدور للطرف الآخر.";

        NOTHING_TO_LOAD = "لا توجد مباراة ولا وضعية في هذا.";
        TOO_LARGE = "هذا أكبر من الحد الأقصى وهو 20 ميغابايت.";
        CHESS_960 = "هذا شطرنج 960. لا يُلعب هنا إلا الشطرنج العادي.";
        VARIANT = "هذا نوع آخر. لا يُلعب هنا إلا الشطرنج العادي.";
        BAD_TAG = "يحتاج الوسم إلى اسم وقيمة بين علامتي تنصيص.";
        UNCLOSED = "التعليق أو التفريع غير مغلق.";
        MISPLACED = "ليس هذا مكانه.";
        TOO_DEEP = "تداخل التفريعات يتجاوز الحد وهو 100.";
        TOO_LONG = "تتجاوز المباراة الحد وهو 50,000 نصف نقلة.";

        rank_count(count) = "في FEN ثمانية صفوف، وعددها هنا {count}.";
        rank_length(rank) = "الصف {rank} في FEN ليس فيه 8 مربعات.";
        not_in_fen(text) = "لا مكان لـ«{text}» في FEN.";
        place_in_file(game, number, token) = "المباراة {game}، النقلة {number}، «{token}»:";

        TREE_FULL = "بلغت هذه المباراة أقصى عدد من النقلات والتفريعات.";
        BAD_PROMOTION = "لا يصير البيدق ملكًا ولا يبقى بيدقًا. اختر وزيرًا أو رخًا أو فيلًا أو حصانًا.";
        NO_PROMOTION = "لا يترقى إلا البيدق الذي يبلغ الصف الأخير.";
        SEVERAL_NOTATIONS = "تُقرأ حروف القطع بعدة لغات فتعطي مباريات مختلفة.";
    }

    practice {
        PRACTICE = "تدريب";

        CHOOSE = "اختر تدريبًا";
        FIRST_STEPS = "الخطوات الأولى";
        PUZZLES = "ألغاز";
        PUZZLE = "لغز";
        CHESS_PUZZLE = "لغز شطرنج";
        YOUR_PUZZLES = "ألغازك";
        NAME_THE_SQUARE = "سمِّ المربع";
        stars_for(piece) = "النجوم: {piece}";
        PAWN = "البيدق";
        KNIGHT = "الحصان";
        BISHOP = "الفيل";
        ROOK = "الرخ";
        QUEEN = "الوزير";
        KING = "الملك";
        MATE_IN_ONE = "مات في نقلة";
        MATE_IN_TWO = "مات في نقلتين";
        FREE_PIECE = "قطعة بلا حماية";
        FORK = "الشوكة";
        PIN = "التثبيت";
        TASK_NAME = "ما اسم المربع المحاط بدائرة؟ اكتب حرفه ثم رقمه.";
        TASK_STARS = "اجمع كل النجوم بأقل عدد من النقلات.";
        TASK_PAWN_STARS = "اجمع كل النجوم. البيدق يتقدم إلى الأمام ويأخذ قطريًا.";
        TASK_MATE_IN_ONE = "أعطِ كش مات بنقلة واحدة.";
        TASK_MATE_IN_TWO = "أعطِ كش مات بنقلتين، مهما كان الرد.";
        TASK_FREE_PIECE = "خذ قطعة لا يحميها شيء.";
        TASK_FORK = "هاجم قطعتين معًا، ثم خذ إحداهما.";
        TASK_PIN = "هاجم قطعة تحجب قطعة أثمن منها، ثم خذها.";
        TASK_BEST_MOVE = "جِد أفضل نقلة.";
        RIGHT = "صحيح! تابع.";
        solved(line) = "حللته! {line}";
        answer_was(line) = "الحل: {line}";
        refuted(tried, reply) = "ليست {tried}: فالرد هو {reply}. حاول مرة أخرى.";
        not_the_answer(tried) = "ليست {tried}.";
        hint(what) = "تلميح: {what}";
        COMPUTERS_ANSWER = "جاء اللغز بلا حل يمكن لعبه، فاختار الحاسوب حلًا.";
        NOT_THAT_SQUARE = "ليس هذا المربع المحاط بدائرة. حاول مرة أخرى.";
        named(right, count) = "انتهيت! {right} من {count} من أول محاولة.";
        moves_so_far(made, fewest) = "النقلات: {made}. أقل عدد ممكن: {fewest}.";
        FEWEST_MOVES = "كل النجوم، بأقل عدد من النقلات!";
        could_be_fewer(made, fewest) = "كل النجوم! عدد نقلاتك {made}. هل تستطيع بـ{fewest}؟";
        STUCK = "لم يعد الوصول إلى إحدى النجوم ممكنًا. ابدأ من جديد.";
        START_AGAIN = "ابدأ من جديد";
        NEXT = "التالي";
        PREVIOUS = "السابق";
        DONE_BEFORE = "مُنجَز";
        SHARE = "اطبع أو أرسل";
        HOW_MANY = "عدد الألغاز، بدءًا من هذا";
        PLAY_AS_PUZZLES = "العبها ألغازًا";
        SOLVE_THIS = "حُلَّه لغزًا";
        LINK_TO_PUZZLE = "انسخ رابطًا إلى اللغز";
        DAMAGED_PUZZLE_LINK = "اللغز في هذا الرابط مبتور أو تالف. اطلب الرابط مرة أخرى.";

        TOO_LONG_FOR_LINK = "هذا اللغز أطول من أن يوضع في رابط.";
        SKIP = "تخطَّ";
    }

    hangman {
        LETTERS = "الحروف";
        WON = "أحسنتم!";
        LOST = "ليس هذه المرة. الكلمة هي:";
        WRONG_WORD = "ليست هذه هي الكلمة.";
        REPEATED = "جرّبتم هذا من قبل.";
        BLANK = "فراغ";
        SPACE = "مسافة";
        LATIN = "اللاتينية";
        ARABIC = "العربية";
        PERSIAN = "الفارسية";
        CYRILLIC = "السيريلية";
        GREEK = "اليونانية";

        SHOW_HINT = "تلميح";
        REVEAL_LETTER = "كشف حرف";
        GUESS_WORD = "تخمين الكلمة";
        YOUR_GUESS = "الكلمة أو العبارة كاملة";
        GUESS = "خمّن";

        OPTIONS = "الصورة والأخطاء";
        PICTURE = "الصورة";
        SNOWMAN = "رجل الثلج";
        GALLOWS = "المشنقة";
        MISS_LIMIT = "عدد الأخطاء الذي يُنهي الجولة";

        WORDS = "الكلمات";
        SECRET_WORD = "كلمة سرية";
        WORD_OR_PHRASE = "كلمة أو عبارة";
        HINT = "التلميح";
        WORD_LANGUAGE = "لغة الكلمات";
        BY_ITS_LETTERS = "حسب الحروف";
        PLAY = "العب";

        NO_LETTERS = "لا توجد حروف للتخمين.";
        WORD_TOO_LONG = "أطول من 60 حرفًا.";
        MIXED_SCRIPTS = "فيها حروف من أبجديات مختلفة.";
        UNKNOWN_SCRIPT = "فيها حروف ليست لاتينية ولا عربية ولا سيريلية ولا يونانية.";

        hit(letter) = "الحرف {letter} موجود في الكلمة.";
        miss(letter) = "الحرف {letter} غير موجود في الكلمة.";
        wrong_script(script) = "حوّل لوحة المفاتيح إلى الحروف {script}، أو استخدم الأزرار أدناه.";
        picture_words(language) = "كلمات مصورة: {language}";

        misses_left(count) = ["لم تبقَ محاولات", "بقيت محاولة واحدة", "بقيت محاولتان", "بقيت # محاولات", "بقيت # محاولة", "بقيت # محاولة"];
        all_words(count) = ["الكل", "الكل (كلمة واحدة)", "الكل (كلمتان)", "الكل (# كلمات)", "الكل (# كلمة)", "الكل (# كلمة)"];

        word_of(number, count) = "الكلمة {number} من {count}";
        NO_KEY = "لا زر لهذا الحرف هنا، فلا يُحسب خطأ.";
        TYPE_SOME_LETTERS = "اكتب حروف الكلمة.";
        LIMIT_WAITS = "يسري هذا من الكلمة التالية.";
        UNCOVERED = "كانت الكلمة:";
        ON_YOUR_DEVICE = "خمّنها في جهازك";
    }

    lists {
        LIST = "القائمة";
        CATEGORY = "الفئة";
        NEW_LIST = "قائمة جديدة";
        EDIT = "تعديل";
        EXPORT = "تصدير";
        DELETE = "حذف";
        YOUR_LIST = "قائمة كلماتك";
        LIST_NAME = "اسم القائمة";
        SAVE_AND_PLAY = "احفظ والعب";
        UNCLOSED_QUOTE = "علامة تنصيص غير مغلقة.";
        EMPTY_LIST = "لا توجد كلمات في القائمة.";
        LIST_TOO_LARGE = "القائمة أكبر من الحد وهو 5 ميغابايت.";
        TOO_MANY_ROWS = "تتجاوز القائمة الحد وهو 10,000 صف.";
        list_number(number) = "القائمة {number}";
        deleted(name) = "حُذفت «{name}».";
        list_changed(name) = "عُدّلت «{name}».";
        words_found(count) = ["لا كلمات", "كلمة واحدة", "كلمتان", "# كلمات", "# كلمة", "# كلمة"];

        PASTE_LIST = "الصق كلمة في كل سطر، أو «كلمة، تلميح، فئة». يمكنك أيضًا إفلات ملف أو جدول بيانات هنا.";
        PASTE_MORE = "لصق المزيد";
        ADD_THESE = "أضف هذه";
        OWN_PHRASES = "عباراتك";
        SAVE = "حفظ";
        LIST_SAVED = "حُفظت القائمة.";
        UNSAVED_CHANGES = "تغييرات غير محفوظة";
        DISCARD = "تجاهلها";
        DISCARDED = "أُلغيت التغييرات.";
        SHEET = "الورقة";
        ROWS = "القائمة كما فُهمت";
        ROLE_WORD = "كلمة";
        ROLE_HINT = "تلميح";
        ROLE_CATEGORY = "فئة";
        ROLE_IGNORED = "مُهمَل";
        IN_THE_LIST = "في القائمة";
        ADD_ROW = "إضافة صف";
        column(number) = "العمود {number}";
        cell(row, column) = "الصف {row}، العمود {column}";
        row_is_a_word(row) = "الصف {row} كلمة";
        remove_row(row) = "حذف الصف {row}";
        IS_TITLE = "عنوان، مستبعَد";
        IS_HEADER = "صف عناوين، مستبعَد";
        IS_HEADING = "فئة الصفوف التي تحته";
        IS_NOTE = "مستبعَد";
        IS_REPEAT = "مكرر";
        titles(count) = ["لا عناوين مستبعدة", "عنوان مستبعد", "عنوانان مستبعدان", "# عناوين مستبعدة", "# من العناوين المستبعدة", "# من العناوين المستبعدة"];
        headers(count) = ["لا صفوف عناوين", "صف عناوين مستبعد", "صفا عناوين مستبعدان", "# صفوف عناوين مستبعدة", "# صف عناوين مستبعد", "# صف عناوين مستبعد"];
        headings(count) = ["لا عناوين فرعية", "عنوان فرعي", "عنوانان فرعيان", "# عناوين فرعية", "# من العناوين الفرعية", "# من العناوين الفرعية"];
        notes(count) = ["لا صفوف مستبعدة", "صف مستبعد", "صفان مستبعدان", "# صفوف مستبعدة", "# من الصفوف المستبعدة", "# من الصفوف المستبعدة"];
        repeats(count) = ["لا تكرار", "تكرار واحد", "تكراران", "# تكرارات", "# من التكرارات", "# من التكرارات"];
        unplayable(count) = ["كل الصفوف صالحة", "صف لا يمكن لعبه", "صفان لا يمكن لعبهما", "# صفوف لا يمكن لعبها", "# من الصفوف لا يمكن لعبها", "# من الصفوف لا يمكن لعبها"];
        TOO_MANY_COLUMNS = "تتجاوز القائمة الحد وهو 200 عمود.";
        other_format(format) = "هذا ملف بصيغة {format} وليس قائمة. انسخ كلماته والصقها هنا.";
        DAMAGED_WORKBOOK = "جدول البيانات تالف أو محمي بكلمة مرور.";
        UNPACKS_TOO_LARGE = "يتجاوز جدول البيانات بعد فك ضغطه الحد وهو 50 ميغابايت.";
        LIST_TOO_LONG_FOR_LINK = "هذه القائمة أطول من أن يحملها رابط. صدّرها بدلًا من ذلك.";
        DAMAGED_LIST_LINK = "القائمة في هذا الرابط ناقصة أو تالفة. اطلب الرابط من جديد.";
        NEWER_LIST_LINK = "هذا الرابط من إصدار أحدث من Parlour.";
        from_a_link(name) = "وصلت «{name}» في رابط.";
        KEEP_LIST = "احتفظ بهذه القائمة";
    }

    party {
        TEAMS = "الفرق";
        SCORES = "النقاط";
        TEAM_COUNT = "عدد الفرق";
        SOLO = "بلا فرق";
        SCORING = "كل جولة بعشر نقاط لكل فريق يصيب، والتلميح ينقصها 3. لتعليم فريق المسه أو اضغط رقمه.";
        CLEAR_SCORES = "تصفير النقاط";
        SCORES_CLEARED = "تم تصفير النقاط.";
        team(number) = "الفريق {number}";
        turn_of(team) = "الدور: {team}";
        add_point(team) = "إضافة نقطة إلى {team}";
        take_point(team) = "خصم نقطة من {team}";

        ADD_TEAM = "إضافة فريق";
        leave(team) = "يغادر {team}";
        rejoin(team) = "يعود {team}";
        COUNTDOWN = "العد التنازلي للدور";
        NO_COUNTDOWN = "بلا";
        seconds(count) = ["# ثانية", "ثانية واحدة", "ثانيتان", "# ثوانٍ", "# ثانية", "# ثانية"];
        PAUSE_CLOCK = "إيقاف الساعة مؤقتًا";
        START_CLOCK = "تشغيل الساعة";
        TIME_IS_UP = "انتهى الوقت!";
        PASS_TURN = "تمرير الدور";
        START_A_MATCH = "ابدأ مسابقة";
        MATCH = "المسابقة";
        START = "ابدأ";
        ROUNDS = "الجولات";
        BUILT_IN_WORDS = "الكلمات والعبارات الجاهزة";
        CHOOSE_A_GAME = "اختر لعبة واحدة على الأقل.";
        LIST_TOO_SHORT = "كلمات هذه القائمة لا تكفي ليبدأ كل فريق جولة من هذه الألعاب.";
        fewer_rounds(count) = "عدد الجولات التي تكفيها هذه القائمة: {count}.";
        round_of(number, count) = "الجولة {number} من {count}";
        SHOW_THE_ANSWER = "أظهر الجواب";
        NEXT_ROUND = "الجولة التالية";
        SEE_THE_WINNER = "من الفائز؟";
        END_MATCH = "إنهاء المسابقة";
        MATCH_ENDED = "أُنهيت المسابقة.";
        NO_MATCH = "لا توجد مسابقة جارية.";
        wins(team) = "الفائز: {team}!";
        TIE = "تعادل!";
        PLAY_AGAIN = "العب مجددًا";
        PLAY_THE_MISSED = "العب ما فاتك";
        DOWNLOAD_RESULTS = "تنزيل النتائج";
        PLACE = "المركز";
        TEAM = "الفريق";
        POINTS = "النقاط";
        SOLVED = "ما حُلّ";
        MISSED = "ما فات";
        solved_of(solved, count) = "انتهينا! حُلّ {solved} من {count}";
        OPEN_SCREEN = "فتح شاشة الجمهور";
        POP_UP_BLOCKED = "منع المتصفح النافذة الثانية. اسمح بالنوافذ المنبثقة، أو افتح عنوان الصفحة في نافذة جديدة وفي آخره \u{2066}#/screen\u{2069}.";
        FULL_SCREEN = "ملء الشاشة";
        PEEK = "أرني الجواب";
        next_answer(answer) = "التالي: {answer}";
        SOUNDS = "الأصوات";
        was_right(team) = "أصاب {team}";
        points(count) = ["# نقطة", "نقطة واحدة", "نقطتان", "# نقاط", "# نقطة", "# نقطة"];
        DOUBLE = "مضاعفة!";
        WRITE_IT_DOWN = "اكتبوا الجواب";
        WHO_WAS_RIGHT = "من أصاب؟";
        SOLVER = "اللاعب";
        FINISH = "إنهاء";
        SESSION_ENDED = "وُضعت اللعبة السابقة جانبًا.";
        WAY = "كيف تجيب الفرق";
        USUAL_WAY = "بما يناسب كل لعبة";
        IN_TURNS = "بالدور";
        ALL_AT_ONCE = "الجميع معًا";
        DOUBLE_LAST = "الجولة الأخيرة بنقاط مضاعفة";
        unplayable(game) = "لا يمكن لعب {game} بهذه القائمة. ألغِ تحديدها أو اختر قائمة أخرى.";
        more_rounds(count) = "لتُلعب كل الألعاب سيكون عدد الجولات {count}.";
        CANNOT_FOLLOW = "لا تجد هذه الشاشة Parlour تتبعه. في نافذة المضيف اختر «الإعدادات» ثم «فتح شاشة الجمهور».";
        WITHOUT_DEVICES = "العب على هذه الشاشة";
    }

    devices {
        INVITE = "ادعُ اللاعبين";
        NEEDS_RELAY = "للّعب من الهواتف شغّل «parlour host» على هذا الحاسوب، واستعمل الصفحة التي يفتحها.\nتحتاج الهواتف إلى شبكة Wi-Fi نفسها، دون إنترنت ولا تطبيق.";
        NEEDS_KEY = "لاستضافة غرفة افتح العنوان الذي يطبعه «parlour host» عند تشغيله.";
        RELAY_IS_GONE = "انقطع اتصال اللاعبين. تأكد أن «parlour host» يعمل، وسيعودون تلقائيًا.";
        DEVICES_CUT_OFF = "انقطع اتصال اللاعبين مؤقتًا.";
        OTHER_TAB_HOSTS = "لسان آخر يستضيف الغرفة. المس هنا لتستضيفها من هذا اللسان.";
        TOO_MANY_ROOMS = "بلغ هذا الخادم حدّه من الغرف. حاول لاحقًا.";
        LOBBY = "غرفة الانتظار";
        SCAN = "رمز QR للانضمام";
        SCAN_OR_GO_TO = "امسح الرمز، أو اذهب إلى";
        ROOM_CODE = "رمز الغرفة";
        NO_ADDRESS = "لا يصل أي هاتف إلى هذا الحاسوب. صِله بشبكة، وشغّل «parlour host» دون ‎--host.";
        NOBODY_YET = "لم يصل أحد. يجب أن تكون الهواتف على شبكة Wi-Fi الخاصة بهذا الحاسوب، وأن يسمح جداره الناري لـ Parlour. شبكات الضيوف والمدارس كثيرًا ما تعزل الأجهزة، ونقطة اتصال من هاتف تحل ذلك.";
        players(count) = ["لا لاعبين بعد", "لاعب واحد", "لاعبان", "# لاعبين", "# لاعبًا", "# لاعب"];
        words_in(count) = ["لم تصل كلمات", "وصلت كلمة واحدة", "وصلت كلمتان", "وصلت # كلمات", "وصلت # كلمة", "وصلت # كلمة"];
        IS_LOCKED = "مقفلة";
        WHAT_TO_PLAY = "ماذا نلعب";
        STUMP = "حيّر الجميع";
        AGAINST_THE_COMPUTER = "الجميع ضد الحاسوب";
        OPTIONS = "خيارات";
        SPEED_COUNTS = "الإجابات الأسرع تكسب حتى 5 نقاط إضافية";
        NO_WORDS_YET = "لم تصل أي كلمة بعد.";
        LOOK_OVER = "راجع الكلمات";
        ALLOW = "اسمح";
        BACK_TO_MATCH = "عودة إلى المباراة";
        THIS_ROOM = "الشاشة وجهاز التحكم والشبكة";
        NETWORK = "العنوان الذي تستعمله الهواتف";
        BIG_SCREEN = "الشاشة الكبيرة";
        HOW_TO_WATCH = "في متصفح التلفاز انضم كما يفعل اللاعب، واختر «لست لاعبًا؟».";
        REMOTE = "جهاز التحكم";
        HOW_TO_PAIR = "افعل الشيء نفسه في هاتفك، واكتب رقمه هنا. سيعرض لك كل جواب.";
        PAIRING_NUMBER = "الرقم الظاهر في هاتفك";
        PAIR = "اربط";
        PAIRED = "صار هاتفك جهاز التحكم.";
        NO_SUCH_NUMBER = "لا يعرض أي هاتف هذا الرقم.";
        CLOSE_ROOM = "أغلق الغرفة";
        PLAYERS = "اللاعبون";
        LOCK = "اقفل الغرفة";
        AWAY = "غير متصل";
        NAME_IS_HELD = "اسم قد يكون غير لائق";
        SHOW_NAME = "أظهر الاسم";
        asks_for_seat(name) = "جهاز جديد يطلب مقعد {name}";
        LET_IN = "أدخِله";
        LET_BACK = "أعِده";
        GIVE_SEAT = "أعطه المقعد";
        REMOVE = "أزل";
        answered(done, count) = "أجاب {done} من {count}";
        got_it(right, count) = "أصاب {right} من {count}";
        sent_in_by(name) = "من {name}";
        NEAR_MISSES = "إجابات قريبة";
        ACCEPT = "اقبل";
        THE_ROOM = "الجمهور";
        move_number(number) = "النقلة {number}";
        VOTE_BY_MOVING = "صوّت بتحريك قطعة في جهازك.";
        COMPUTER_THINKS = "الحاسوب يفكر…";
        COUNT_VOTES = "عُدّ الأصوات";
        CONNECTING = "جارٍ الاتصال…";
        SENDING = "جارٍ الإرسال…";
        CUT_OFF = "انقطع الاتصال بالمضيف. نحاول من جديد، ومقعدك محفوظ.";
        ANOTHER_CODE = "رمز آخر";
        NO_SUCH_ROOM = "لا توجد غرفة بهذا الرمز. انظر إلى الشاشة الكبيرة.";
        TOO_MANY_GUESSES = "جُرّبت رموز خاطئة كثيرة من هذه الشبكة. انتظر دقيقة.";
        ROOM_IS_CLOSED = "أغلق المضيف الغرفة. شكرًا على اللعب!";
        ROOM_IS_FULL = "الغرفة ممتلئة.";
        ROOM_IS_LOCKED = "أقفل المضيف الغرفة.";
        YOUR_NAME = "اسمك";
        JOIN = "انضم";
        NO_NAME = "هذا ليس اسم أحد. اكتب اسمك.";
        NAME_TAKEN = "هذا الاسم مستعمل. أضف حرفًا أو حرفين.";
        THAT_IS_ME = "كنت ألعب على جهاز آخر";
        NOT_A_PLAYER = "لست لاعبًا؟";
        BE_THE_SCREEN = "هذه هي الشاشة الكبيرة";
        BE_THE_REMOTE = "هذا جهاز تحكم المضيف";
        NAME_WAITS = "سينظر المضيف في هذا الاسم. يمكنك الرجوع واختيار غيره.";
        CLAIM_WAITS = "اطلب من المضيف أن يعطيك مقعدك.";
        REMOVED = "أخرجك المضيف من الغرفة.";
        TYPE_THIS_NUMBER = "في غرفة الانتظار عند المضيف اختر ⋯ واكتب هذا الرقم.";
        REMOTE_IS_READY = "هذا جهاز التحكم. ابدأ مباراة من الحاسوب.";
        YOU_ARE_IN = "لقد انضممت!";
        WATCH_THE_SCREEN = "تابع الشاشة الكبيرة.";
        YOUR_WORD = "كلمة أو عبارة سرية، يعرفها بعضهم ولا يعرفها بعضهم";
        SEND = "أرسل";
        sent(word) = "أُرسلت: {word}";
        THIS_IS_YOURS = "هذه كلمتك. لا تكشف السر!";
        RIGHT_AND_SENT = "أُرسل الجواب وهو صحيح! انتظر الآخرين.";
        NO_MORE_TRIES = "انتهت المحاولات. انتظر الآخرين.";
        VOTE_IS_IN = "وصل صوتك.";
        TOO_LATE = "وصل ذلك بعد انتهاء الجولة.";
        NOT_THIS_TIME = "لا نقاط هذه المرة";
        NEXT_ROUND_IS_YOURS = "تلعب من الجولة التالية.";
        gained(points) = "كسبت {points}!";
        place(number) = "المركز {number}";
    }
}
