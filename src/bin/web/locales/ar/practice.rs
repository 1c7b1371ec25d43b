crate::locales::table::translate! {
    practice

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
