use parlour::hangman::list::{
    Answers, BadRow, Entry, ListError, Reading, RowError, WordList, read,
};
use parlour::hangman::{Word, WordError};
use proptest::prelude::*;

use crate::{seeded, soup};

fn reading(text: &str) -> Reading {
    read(text, Answers::default()).unwrap()
}

fn rows(reading: &Reading) -> Vec<String> {
    let row = |it: &Entry| format!("{}|{}|{}", it.word, it.hint, it.category);
    reading.entries.iter().map(row).collect()
}

fn assert_all_read_as(expected: &[&str], texts: &[&str]) {
    for text in texts {
        let reading = reading(text);
        assert_eq!(rows(&reading), expected, "{text:?}");
        assert_eq!(reading.bad_rows, [], "{text:?}");
    }
}

#[test]
fn plain_words_in_any_shape() {
    assert_all_read_as(
        &["cat||", "ice cream||", "dog||"],
        &[
            "cat\nice cream\ndog",
            "\u{feff} cat \r\n\r\nice\u{a0} cream\rdog\r\n",
            "cat\n\nice cream\ndog",
            "cat, ice cream, dog",
            "cat،ice cream،dog،",
            "cat; ice cream; dog",
            "1. cat, 2. ice cream, 3. dog",
            "1. cat\n2) ice cream\n(3) dog",
            "١- cat\n٢- ice cream\n٣- dog",
            "1 cat\n2 ice cream\n3 dog",
            "1\tcat\n2\tice cream\n3\tdog",
            "•\tcat\n- ice cream\n* dog",
            "a) cat\nb) ice cream\nc) dog",
            "# Pets\n# Year 2\n```\ncat\nice cream\ndog\n```",
            "Word\ncat\nice cream\ndog",
            "Week 3 spelling\ncat\nice cream\ndog",
            "Pets:\ncat, ice cream, dog",
            "Pets\n1. cat\n2. ice cream\n3. dog",
            "Spelling list\n\nWORDS\ncat\nice cream\ndog",
            ",cat,,\n,,,\n,ice cream,,\n,dog,,",
        ],
    );
}

#[test]
fn columns_in_any_shape() {
    assert_all_read_as(
        &["cat|small, furry|pets", "dog||pets"],
        &[
            "cat,\"small, furry\",pets\ndog,,pets",
            "cat , \"small, furry\" , pets\ndog , , pets",
            "cat,“small, furry”,pets\ndog,,pets",
            "cat;small, furry;pets\ndog;;pets",
            "| Word | Hint | Category |\n|---|---|---|\n| cat | small, furry | pets |\n| dog | | pets |",
            "sep=;\ncat;small, furry;pets\ndog;;pets",
            "cat\t\"small,\nfurry\"\tpets\ndog\t\tpets\t",
            "1.\tcat; small, furry; pets\n2.\tdog;; pets",
            "Category;HINT;Word\npets;small, furry;cat\npets;;dog",
            "Year 2, autumn\n;;\nNo.;Spelling word;Clue (optional);Topic\n1;cat;small, furry;pets\n2;dog;;pets",
            "الكلمة،التلميح،الفئة\ncat،small, furry،pets\ndog،،pets",
            "دسته‌بندی\tواژه\tراهنما\npets\tcat\tsmall, furry\npets\tdog",
            "Our animals;;\n;;\ncat;small, furry;pets\ndog;;pets",
        ],
    );
    assert_all_read_as(
        &["cat|a pet|", "dog|it barks|"],
        &["cat - a pet\ndog - it barks", "cat: a pet\ndog: it barks"],
    );
}

#[test]
fn words_that_look_like_furniture_are_kept() {
    assert_all_read_as(
        &["cat||", "word||", "3 pigs||", "-ing||"],
        &["cat\nword\n3 pigs\n-ing"],
    );
    assert_all_read_as(
        &["word|a unit of language|", "hint|a clue|"],
        &["word,a unit of language\nhint,a clue"],
    );
}

#[test]
fn an_ambiguous_list_says_what_was_assumed_and_takes_an_answer() {
    assert_eq!(
        reading("cat, pet, animals").assumed.every_cell_is_a_word,
        Some(true)
    );
    assert_eq!(rows(&reading("cat, a pet, animals")), ["cat|a pet|animals"]);
    let columns = Answers {
        every_cell_is_a_word: Some(false),
        ..Answers::default()
    };
    assert_eq!(
        rows(&read("cat, pet, animals", columns).unwrap()),
        ["cat|pet|animals"]
    );

    let text = "Animals\ncat,purrs\ndog,barks";
    assert_eq!(reading(text).assumed.first_row_is_title, Some(false));
    let title = Answers {
        first_row_is_title: Some(true),
        ..Answers::default()
    };
    assert_eq!(
        rows(&read(text, title).unwrap()),
        ["cat|purrs|", "dog|barks|"]
    );
}

#[test]
fn a_bad_row_is_numbered_and_the_rest_are_kept() {
    let reading =
        reading("word,hint\ncat,\"two\nlines\"\n\n123,digits\n\"open,x\ndog,a,b\nhen,\"clucks\"");
    assert_eq!(rows(&reading), ["cat|two lines|", "hen|clucks|"]);
    let bad = |row, cause| BadRow { row, cause };
    let expected = [
        bad(5, WordError::NoLetters.into()),
        bad(6, RowError::UnclosedQuote),
        bad(7, RowError::TooManyCells),
    ];
    assert_eq!(reading.bad_rows, expected);
}

#[test]
fn limits_and_empty_lists_are_refused() {
    let refusal = |text: &str| read(text, Answers::default()).err();
    assert_eq!(
        refusal(&"cat,".repeat(50_000)),
        Some(ListError::TooManyRows)
    );
    assert_eq!(refusal(" \n,,\n"), Some(ListError::Empty));
    assert_eq!(
        refusal("hint,category\na,b"),
        Some(ListError::NoWordColumn { row: 1 })
    );
    let longest = reading(&format!("word\n{}", "cat\n".repeat(10_000)));
    assert_eq!(rows(&longest), ["cat||"; 10_000]);
    assert_eq!(
        refusal(&"cat\n".repeat(10_001)),
        Some(ListError::TooManyRows)
    );
    assert_eq!(refusal(&"a".repeat(6_000_000)), Some(ListError::TooLarge));
}

#[test]
fn exported_formulas_stay_text() {
    let entries = reading("word,hint,category\n-ing,=1+1,@home\ncat,it purrs").entries;
    let list = WordList {
        entries,
        ..WordList::default()
    };
    assert_eq!(
        list.to_csv_file(),
        "\u{feff}word,hint,category\r\n\"'-ing\",\"'=1+1\",\"'@home\"\r\ncat,it purrs,\r\n"
    );
}

const PIECES: &[&str] = &[
    "cat", "word", "hint", "category", "é", " ", ",", ";", "،", "\"", "“", "”", "'", "=", "+", "-",
    "@", "1.", "•", ":", "|", " - ", "\t", "\n", "\r", "sep=",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_is_read_is_playable(text in soup(PIECES, 30)) {
        for entry in read(&text, Answers::default()).unwrap_or_default().entries {
            prop_assert!(Word::new(&entry.word, None).is_ok());
        }
    }

    #[test]
    fn an_export_comes_back_unchanged(cells in proptest::collection::vec([soup(PIECES, 4), soup(PIECES, 4), soup(PIECES, 4)], 1..4)) {
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let entries: Vec<Entry> = (cells.iter())
            .map(|[word, hint, category]| Entry { word: tidy(&format!("{word}x")), hint: tidy(hint), category: tidy(category) })
            .collect();
        let list = WordList { entries, ..WordList::default() };
        prop_assert_eq!(reading(&list.to_csv_file()).entries, list.entries);
    }
}
