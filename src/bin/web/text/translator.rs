use parlour::translate::pig_latin::Rule;
use parlour::translate::{Game, Mode};

use super::Phrase;

phrases! {
    LANGUAGE_GAME = "Language game", "لعبة اللغة", "بازی زبانی";
    PIG_LATIN = "Pig Latin", "بيغ لاتين", "پیگ لاتین";
    GIBBERISH = "Gibberish", "جيبريش", "جیبریش";
    DIRECTION = "Direction", "الاتجاه", "جهت";
    ENCODE = "Encode", "تشفير", "رمز کردن";
    DECODE = "Decode", "فك التشفير", "رمزگشایی";
    PLAIN_TEXT = "Your text", "نصّك بالإنجليزية", "متن انگلیسی شما";
    CODED_TEXT = "Coded text", "النص المشفّر", "متن رمزی";
    TRANSLATION = "Translation", "الترجمة", "ترجمه";
    PROMPT_PIG_LATIN = "Type something below, and see it here in Pig Latin.",
        "اكتب شيئًا بالإنجليزية في الأسفل لتراه هنا بلغة بيغ لاتين.",
        "در پایین چیزی به انگلیسی بنویسید تا اینجا به پیگ لاتین ببینید.";
    PROMPT_GIBBERISH = "Type something below, and see it here in Gibberish.",
        "اكتب شيئًا بالإنجليزية في الأسفل لتراه هنا بلغة جيبريش.",
        "در پایین چیزی به انگلیسی بنویسید تا اینجا به جیبریش ببینید.";
    PROMPT_DECODE = "Type a coded message below, and see here what it says.",
        "اكتب رسالة مشفّرة في الأسفل لترى معناها هنا.",
        "در پایین پیام رمزی را بنویسید تا معنایش را اینجا ببینید.";
    TOO_LONG = "That is more than the 2 million characters that this page can translate.",
        "هذا أكثر من مليوني حرف، وهو أقصى ما تترجمه هذه الصفحة.",
        "این بیش از ۲ میلیون نویسه است که این صفحه می‌تواند ترجمه کند.";
    REPLACED = "Your earlier text was replaced.", "استُبدل نصّك السابق.", "متن قبلی شما جایگزین شد.";

    HOW_TIP = "Choose a word to see how it works.", "اختر كلمة لترى كيف تكوّنت.", "واژه‌ای را انتخاب کنید تا ببینید چگونه ساخته شده است.";
    DOUBT_TIP = "A word with a dotted line could be read another way. Choose it to see.",
        "الكلمة التي تحتها نقاط لها قراءة أخرى. اخترها لتراها.",
        "واژهٔ نقطه‌چین‌دار را جور دیگری هم می‌شود خواند. آن را انتخاب کنید.";
    READINGS = "It could be", "قد تكون", "شاید این باشد";
    RULE_VOWEL = "Rule 1: a word that starts with a vowel, “xr” or “yt” just gains “ay”.",
        "القاعدة 1: الكلمة التي تبدأ بحرف علة أو بـ «xr» أو «yt» يُضاف إليها «ay» فقط.",
        "قاعدهٔ ۱: واژه‌ای که با حرف صدادار، «xr» یا «yt» آغاز شود فقط «ay» می‌گیرد.";
    RULE_CONSONANTS = "Rule 2: the first consonants move to the end, then add “ay”.",
        "القاعدة 2: تنتقل الحروف الساكنة الأولى إلى الآخر، ثم يُضاف «ay».",
        "قاعدهٔ ۲: حرف‌های بی‌صدای آغازین به آخر می‌روند، سپس «ay» می‌آید.";
    RULE_QU = "Rule 3: “qu” moves to the end with the first consonants, then add “ay”.",
        "القاعدة 3: ينتقل «qu» مع الحروف الساكنة الأولى إلى الآخر، ثم يُضاف «ay».",
        "قاعدهٔ ۳: «qu» همراه حرف‌های بی‌صدای آغازین به آخر می‌رود، سپس «ay» می‌آید.";
    RULE_Y = "Rule 4: the consonants before “y” move to the end, then add “ay”.",
        "القاعدة 4: تنتقل الحروف الساكنة التي قبل «y» إلى الآخر، ثم يُضاف «ay».",
        "قاعدهٔ ۴: حرف‌های بی‌صدای پیش از «y» به آخر می‌روند، سپس «ay» می‌آید.";
    GIBBERISH_RULE = "Put “id” before each a, e, i, o and u.",
        "ضع «id» قبل كل حرف من حروف العلة الإنجليزية الخمسة.",
        "پیش از هر یک از پنج حرف صدادار انگلیسی «id» بگذارید.";
    ILL_FORMED = "This is not quite Gibberish: some vowels have no “id” before them. The rest is decoded by the rule.",
        "هذا ليس جيبريش سليمًا: بعض حروف العلة لا يسبقها «id». فُكّ الباقي حسب القاعدة.",
        "این جیبریشِ درست نیست: پیش از بعضی حرف‌های صدادار «id» نیامده است. بقیه طبق قاعده رمزگشایی شد.";

    SWAP = "Swap", "تبديل", "جابه‌جایی";
    READ_ALOUD = "Read aloud", "قراءة بصوت عالٍ", "بلند خواندن";
    COPY_LINK = "Copy a link", "نسخ رابط", "کپی پیوند";
    TOO_LONG_FOR_LINK = "That is too long for a link. Download it instead.",
        "هذا أطول من أن يحمله رابط. نزّله بدلًا من ذلك.",
        "این برای یک پیوند خیلی بلند است. به‌جایش آن را دانلود کنید.";
    DAMAGED_LINK = "The message in that link is damaged or cut short.",
        "الرسالة في هذا الرابط تالفة أو ناقصة.",
        "پیام این پیوند آسیب‌دیده یا ناقص است.";

    CHALLENGE = "Challenge", "التحدي", "چالش";
    REVEAL = "Reveal", "اكشف الجواب", "نمایش پاسخ";
    NEXT_PHRASE = "Next phrase", "العبارة التالية", "عبارت بعدی";
    OWN_PHRASES = "Your phrases", "عباراتك", "عبارت‌های شما";
    PHRASES_LABEL = "One phrase on each line. Leave this empty for the built-in ones.",
        "عبارة في كل سطر. اتركه فارغًا لاستخدام العبارات الجاهزة.",
        "در هر خط یک عبارت. برای عبارت‌های آماده، خالی بگذارید.";
}

pub fn prompt(game: Game, mode: Mode) -> Phrase {
    match (game, mode) {
        (_, Mode::Decode) => PROMPT_DECODE,
        (Game::PigLatin, _) => PROMPT_PIG_LATIN,
        (Game::Gibberish, _) => PROMPT_GIBBERISH,
    }
}

pub fn input_label(mode: Mode) -> Phrase {
    match mode {
        Mode::Encode => PLAIN_TEXT,
        Mode::Decode => CODED_TEXT,
    }
}

pub fn rule(rule: Rule) -> Phrase {
    match rule {
        Rule::Vowel => RULE_VOWEL,
        Rule::Consonants => RULE_CONSONANTS,
        Rule::Qu => RULE_QU,
        Rule::Y => RULE_Y,
    }
}
