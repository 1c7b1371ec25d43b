crate::locales::table::translate! {
    learn

    move_letter(letter) = "روی «{letter}» بزن یا آن را به آخر بکش.";
    not_yet(letter) = "هنوز نه! همهٔ حرف‌های پیش از نخستین مصوت به‌ترتیب جابه‌جا می‌شوند. بعدی «{letter}» است.";
    MOVE_QU = "«q» و «u» با هم دوست‌اند: همه را تا «u» به آخر ببر.";
    MOVE_BEFORE_Y = "اینجا «y» مصوت است. آنچه پیش از آن است را جابه‌جا کن.";
    now_add(ending) = "مصوت به اول رسید، پس بس است. حالا «{ending}» را اضافه کن.";
    nothing_moves(ending) = "با صدای مصوت شروع می‌شود، پس چیزی جابه‌جا نمی‌شود. فقط «{ending}» را اضافه کن.";
    only_add(ending) = "حرف‌ها سر جای خودشان‌اند. این واژه «{ending}» می‌خواهد.";
    TAP_THE_VOWELS = "روی هر مصوت بزن: a, e, i, o, u. پیش از هر کدام «id» می‌آید.";
    NOT_A_VOWEL = "این مصوت نیست. دنبال a, e, i, o, u بگرد.";
    SAY_IT = "آفرین! بلند بگو.";
    THAT_IS_YOU = "این نام رمزی توست!";
    TYPE_YOUR_NAME = "آخری: نامت را با حرف‌های انگلیسی بنویس.";
    USE_ENGLISH_LETTERS = "این بازی نامت را با حرف‌های انگلیسی می‌خواهد.";
    FOOTNOTE = "راستی: «xr» و «yt»، مثل «xray»، مصوت حساب می‌شوند.";
    HEAR_THE_WORD = "واژه را بشنو";
    HEAR_THE_STEP = "برایم بخوان";
    LESSON_OVER = "درس تمام شد!";
    well_done(name) = "آفرین، {name}!";
}
