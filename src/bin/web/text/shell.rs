//! The frame, the settings, and what the panes have in common.

use parlour::encoding::Unreadable;

phrases! {
    GAMES = "Games", "الألعاب", "بازی‌ها";
    TRANSLATOR = "Translator", "المترجم", "مترجم";
    CHESS = "Chess", "الشطرنج", "شطرنج";
    HANGMAN = "Hangman", "خمّن الكلمة", "حدس واژه";
    LANGUAGE = "Language", "اللغة", "زبان";
    PRESENT = "Present", "عرض", "نمایش";
    STOP_PRESENTING = "Stop presenting", "إنهاء العرض", "پایان نمایش";

    CLOSE = "Close", "إغلاق", "بستن";
    DISMISS = "Dismiss", "إخفاء", "پنهان کردن";
    DONE = "Done", "تم", "تمام";
    UNDO = "Undo", "تراجع", "واگرد";
    REDO = "Redo", "إعادة", "ازنو";
    NEW_GAME = "New game", "لعبة جديدة", "بازی تازه";
    COPY = "Copy", "نسخ", "کپی";
    COPIED = "Copied", "تم النسخ", "کپی شد";
    NOT_COPIED = "The browser would not copy that. Download it instead.",
        "رفض المتصفح النسخ. نزّله بدلًا من ذلك.",
        "مرورگر اجازهٔ کپی نداد. به‌جایش آن را دانلود کنید.";
    DOWNLOAD = "Download", "تنزيل", "دانلود";
    NOT_DOWNLOADED = "The browser would not save the file.", "رفض المتصفح حفظ الملف.", "مرورگر فایل را ذخیره نکرد.";
    OPEN_FILE = "Open a file", "فتح ملف", "باز کردن فایل";
    SHOW_WORDS = "Show the words", "إظهار الكلمات", "نمایش واژه‌ها";
    TOO_LONG_TO_EDIT = "This is too long to edit here, so only its start is shown.",
        "النص أطول من أن يُحرَّر هنا، لذا تظهر بدايته فقط.",
        "این متن برای ویرایش در اینجا خیلی بلند است، پس فقط آغازش دیده می‌شود.";
    CLEAR_TEXT = "Clear the text", "مسح النص", "پاک کردن متن";
    TEXT_CLEARED = "The text was cleared.", "تم مسح النص.", "متن پاک شد.";
    PREVIOUS_PAGE = "Previous page", "الصفحة السابقة", "صفحهٔ قبل";
    NEXT_PAGE = "Next page", "الصفحة التالية", "صفحهٔ بعد";

    SETTINGS = "Settings", "الإعدادات", "تنظیمات";
    TEXT_SIZE = "Text size", "حجم النص", "اندازهٔ متن";
    USUAL = "Usual", "عادي", "معمولی";
    LARGE = "Large", "كبير", "بزرگ";
    LARGEST = "Largest", "الأكبر", "بزرگ‌ترین";
    HIGH_CONTRAST = "High contrast, for a washed-out projector",
        "تباين عالٍ لجهاز العرض الباهت",
        "کنتراست بالا، برای پروژکتور کم‌رنگ";
    TAKE_IT_WITH_YOU = "Take it with you", "خذه معك", "همراه خود ببرید";
    BACK_UP = "Back up everything", "نسخ احتياطي لكل شيء", "پشتیبان‌گیری از همه‌چیز";
    RESTORE = "Restore a backup", "استعادة نسخة احتياطية", "بازیابی پشتیبان";
    RESTORED = "The backup is restored.", "تمت استعادة النسخة الاحتياطية.", "پشتیبان بازیابی شد.";
    NOT_A_BACKUP = "That file is not a Parlour backup, or it is damaged. Nothing was changed.",
        "هذا الملف ليس نسخة احتياطية من Parlour أو أنه تالف. لم يتغير شيء.",
        "این فایل پشتیبان Parlour نیست یا آسیب دیده است. چیزی تغییر نکرد.";
    BACKUP_NEWER = "That backup is from a newer Parlour. Nothing was changed.",
        "هذه النسخة من إصدار أحدث من Parlour. لم يتغير شيء.",
        "این پشتیبان از نسخهٔ تازه‌تر Parlour است. چیزی تغییر نکرد.";
    DOWNLOAD_APP = "Download Parlour as one file", "تنزيل Parlour في ملف واحد", "دانلود Parlour در یک فایل";
    CREDITS = "Credits and licences", "الحقوق والتراخيص", "قدردانی و پروانه‌ها";
    CREDITS_SUMMARY = "The chess pieces are by Colin M. L. Burnett. The Arabic and Persian are model-written, and await a native speaker’s check.",
        "قطع الشطرنج من رسم كولين بورنيت. النصوص العربية والفارسية كتبها نموذج لغوي، وتنتظر مراجعة متحدث أصلي.",
        "مهره‌های شطرنج کار کالین برنت است. متن‌های عربی و فارسی را یک مدل زبانی نوشته و منتظر بازبینی گویشور بومی است.";

    SHORTCUTS = "Keyboard shortcuts", "اختصارات لوحة المفاتيح", "میان‌برهای صفحه‌کلید";
    KEY_PRESENT = "Start or stop presenting", "بدء العرض أو إنهاؤه", "آغاز یا پایان نمایش";
    KEY_SHORTCUTS = "Show this list", "إظهار هذه القائمة", "نمایش این فهرست";
    KEY_ESCAPE = "Close a dialog, or stop presenting", "إغلاق نافذة أو إنهاء العرض", "بستن پنجره یا پایان نمایش";
    KEY_WORDS = "In a translation: choose a word", "في الترجمة: اختيار كلمة", "در ترجمه: انتخاب واژه";
    KEY_DOUBTFUL = "In a translation: the next doubtful word", "في الترجمة: الكلمة التالية المشكوك فيها", "در ترجمه: واژهٔ مشکوک بعدی";
    KEY_CHALLENGE = "Challenge: reveal, then next", "التحدي: كشف الجواب ثم التالي", "چالش: نمایش پاسخ، سپس بعدی";
    KEY_STEP = "Chess: step through the game", "الشطرنج: التنقل بين النقلات", "شطرنج: مرور حرکت‌ها";
    KEY_BOARD = "On the board: pick up and put down", "على الرقعة: رفع القطعة ووضعها", "روی صفحه: برداشتن و گذاشتن مهره";
    KEY_GUESS = "Hangman: guess a letter", "خمّن الكلمة: تخمين حرف", "حدس واژه: حدس یک حرف";
    KEY_UNDO = "Chess and hangman: undo", "الشطرنج وخمّن الكلمة: تراجع", "شطرنج و حدس واژه: واگرد";

    CANNOT_SAVE = "Parlour cannot save: this browser’s storage is blocked or full. You can play on, and make a backup in Settings.",
        "يتعذر الحفظ: مساحة التخزين في المتصفح محظورة أو ممتلئة. يمكنك متابعة اللعب وعمل نسخة احتياطية من الإعدادات.",
        "ذخیره ممکن نیست: حافظهٔ مرورگر بسته یا پر است. می‌توانید بازی را ادامه دهید و از تنظیمات پشتیبان بگیرید.";
    SAVE_DAMAGED = "Something saved here was damaged. It has been set aside, not deleted, and a backup will include it.",
        "بعض البيانات المحفوظة تالفة. وُضعت جانبًا ولم تُحذف، وستتضمنها النسخة الاحتياطية.",
        "بخشی از داده‌های ذخیره‌شده آسیب دیده بود. کنار گذاشته شد و پاک نشد، و در پشتیبان می‌آید.";
    SAVE_NEWER = "Something here was saved by a newer Parlour. It has been set aside, not deleted, and a backup will include it.",
        "بعض البيانات حفظها إصدار أحدث. وُضعت جانبًا ولم تُحذف، وستتضمنها النسخة الاحتياطية.",
        "بخشی از داده‌ها را نسخهٔ تازه‌تری ذخیره کرده بود. کنار گذاشته شد و پاک نشد، و در پشتیبان می‌آید.";

    FILE_NOT_OPENED = "That file could not be opened.", "تعذر فتح هذا الملف.", "این فایل باز نشد.";
    EMPTY_FILE = "That file is empty.", "هذا الملف فارغ.", "این فایل خالی است.";
    OFFICE_FILE = "That is a spreadsheet or another Office file. Copy its cells or text, and paste them here.",
        "هذا جدول بيانات أو ملف Office. انسخ خلاياه أو نصه والصقها هنا.",
        "این صفحه‌گسترده یا فایل Office است. خانه‌ها یا متن آن را کپی کنید و اینجا بچسبانید.";
    DOCUMENT_FILE = "That is a PDF or RTF document. Copy its text, and paste it here.",
        "هذا مستند PDF أو RTF. انسخ نصه والصقه هنا.",
        "این سند PDF یا RTF است. متن آن را کپی کنید و اینجا بچسبانید.";
    BINARY_FILE = "That file is not text.", "هذا الملف ليس نصًا.", "این فایل متنی نیست.";
    UTF32_FILE = "That file is in UTF-32. Save it as UTF-8.", "هذا الملف بترميز UTF-32. احفظه بترميز UTF-8.", "این فایل UTF-32 است. آن را با UTF-8 ذخیره کنید.";
    DAMAGED_UTF16 = "That UTF-16 file is damaged or cut short.", "ملف UTF-16 هذا تالف أو ناقص.", "این فایل UTF-16 آسیب‌دیده یا ناقص است.";
    UNKNOWN_CODE_PAGE = "That file is in an old encoding that is neither Western nor Arabic. Save it as UTF-8.",
        "هذا الملف بترميز قديم ليس غربيًا ولا عربيًا. احفظه بترميز UTF-8.",
        "کدگذاری این فایل قدیمی است و غربی یا عربی نیست. آن را با UTF-8 ذخیره کنید.";
}

sentences! {
    place_of(number: usize, count: usize) = "{number} of {count}", "{number} من {count}", "{number} از {count}";
    and_more(count: usize) = "…and {count} more", "…وغيرها: {count}", "…و {count} مورد دیگر";
    damaged_utf8(line: usize) = "That UTF-8 file is damaged on line {line}.",
        "ملف UTF-8 هذا تالف في السطر {line}.",
        "این فایل UTF-8 در خط {line} آسیب دیده است.";
}

pub fn unreadable(cause: Unreadable) -> String {
    let phrase = match cause {
        Unreadable::Office => OFFICE_FILE,
        Unreadable::Document => DOCUMENT_FILE,
        Unreadable::Binary => BINARY_FILE,
        Unreadable::Utf32 => UTF32_FILE,
        Unreadable::DamagedUtf16 => DAMAGED_UTF16,
        Unreadable::DamagedUtf8 { line } => return damaged_utf8(line),
        Unreadable::UnknownCodePage => UNKNOWN_CODE_PAGE,
    };
    phrase.get().to_owned()
}

/// The first few of `lines`, and how many are left out.
pub fn first_few(lines: &mut dyn ExactSizeIterator<Item = String>) -> String {
    let mut shown: Vec<String> = lines.take(20).collect();
    shown.extend((lines.len() > 0).then(|| and_more(lines.len())));
    shown.join("\n")
}
