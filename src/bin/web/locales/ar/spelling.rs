crate::locales::table::translate! {
    spelling

    SPELL_IT = "إملاء";
    TYPE_THE_WORD = "اكتب الكلمة";
    LISTEN_OR_ASK = "استمع إلى الكلمة، أو اطلب حروفها";
    SHOW_LETTERS = "الحروف";
    SPELLED = "إملاء صحيح!";
    LETTER_MISSING = "اقتربت: هناك شيء ناقص.";
    look_again(letters) = "راجع: {letters}";
    GIVE_LETTERS = "أعطِ الحروف مبعثرة";
    ANY_ACCENT = "لا تُحتسب الحركات والهمزات";
}
