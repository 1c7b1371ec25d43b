use parlour::lists::roster::{RosterError, first_names_in, names_keeping};
use parlour::text::names::skeleton;
use proptest::prelude::*;

use crate::{cases, seeded, soup, strings};

fn assert_all_give(expected: &[&str], rosters: &[&str]) {
    let found = rosters.iter().map(|text| (text, first_names_in(text)));
    let wrong = found.filter(|(_, names)| !names.as_ref().is_ok_and(|names| names == expected));
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn listed_cases() {
    for case in cases(include_str!("../cases/rosters.json")) {
        let input = case["input"].as_str().unwrap();
        let windows = format!("\u{feff}{}", input.replace('\n', "\r\n"));
        let titled = format!("Class 4B register\n\n{input}");
        assert_all_give(&strings(&case["pupils"]), &[input, &windows, &titled]);
    }
}

#[test]
fn first_names_are_read_as_they_are_typed() {
    assert_all_give(
        &["Ada", "Ben", "ada 2"],
        &[
            "Ada\nBen\nada\n",
            "\u{feff}1. Ada\r\n2) Ben\r\n\r\n3. ada",
            "Ada, Ben; ada",
            "• Ada,\r- Ben\r\"ada\"",
            "1\tAda\n2\tBen\n3\tada",
        ],
    );
    assert_all_give(&["Ada K", "Ada M"], &["Ada\tK\nAda\tM", "Ada K\nAda M"]);
    assert_all_give(&["Ada", "Mary Jane", "Ben"], &["Ada\nMary Jane\nBen"]);
    assert_all_give(&["Ada", "Ben"], &["Ada, Ben", "Ada\nBen", "Ada\n\nBen"]);
    assert_all_give(&["Page", "Ada", "Ben"], &["Page\nAda\nBen"]);
}

#[test]
fn no_surname_id_or_address_is_kept() {
    assert_all_give(
        &["Wren", "Robin B", "Robin M"],
        &[
            "Wren Abbot\nRobin Baker\nRobin Marsh",
            "Abbot, Wren\nBaker, Robin\nMarsh, Robin",
            "ABBOT Wren\nBAKER Robin\nMARSH Robin",
            "1. Wren Abbot (4B)\n2. Robin Baker (4B)\n3. Robin Marsh (4B)",
            "Wren Abbot <w@x.example>\nRobin Baker <b@x.example>\nRobin Marsh <m@x.example>",
            "Wren Abbot <w@x.example>; Robin Baker <b@x.example>; Robin Marsh <m@x.example>",
            "Wren Abbot, Robin Baker, Robin Marsh",
            "Surname;Forename;Gender;DOB\nAbbot;Wren;F;01/02/2017\nBaker;Robin;M;03/04/2017\nMarsh;Robin;F;05/06/2017",
            "last_name,first_name,student_id\nAbbot,Wren,7\nBaker,Robin,8\nMarsh,Robin,9",
            "Name,Surname\nWren Abbot,Abbot\nRobin Baker,Baker\nRobin Marsh,Marsh",
            "Nom\tPrénom\nAbbot\tWren\nBaker\tRobin\nMarsh\tRobin",
            "ID,name,grade\nAB1,\"Abbot, Wren ( Wren )\",VI\nBA1,\"Baker, Robin ( Rob )\",V\nMA1,\"Marsh, Robin ( Bo )\",V",
            "Parent first name,Student first name,Student last name\nJo,Wren,Abbot\nAl,Robin,Baker\nDi,Robin,Marsh",
            "Student,ID,Section\n    Points Possible,,\n\"Abbot, Wren\",1,4B\n\"Baker, Robin\",2,4B\n\"Marsh, Robin\",3,4B",
            "| Name | Age |\n|---|---|\n| Wren Abbot | 8 |\n| Robin Baker | 8 |\n| Robin Marsh | 9 |",
        ],
    );
}

#[test]
fn what_is_no_class_is_refused() {
    let too_many = first_names_in(&"Ada\n".repeat(301));
    assert_eq!(too_many, Err(RosterError::TooManyPupils));
    for text in ["", "1041\n1042", "Surname,ID\nAbbot,1\nBaker,2"] {
        assert_eq!(first_names_in(text), Err(RosterError::NoNames), "{text}");
    }
    let gap = first_names_in("First name,Surname\nWren,Abbot\n,Baker\nJay,Cole");
    assert_eq!(gap, Err(RosterError::NoNameOnLine(3)));
}

#[test]
fn saving_a_class_again_changes_no_name() {
    let known = ["Mary Jane", "Big Sam", "Robin"].map(String::from);
    assert_eq!(names_keeping(&known.join("\n"), &known).unwrap(), known);
    assert_eq!(
        names_keeping("Robin Marsh\nMary Jane\nJay Cole\nRobin", &known).unwrap(),
        ["Robin 2", "Mary Jane", "Jay", "Robin"]
    );
}

const PIECES: &[&str] = &[
    "Ada",
    "ada",
    "Name",
    "Surname",
    "ليلى",
    "عبد",
    " ",
    ", ",
    ",",
    "\t",
    "\n",
    "\n",
    "1041",
    "(",
    "\"",
    "a@b.example",
    "# ",
    ":",
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn names_are_distinct_and_hold_no_address_or_id(text in soup(PIECES, 24)) {
        let names = first_names_in(&text).unwrap_or_default();
        let distinct = std::collections::BTreeSet::from_iter(names.iter().map(|it| skeleton(it)));
        prop_assert_eq!(distinct.len(), names.len());
        prop_assert!(names.iter().all(|name| !name.contains('@') && !name.contains("1041")));
    }
}

#[test]
fn a_pile_of_accents_is_cut_down_and_real_marks_stay() {
    use parlour::text::names::clean_name;
    let piled = format!("X{}a", "\u{30d}".repeat(20));
    assert_eq!(
        clean_name(&piled),
        Some(format!("X{}a", "\u{30d}".repeat(4)))
    );
    for name in ["Nguyễn", "مُحَمَّد", "श्रीं"] {
        assert_eq!(
            clean_name(name).map(|it| it.chars().count()),
            Some(name.chars().count())
        );
    }
}

#[test]
fn known_first_names_show_which_way_round_a_roster_is() {
    assert_all_give(
        &["Ada", "Wren", "Oliver B", "Oliver M"],
        &[
            "Smith,Ada\nAbbot,Wren\nBaker,Oliver\nMarsh,Oliver",
            "7\tSmith\tAda\n8\tAbbot\tWren\n9\tBaker\tOliver\n10\tMarsh\tOliver",
            "Smith Ada\nAbbot Wren\nBaker Oliver\nMarsh Oliver",
            "Ada,Smith\nWren,Rose\nOliver,Baker\nOliver,Marsh",
        ],
    );
    assert_all_give(&["زهرا", "سارا"], &["کریمی\tزهرا\nرضایی\tسارا"]);
    assert_all_give(&["بدر", "وليد"], &["بدر محمد\nوليد أحمد"]);
    // Twins repeat a surname, and one surname may be a first name too.
    assert_all_give(
        &["Wren", "Jay", "Lark"],
        &["Wren\tGeorge\nJay\tGeorge\nLark\tCole"],
    );
}

fn assert_all_refused(rosters: &[&str]) {
    let found = rosters.iter().map(|text| (text, first_names_in(text)));
    let wrong = found.filter(|(_, names)| *names != Err(RosterError::NoNames));
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn a_class_may_be_written_on_one_line() {
    assert_all_give(
        &["Ada", "Ben", "Cy"],
        &[
            "Smith, Ada; Jones, Ben; Lee, Cy",
            "Smith,Ada;Jones,Ben;Lee,Cy;",
            "Smith, Ada <a@x.example>; Jones, Ben <b@x.example>; Lee, Cy <c@x.example>",
            "Ada, Ben and Cy",
            "Ada, Ben, and Cy",
            "Ada Smith, Ben Jones & Cy Lee",
            "Ada and Ben\nCy",
            "Class 3B: Ada, Ben, Cy",
            "Ada\tBen\tCy",
        ],
    );
    assert_all_give(&["Ada", "Ben", "Cy", "Dee", "Eve"], &["Ada Ben Cy Dee Eve"]);
    assert_all_refused(&["Ada Smith Ben Jones Eve Lee", "Wren Robin Jay Lark Kit"]);
}

#[test]
fn one_row_of_a_table_is_one_pupil() {
    assert_all_give(
        &["Ada"],
        &[
            "Ada\tSmith",
            "Smith\tAda\n",
            "1041\tAda\tSmith\t4B",
            "Ada Mary Jane Smith",
        ],
    );
    assert_all_give(&["Ada", "Ben"], &["Ada\tBen", "Ada Smith\tBen Jones"]);
}

#[test]
fn no_parent_is_taken_for_a_pupil() {
    assert_all_give(
        &["Ada", "Ben"],
        &[
            "Parent name,Child name\nJo Smith,Ada Smith\nAl Lee,Ben Lee",
            "Guardian\tName of child\nJo Smith\tAda Smith\nAl Lee\tBen Lee",
            "First name,Last name,Child's name\nJo,Smith,Ada Smith\nAl,Lee,Ben Lee",
            "Ada Smith (Jo and Al)\nBen Lee (Di & Ed)",
            "Ada Smith\nParent: Jo Smith\nBen Lee\nParent: Al Lee",
        ],
    );
    assert_all_refused(&[
        "Ada Smith - parents Jo and Al Smith\nBen Lee - parents Di and Ed Lee",
        "Parent name,Kid\nJo Smith,Ada Smith\nAl Lee,Ben Lee",
        "Mary Smith\tAda Smith\nJohn Lee\tBen Lee",
    ]);
}

#[test]
fn a_grid_of_names_has_a_pupil_in_each_cell() {
    assert_all_give(
        &["Ada", "Ben", "Cy", "Dee", "Eve", "Tom"],
        &[
            "Ada Smith\tBen Jones\nCy Lee\tDee Fox\nEve Orr\tTom Cole",
            "Ada Smith,Ben Jones\nCy Lee,Dee Fox\nEve Orr,Tom Cole",
            "1\tAda Smith\t2\tBen Jones\n3\tCy Lee\t4\tDee Fox\n5\tEve Orr\t6\tTom Cole",
            "Ada\tBen\tCy\nDee\tEve\tTom",
        ],
    );
    assert_all_give(
        &[
            "Ada", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo",
        ],
        &[
            "Ada\tBen\tCy\nDee\tEve\tFay\nGus\tHal\tIvy\nJo",
            "Ada, Ben, Cy\nDee, Eve, Fay\nGus, Hal, Ivy and Jo",
        ],
    );
    assert_all_refused(&["Ada\tMary\tSmith\nBen\tJohn\tLee\nEve\tAnn\tOrr"]);
}

#[test]
fn lines_about_the_class_are_no_pupils() {
    assert_all_give(
        &["Ada", "Ben", "Cy"],
        &[
            "Class 3B\nTeacher: Mrs Jones\nAda\nBen\nCy\nTotal: 3",
            "Class: Oak\nMrs Jones\nAda Smith\nBen Lee\nCy Orr\n3 pupils",
            "Teacher,Jo Jones\nAda,Smith\nBen,Lee\nCy,Orr\nTotal,3",
            "Class 3B\nTeacher: Mrs Jones\nSmith, Ada\nLee, Ben\nOrr, Cy\nTotal: 3",
            "Girls\nAda\nBoys\nBen\nCy\nAbsent: 2",
            "Table 1: Ada, Ben\nCy",
            "Ada\tSmith\tYes\nBen\tLee\tNo\nCy\tOrr\tYes",
            "Year 3,Ada\nYear 3,Ben\nYear 4,Cy",
        ],
    );
}

#[test]
fn a_header_alone_is_no_class() {
    assert_all_refused(&[
        "Name,Form,Email\n",
        "First name\tID",
        "Surname;Forename;DOB",
        "Name,ID",
        "ID,Form,Email",
    ]);
}

#[test]
fn a_pupil_called_adi_is_no_header() {
    assert_all_give(
        &["Adi", "Ben", "Cy"],
        &["Adi\nBen\nCy", "Adi, Ben, Cy", "Adı\nAdi\nBen\nCy"],
    );
}
