crate::locales::table::translate! {
    practice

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
