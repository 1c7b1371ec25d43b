crate::locales::table::translate! {
    learn

    move_letter(letter) = "اضغط على «{letter}» أو اسحبه إلى الآخر.";
    not_yet(letter) = "ليس بعد! تنتقل كل الحروف التي قبل أول حرف علة، بالترتيب. التالي «{letter}».";
    MOVE_QU = "«q» و«u» صديقان: انقل كل شيء حتى «u» إلى الآخر.";
    MOVE_BEFORE_Y = "هنا «y» حرف علة. انقل ما قبله.";
    now_add(ending) = "صار في الأول حرف علة، فتوقف. أضف الآن «{ending}».";
    nothing_moves(ending) = "تبدأ بصوت علة، فلا ينتقل شيء. أضف «{ending}» فقط.";
    only_add(ending) = "الحروف في مكانها الصحيح. تحتاج هذه الكلمة إلى «{ending}».";
    TAP_THE_VOWELS = "اضغط على كل حرف علة: a, e, i, o, u. يأتي قبل كل منها «id».";
    NOT_A_VOWEL = "هذا ليس حرف علة. ابحث عن a, e, i, o, u.";
    SAY_IT = "أحسنت! قلها بصوت عالٍ.";
    THAT_IS_YOU = "هذا اسمك السري!";
    TYPE_YOUR_NAME = "الأخيرة: اكتب اسمك بالحروف الإنجليزية.";
    USE_ENGLISH_LETTERS = "تحتاج هذه اللعبة إلى اسمك بالحروف الإنجليزية.";
    FOOTNOTE = "وبالمناسبة: «xr» و«yt»، كما في «xray»، يُعدّان حرف علة.";
    HEAR_THE_WORD = "اسمع الكلمة";
    HEAR_THE_STEP = "اقرأها لي";
    LESSON_OVER = "هذا هو الدرس كله!";
    well_done(name) = "أحسنت يا {name}!";
}
