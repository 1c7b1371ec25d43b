use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::lists::list;

fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("[Content_Types].xml", "<Types/>")].iter().chain(files) {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn documents_as_they_are_found() {
    let file = include_str!("../cases/documents-as-found.json");
    let cases: Vec<Value> = serde_json::from_str(file).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let input = case["input"].as_str().unwrap();
        let width = if case["words_only"] == true { 1 } else { 3 };
        let expected: Vec<Vec<String>> = serde_json::from_value(case["rows"].clone()).unwrap();
        let expected = Vec::from_iter(expected.iter().map(|row| &row[..width]));
        for file in [input, &format!("\u{feff}{}", input.replace('\n', "\r\n"))] {
            let (_, stdout, stderr) = list(&[], file);
            let cells = |line| Vec::from_iter(str::split(line, '\t').take(width));
            let rows = Vec::from_iter(stdout.lines().map(cells));
            let is_asked = stderr.contains("use --") || stderr.contains("Aiken");
            assert!(
                expected == rows || (case["may_ask"] == true && is_asked),
                "{input}{stdout}{stderr}"
            );
        }
    }
}

#[test]
fn flags_settle_what_a_document_leaves_open() {
    for (flags, file, rows) in [
        (
            ["--cells", "lines"],
            "cat, dog\nhen, owl",
            "cat, dog\t\t\nhen, owl\t\t\n",
        ),
        (
            ["--cells", "spaces"],
            "cat dog\nhen",
            "cat\t\t\ndog\t\t\nhen\t\t\n",
        ),
        (
            ["--cells", "pairs"],
            "cat\ngato\ndog\nperro",
            "cat\tgato\t\ndog\tperro\t\n",
        ),
        (
            ["--odd-rows", "skip"],
            "cat\n{dog}\nhen",
            "cat\t\t\nhen\t\t\n",
        ),
    ] {
        let (_, stdout, stderr) = list(&flags, file);
        assert_eq!(stdout, rows, "{stderr}");
        assert!(!stderr.contains("use --"), "{stderr}");
    }
}

#[test]
fn a_word_document_gives_its_paragraphs_lists_and_tables() {
    let (code, stdout, stderr) = list(&[], include_bytes!("../fixtures/words.docx"));
    let rows = "rabbit\t\tWeek 1: Double letters\nkitten\t\tWeek 1: Double letters\n\
        gale\ta strong wind\tWeek 2: Weather\nfrost\tice & snow\tWeek 2: Weather\n\
        timid\teasily frightened\tWeek 3: Feelings\nweary\tvery tired\tWeek 3: Feelings\n";
    assert_eq!((code, &*stdout), (0, rows), "{stderr}");
    assert!(!stderr.contains("use --"), "{stderr}");
}

#[test]
fn a_word_document_leaves_out_what_does_not_show_and_keeps_the_limits() {
    let document = |body: &str| archive(&[("word/document.xml", body)]);
    let edited = "<w:p><w:r><w:t>ca</w:t></w:r><w:del><w:r><w:t>r</w:t></w:r></w:del><w:r><w:t>t</w:t></w:r></w:p>\
        <w:p><w:r><w:t>dog</w:t></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>s</w:t></w:r></w:p>";
    assert_eq!(list(&[], document(edited)).1, "cat\t\t\ndog\t\t\n");
    assert!(list(&[], document("<w:p></w:r>")).2.contains("damaged"));
    let long = "<p><t>cat</t></p>".repeat(70_000);
    assert!(list(&[], document(&long)).2.contains("limit"));
}

#[test]
fn two_numbered_columns_of_a_word_table_are_all_words() {
    let row = |cells: [&str; 4]| {
        let cells: [String; 4] = cells.map(|text| format!("<tc><p><t>{text}</t></p></tc>"));
        format!("<tr>{}</tr>", cells.concat())
    };
    let rows: [String; 2] = [["1.", "cat", "3.", "owl"], ["2.", "dog", "4.", "hen"]].map(row);
    let table: String = format!("<tbl>{}</tbl>", rows.concat());
    let (_, stdout, stderr) = list(&[], archive(&[("word/document.xml", &table)]));
    assert_eq!(stdout, "cat\t\t\nowl\t\t\ndog\t\t\nhen\t\t\n", "{stderr}");
    assert!(!stderr.contains("use --"), "{stderr}");
}

#[test]
fn a_first_sheet_of_advice_is_passed_over() {
    let (_, stdout, stderr) = list(&[], include_bytes!("../fixtures/read-me.xlsx"));
    assert_eq!(stdout, "cat\tit purrs\t\ndog\tit barks\t\n", "{stderr}");
}
