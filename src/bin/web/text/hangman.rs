use parlour::hangman::list::{BadRow, ListError, RowError};
use parlour::hangman::{Alphabet, KeyState, WordError};

use super::Plural;

phrases! {
    LETTERS = "Letters", "الحروف", "حرف‌ها";
    WON = "You got it!", "أحسنتم!", "آفرین!";
    LOST = "Not this time. The word was:", "ليس هذه المرة. الكلمة هي:", "این بار نشد. واژه این بود:";
    WRONG_WORD = "That is not the word.", "ليست هذه هي الكلمة.", "واژه این نیست.";
    REPEATED = "You have tried that already.", "جرّبتم هذا من قبل.", "این را قبلاً گفته‌اید.";
    BLANK = "blank", "فراغ", "خالی";
    SPACE = "space", "مسافة", "فاصله";
    LATIN = "Latin", "اللاتينية", "لاتین";
    ARABIC = "Arabic", "العربية", "عربی";
    PERSIAN = "Persian", "الفارسية", "فارسی";
    CYRILLIC = "Cyrillic", "السيريلية", "سیریلیک";
    GREEK = "Greek", "اليونانية", "یونانی";

    SHOW_HINT = "Hint", "تلميح", "راهنما";
    REVEAL_LETTER = "Reveal a letter", "كشف حرف", "آشکار کردن یک حرف";
    GUESS_WORD = "Guess the word", "تخمين الكلمة", "حدس کل واژه";
    YOUR_GUESS = "The whole word or phrase", "الكلمة أو العبارة كاملة", "کل واژه یا عبارت";
    GUESS = "Guess", "خمّن", "حدس بزن";
    GIVE_UP = "Give up", "استسلام", "تسلیم";
    ROUND_SKIPPED = "The last word was skipped.", "تم تخطي الكلمة السابقة.", "واژهٔ قبلی رد شد.";

    OPTIONS = "Picture and misses", "الصورة والأخطاء", "تصویر و خطاها";
    PICTURE = "Picture", "الصورة", "تصویر";
    SNOWMAN = "Snowman", "رجل الثلج", "آدم‌برفی";
    GALLOWS = "Gallows", "المشنقة", "چوبهٔ دار";
    MISS_LIMIT = "Misses that lose a round", "عدد الأخطاء الذي يُنهي الجولة", "تعداد خطا برای باخت";

    TEAMS = "Teams", "الفرق", "تیم‌ها";
    SCORES = "Scores", "النقاط", "امتیازها";
    TEAM_COUNT = "Number of teams", "عدد الفرق", "تعداد تیم‌ها";
    SOLO = "No teams", "بلا فرق", "بدون تیم";
    SCORING = "A point for each letter uncovered, and 3 for finishing the word. A miss passes the turn.",
        "نقطة لكل حرف يُكشف، و3 نقاط لإكمال الكلمة. الخطأ ينقل الدور.",
        "هر حرفِ آشکارشده یک امتیاز و کامل کردن واژه ۳ امتیاز دارد. با هر خطا نوبت عوض می‌شود.";
    CLEAR_SCORES = "Clear the scores", "تصفير النقاط", "صفر کردن امتیازها";
    SCORES_CLEARED = "The scores were cleared.", "تم تصفير النقاط.", "امتیازها صفر شد.";

    WORDS = "Words", "الكلمات", "واژه‌ها";
    SECRET_WORD = "Secret word", "كلمة سرية", "واژهٔ پنهان";
    WORD_OR_PHRASE = "Word or phrase", "كلمة أو عبارة", "واژه یا عبارت";
    HINT = "Hint", "التلميح", "راهنما";
    WORD_LANGUAGE = "Language of the words", "لغة الكلمات", "زبان واژه‌ها";
    BY_ITS_LETTERS = "Go by the letters", "حسب الحروف", "از روی حرف‌ها";
    PLAY = "Play", "العب", "بازی";
    LIST = "List", "القائمة", "فهرست";
    CATEGORY = "Category", "الفئة", "دسته";
    NEW_LIST = "New list", "قائمة جديدة", "فهرست تازه";
    EDIT = "Edit", "تعديل", "ویرایش";
    EXPORT = "Export", "تصدير", "خروجی گرفتن";
    DELETE = "Delete", "حذف", "حذف";
    YOUR_LIST = "Your word list", "قائمة كلماتك", "فهرست واژه‌های شما";
    PASTE_LIST = "Paste a word on each line, or “word, hint, category”. You can drop a file here too.",
        "الصق كلمة في كل سطر، أو «كلمة، تلميح، فئة». يمكنك أيضًا إفلات ملف هنا.",
        "در هر خط یک واژه، یا «واژه، راهنما، دسته» بچسبانید. می‌توانید فایل را هم اینجا رها کنید.";
    LIST_NAME = "Name of the list", "اسم القائمة", "نام فهرست";
    PREVIEW = "Preview", "معاينة", "پیش‌نمایش";
    SAVE_AND_PLAY = "Save and play", "احفظ والعب", "ذخیره و بازی";
    FIRST_ROW_IS_TITLE = "The first line is a title, not a word", "السطر الأول عنوان وليس كلمة", "خط اول عنوان است، نه واژه";
    EVERY_CELL_IS_A_WORD = "These are all words, with no hints", "هذه كلها كلمات بلا تلميحات", "این‌ها همه واژه‌اند، بدون راهنما";
    FILE_ENCODING = "The file’s encoding", "ترميز الملف", "کدگذاری فایل";
    WESTERN_FILE = "Western file", "ملف غربي", "فایل غربی";
    ARABIC_FILE = "Arabic or Persian file", "ملف عربي أو فارسي", "فایل عربی یا فارسی";

    NO_LETTERS = "There are no letters to guess.", "لا توجد حروف للتخمين.", "حرفی برای حدس زدن نیست.";
    WORD_TOO_LONG = "It is longer than 60 letters.", "أطول من 60 حرفًا.", "بیش از ۶۰ حرف دارد.";
    MIXED_SCRIPTS = "It mixes alphabets.", "فيها حروف من أبجديات مختلفة.", "حرف‌هایی از چند الفبا دارد.";
    UNKNOWN_SCRIPT = "It has letters that are not Latin, Arabic, Cyrillic or Greek.",
        "فيها حروف ليست لاتينية ولا عربية ولا سيريلية ولا يونانية.",
        "حرف‌هایی دارد که لاتین، عربی، سیریلیک یا یونانی نیست.";
    TOO_MANY_CELLS = "It has too many cells. Put quotes round a hint that has a comma in it.",
        "فيه خلايا أكثر من اللازم. ضع التلميح الذي فيه فاصلة بين علامتي تنصيص.",
        "خانه‌های زیادی دارد. راهنمایی را که ویرگول دارد در گیومه بگذارید.";
    UNCLOSED_QUOTE = "A quotation mark is never closed.", "علامة تنصيص غير مغلقة.", "یک گیومه بسته نشده است.";
    EMPTY_LIST = "The list has no words.", "لا توجد كلمات في القائمة.", "فهرست هیچ واژه‌ای ندارد.";
    LIST_TOO_LARGE = "The list is larger than the limit of 5 MB.", "القائمة أكبر من الحد وهو 5 ميغابايت.", "فهرست از سقف ۵ مگابایت بزرگ‌تر است.";
    TOO_MANY_ROWS = "The list has more than the limit of 10,000 rows.", "تتجاوز القائمة الحد وهو 10,000 صف.", "فهرست از سقف ۱۰٬۰۰۰ ردیف بیشتر است.";
}

sentences! {
    hit(letter: &str) = "{letter} is in the word.", "الحرف {letter} موجود في الكلمة.", "{letter} در واژه هست.";
    miss(letter: &str) = "{letter} is not in the word.", "الحرف {letter} غير موجود في الكلمة.", "{letter} در واژه نیست.";
    wrong_script(script: &str) = "Switch your keyboard to {script} letters, or use the keys below.",
        "حوّل لوحة المفاتيح إلى الحروف {script}، أو استخدم الأزرار أدناه.",
        "صفحه‌کلید را به حرف‌های {script} تغییر دهید، یا از دکمه‌های پایین استفاده کنید.";
    team(number: usize) = "Team {number}", "الفريق {number}", "تیم {number}";
    turn_of(team: &str) = "Turn: {team}", "الدور: {team}", "نوبت {team}";
    add_point(team: &str) = "Add a point to {team}", "إضافة نقطة إلى {team}", "افزودن یک امتیاز به {team}";
    take_point(team: &str) = "Take a point from {team}", "خصم نقطة من {team}", "کم کردن یک امتیاز از {team}";
    picture_words(language: &str) = "Picture words: {language}", "كلمات مصورة: {language}", "واژه‌های تصویری: {language}";
    list_number(number: usize) = "List {number}", "القائمة {number}", "فهرست {number}";
    deleted(name: &str) = "“{name}” was deleted.", "حُذفت «{name}».", "«{name}» حذف شد.";
    row_number(row: usize) = "Row {row}:", "الصف {row}:", "ردیف {row}:";
    no_word_column(row: usize) = "The header on row {row} has no column named “word”.",
        "لا يوجد عمود باسم «كلمة» في صف العناوين {row}.",
        "سرستون‌های ردیف {row} ستونی به نام «واژه» ندارد.";
}

pub const MISSES_LEFT: Plural = Plural {
    english: ["# miss left", "# misses left"],
    arabic: [
        "لم تبقَ محاولات",
        "بقيت محاولة واحدة",
        "بقيت محاولتان",
        "بقيت # محاولات",
        "بقيت # محاولة",
        "بقيت # محاولة",
    ],
    persian: "# فرصت مانده",
};

pub const WORDS_FOUND: Plural = Plural {
    english: ["# word", "# words"],
    arabic: [
        "لا كلمات",
        "كلمة واحدة",
        "كلمتان",
        "# كلمات",
        "# كلمة",
        "# كلمة",
    ],
    persian: "# واژه",
};

pub const ALL_WORDS: Plural = Plural {
    english: ["All (# word)", "All (# words)"],
    arabic: [
        "الكل",
        "الكل (كلمة واحدة)",
        "الكل (كلمتان)",
        "الكل (# كلمات)",
        "الكل (# كلمة)",
        "الكل (# كلمة)",
    ],
    persian: "همه (# واژه)",
};

pub fn key_label(letter: &str, state: KeyState) -> String {
    match state {
        KeyState::Unused => letter.to_owned(),
        KeyState::Hit => hit(letter),
        KeyState::Miss => miss(letter),
    }
}

pub fn alphabet_name(alphabet: Alphabet) -> &'static str {
    match alphabet {
        Alphabet::English | Alphabet::Spanish | Alphabet::German | Alphabet::Turkish => LATIN,
        Alphabet::Arabic => ARABIC,
        Alphabet::Persian => PERSIAN,
        Alphabet::Russian | Alphabet::Ukrainian => CYRILLIC,
        Alphabet::Greek => GREEK,
    }
    .get()
}

pub fn word_error(cause: WordError) -> &'static str {
    match cause {
        WordError::NoLetters => NO_LETTERS,
        WordError::TooLong => WORD_TOO_LONG,
        WordError::MixedScripts => MIXED_SCRIPTS,
        WordError::UnknownScript => UNKNOWN_SCRIPT,
    }
    .get()
}

pub fn bad_row(bad: &BadRow) -> String {
    let cause = match bad.cause {
        RowError::Word(cause) => word_error(cause),
        RowError::TooManyCells => TOO_MANY_CELLS.get(),
        RowError::UnclosedQuote => UNCLOSED_QUOTE.get(),
    };
    format!("{} {cause}", row_number(bad.row))
}

pub fn list_error(cause: ListError) -> String {
    match cause {
        ListError::Empty => EMPTY_LIST.get().to_owned(),
        ListError::TooLarge => LIST_TOO_LARGE.get().to_owned(),
        ListError::TooManyRows => TOO_MANY_ROWS.get().to_owned(),
        ListError::NoWordColumn { row } => no_word_column(row),
    }
}
