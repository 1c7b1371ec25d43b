crate::locales::table::translate! {
    spelling

    SPELL_IT = "املا";
    TYPE_THE_WORD = "واژه را بنویس";
    LISTEN_OR_ASK = "به واژه گوش کن، یا حرف‌هایش را بخواه";
    SHOW_LETTERS = "حرف‌ها";
    SPELLED = "درست نوشتی!";
    LETTER_MISSING = "نزدیک شدی: چیزی جا افتاده.";
    look_again(letters) = "دوباره نگاه کن: {letters}";
    GIVE_LETTERS = "حرف‌ها درهم داده شود";
    ANY_ACCENT = "نشانه‌های روی حرف‌ها حساب نشود";
}
