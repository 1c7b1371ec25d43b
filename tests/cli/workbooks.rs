use crate::lists::list;

/// Each has a hidden sheet, row and column, a merged topic, and hints that are formatted numbers.
const DRESSED: [&[u8]; 3] = [
    include_bytes!("../fixtures/dressed.xlsx"),
    include_bytes!("../fixtures/dressed.xls"),
    include_bytes!("../fixtures/dressed.ods"),
];
/// Each has a word in its first cell, and another far down and to the right.
const DISTANT: [&[u8]; 3] = [
    include_bytes!("../fixtures/distant.xlsx"),
    include_bytes!("../fixtures/distant.xls"),
    include_bytes!("../fixtures/distant.ods"),
];

#[test]
fn a_sheet_is_read_as_it_shows() {
    let rows = "Christmas\t25 December\tTimes\nnoon\t12:00\tTimes\nhalf\t50%\tOthers\n\
        lost\t\tOthers\n-ing\tR&B\tOthers\n";
    for file in DRESSED {
        let (code, stdout, stderr) = list(&[], file);
        assert_eq!((code, &*stdout), (0, rows), "{stderr}");
        for part in ["sheet", "row", "column"] {
            assert!(stderr.contains(&format!("1 hidden {part} was")), "{stderr}");
        }
        assert!(!list(&["--sheet", "Marks"], file).1.contains("Zoe"));
    }
}

#[test]
fn a_distant_cell_is_read_or_refused_without_filling_the_gap() {
    let [xlsx, xls, ods] = DISTANT.map(|file| list(&[], file));
    for (_, stdout, stderr) in [xlsx, ods] {
        assert_eq!(stdout, "cat\t\t\ndog\t\t\n", "{stderr}");
    }
    assert!(xls.0 == 1 && xls.2.contains("limit"), "{xls:?}");
}
