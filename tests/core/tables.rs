use encoding_rs::WINDOWS_1252;
use parlour::lists::grid::{Answer, Doubt, Role};
use parlour::lists::{Answers, grid_of_text};
use parlour::text::encoding::decode;
use proptest::prelude::*;

use crate::word_list::{assert_all_read_as, reading, rows};
use crate::{seeded, soup};

#[test]
fn columns_are_told_by_their_cells_whatever_they_are_called() {
    assert_all_read_as(
        &["cat|kissa|", "dog|koira|", "owl|pöllö|", "hen|kana|"],
        &[
            "Tunnus,Sana,Käännös\nV1,cat,kissa\nV2,dog,koira\nV3,owl,pöllö\nV4,hen,kana",
            "cat;/kæt/;kissa\ndog;/dɒɡ/;koira\nowl;/aʊl/;pöllö\nhen;/hen/;kana",
            "cat,cats,kissa,cat.png\ndog,dogs,koira,dog.png\nowl,owls,pöllö,owl.png\nhen,hens,kana,hen.png",
            "Word ID,Englanti,Suomi\nA1,cat,kissa\nA2,dog,koira\nA3,owl,pöllö\nA4,hen,kana",
        ],
    );
}

#[test]
fn the_words_are_those_that_can_be_played() {
    assert_all_read_as(
        &["cat|猫|", "dog|犬|"],
        &[
            "猫,cat\n犬,dog",
            "word,pinyin,meaning\n猫,māo,cat\n犬,quǎn,dog",
        ],
    );
}

#[test]
fn an_example_is_the_hint_where_there_is_no_other() {
    assert_all_read_as(
        &["cat|The ___ sat down.|", "owl|I saw two ___s.|"],
        &[
            "cat,The cat sat down.\nowl,I saw two owls.",
            "Example,Word\nThe cat sat down.,cat\nI saw two owls.,owl",
        ],
    );
    assert_all_read_as(
        &["cat|gato|", "owl|An ___ flew by.|"],
        &["Word,Example,Meaning\ncat,The cat sat down.,gato\nowl,An owl flew by.,"],
    );
}

#[test]
fn a_sign_in_one_phrase_of_several_is_part_of_it() {
    for odd in [
        "Hello, my friend!",
        "Stop: look left",
        "Wait - come back",
        "I like tea (a lot)",
    ] {
        let grid = reading(&format!(
            "The sun is hot\n{odd}\nWe like cake\nTime for bed"
        ));
        assert_eq!(rows(&grid)[1], format!("{odd}||"));
    }
}

#[test]
fn sentences_keep_their_commas_and_a_table_keeps_its_dashes() {
    assert_all_read_as(
        &["Hello, my friend!||", "Yes, I do.||", "We like cake||"],
        &["Hello, my friend!\nYes, I do.\nWe like cake"],
    );
    assert_all_read_as(
        &["so - so|fair|", "no: not|never|"],
        &["Word,Hint,Page\nso - so,fair,1\nno: not,never,2"],
    );
    assert_all_read_as(
        &["cat|it purrs|", "dog|it barks|"],
        &["Unit 1: Animals\ncat - it purrs\ndog - it barks"],
    );
}

#[test]
fn a_quiz_gives_its_right_answers() {
    assert_all_read_as(
        &["cat|Which purrs?|", "plum|Which is a fruit?|"],
        &[
            "\"Blooket\nImport Template\",,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",Time Limit (sec),Correct Answer(s)\n1,Which purrs?,dog,cat,,20,2\n2,Which is a fruit?,leek,rice,plum,20,\"3,1\"\n3,,,,,,",
            ";Quiz template\n;Add questions, and at least two answers.\n\n;Question - max 120 characters;Answer 1 - max 75 characters;Answer 2 - max 75 characters;Time limit (sec) – 5, 10 or 20;Correct answer(s) - choose at least one\n1;Which purrs?;dog;cat;20;2\n2;Which is a fruit?;plum;leek;20;1",
            "Question,A,B,C,Answer\nWhich purrs?,dog,cat,owl,B\nWhich is a fruit?,leek,rice,plum,c",
            "question,option_a,option_b,correct\nWhich purrs?,dog,cat,1\nWhich is a fruit?,plum,leek,0",
            "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nWhich purrs?,cat,dog,owl\nWhich is a fruit?,plum,leek,rice",
        ],
    );
}

#[test]
fn flash_cards_are_reduced_to_text() {
    assert_all_read_as(
        &["cat|a small pet that purrs|", "owl|it hoots|"],
        &[
            "cat\ta small pet\nthat purrs\nowl\tit hoots",
            "#html:true\n{{c1::cat::animal}}\t<style>p {}</style><p>a small pet</p>that <mark>purr</mark>s\nowl\tit hoots",
        ],
    );
    assert_all_read_as(
        &["Front|Back|", "Top|Bottom|"],
        &["#separator:tab\nFront\tBack\nTop\tBottom"],
    );
}

#[test]
fn plain_lists_raise_no_doubt() {
    for text in [
        "cat\ndog\nowl",
        "New Year\nEaster\nDiwali",
        "cat,gato\ndog,perro\nowl,búho",
        "cat - it purrs\ndog - it barks",
        "dog, barks, Animals\napple, red fruit, Food\ncat, small pet, Animals",
        "#,English,Français\n1,apple,pomme\n2,bridge,pont",
    ] {
        assert_eq!(reading(text).doubts, [], "{text}");
    }
}

#[test]
fn each_doubt_is_settled_on_the_grid_alone() {
    for (text, doubt, answer, first) in [
        (
            "V1,cat,gato,chat\nV2,dog,perro,chien",
            Doubt::WordColumn,
            Answer::WordColumn(2),
            "gato|chat|",
        ),
        (
            "猫,māo,cat\n狗,gǒu,dog",
            Doubt::WordColumn,
            Answer::WordColumn(2),
            "cat|猫|",
        ),
        (
            "Animal,Sound\ncat,purr\ndog,bark",
            Doubt::FirstRow,
            Answer::FirstRowIsAWord(true),
            "Animal|Sound|",
        ),
        (
            "answer\nbreathe\nbuild",
            Doubt::FirstRow,
            Answer::FirstRowIsAWord(false),
            "breathe||",
        ),
        (
            "cat, pet, animals",
            Doubt::CellsAreWords,
            Answer::CellsAreWords(false),
            "cat|pet|animals",
        ),
        (
            "Pets: cat, dog\nFood: egg, rice\nToys: top, car",
            Doubt::CellsAreWords,
            Answer::CellsAreWords(true),
            "cat||Pets",
        ),
        (
            "Big: huge, vast, giant\nTiny: wee, small, mini",
            Doubt::CellsAreWords,
            Answer::CellsAreWords(false),
            "Big|huge, vast, giant|",
        ),
    ] {
        let mut grid = reading(text);
        assert_eq!(grid.doubts, [doubt], "{text}");
        grid.settle(answer);
        assert_eq!((&*rows(&grid)[0], grid.doubts.len()), (first, 0));
    }
}

#[test]
fn only_columns_that_can_be_played_are_offered() {
    let offered = reading("V1,cat,猫,gato\nV2,dog,犬,perro").word_candidates();
    assert_eq!(offered, [(1, "cat".to_owned()), (3, "gato".to_owned())]);
}

const HEADERS: [&str; 4] = [
    "",
    "Word/Hint/Topic",
    "English/Español/Tema",
    "Begriff/Erklärung/Gruppe",
];
const WORDS: &[&str] = &["cat", "naïve", "ice cream", "der Hund", "Paris", "don't"];
const HINTS: &[&str] = &[
    "gato",
    "small, furry",
    "a pet; it purrs",
    "note: rare",
    "so - so",
    "a \"big\" one",
    "café (hot)",
    "",
];
const PIECES: &[&str] = &[
    "cat",
    "Word",
    "Answer 1",
    "Answer 2",
    "Correct",
    "0",
    "1",
    "2",
    ",",
    ",",
    "\t",
    "\n",
    "\n",
    "A: ",
    " ",
    "é",
    "#deck column:2\n",
    "#columns:",
    "#html:true\n",
    "<",
    "{{c",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn another_separator_encoding_or_line_end_reads_the_same(
        header in proptest::sample::select(&HEADERS[..]),
        cells in proptest::collection::vec([WORDS, HINTS, &["Pets", "Food"]].map(proptest::sample::select), 3..9),
    ) {
        let header = Some(Vec::from_iter(header.split('/'))).filter(|names| names.len() > 1);
        let saved = |separator: &str, line_end: &str| {
            let quoted = |cell: &&str| match cell.contains(separator) || cell.contains('"') {
                true => format!("\"{}\"", cell.replace('"', "\"\"")),
                false => cell.to_string(),
            };
            let table = header.iter().map(|names| &names[..]).chain(cells.iter().map(|row| &row[..]));
            String::from_iter(table.map(|row| Vec::from_iter(row.iter().map(quoted)).join(separator) + line_end))
        };
        let expected = reading(&saved("\t", "\n"));
        for (separator, line_end) in [(",", "\r\n"), (";", "\n"), ("|", "\r"), ("\t", "\r\n")] {
            let text = saved(separator, line_end);
            let utf16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
            for bytes in [text.as_bytes(), &utf16, &WINDOWS_1252.encode(&text).0] {
                prop_assert_eq!(&reading(&decode(bytes, None, None).unwrap().text), &expected, "{}", text);
            }
        }
    }

    #[test]
    fn any_grid_takes_any_answers(text in soup(PIECES, 30), column in 0..4usize, yes: [bool; 2]) {
        let mut grid = grid_of_text(&text, Answers::default()).unwrap_or_default();
        let width = grid.roles.len();
        for answer in [Answer::FirstRowIsAWord(yes[0]), Answer::CellsAreWords(yes[1]), Answer::WordColumn(column)] {
            grid.settle(answer);
        }
        let is_of_words = |doubt: &Doubt| matches!(doubt, Doubt::Flawed(_));
        prop_assert!(grid.doubts.iter().all(is_of_words) && grid.roles.len() == width);
        prop_assert!(grid.roles.get(column).is_none_or(|role| *role == Role::Word));
    }
}

#[test]
fn numbered_columns_are_all_words() {
    for text in [
        "1.\tcat\t3.\towl\n2.\tdog\t4.\then",
        "1)\tcat\t2)\towl\n3)\tdog\t4)\then",
        "1,cat,2,owl\n3,dog,4,hen",
    ] {
        assert_eq!(
            rows(&reading(text)),
            ["cat||", "owl||", "dog||", "hen||"],
            "{text}"
        );
    }
}

#[test]
fn two_columns_of_single_words_are_asked_about() {
    let mut grid = reading("because\tfriend\npeople\tschool\ncould\twhere");
    assert_eq!(grid.doubts, [Doubt::CellsAreWords]);
    grid.settle(Answer::CellsAreWords(true));
    assert_eq!(rows(&grid).len(), 6);
}

#[test]
fn a_practice_sheet_gives_only_its_words() {
    let table: &str = "Look\tSay\tCover\tWrite\tCheck\ncat\t\t\t\t\ndog\t\t\t\t\nowl\t\t\t\t";
    let sheet: String = format!("Spellings Week 3\nName: ________  Date: ______\n{table}");
    assert_all_read_as(&["cat||", "dog||", "owl||"], &[table, &sheet]);
}
