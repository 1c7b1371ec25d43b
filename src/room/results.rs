//! What a session came to.

use serde::{Deserialize, Serialize};

use super::standings::SeatView;
use crate::lists::guarded;

/// The answers, by what became of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recap {
    pub solved: Vec<String>,
    pub missed: Vec<String>,
}

/// `header` names the place, the team and the points. A team's name stays text in a spreadsheet.
pub fn results_csv(
    standings: Vec<SeatView>,
    header: [&str; 3],
    name: impl Fn(&SeatView) -> String,
) -> String {
    let row = |seat: SeatView| {
        [
            seat.place.to_string(),
            guarded(&name(&seat)),
            seat.points.to_string(),
        ]
    };
    let rows = std::iter::once(header.map(str::to_owned)).chain(standings.into_iter().map(row));
    csv_file(rows.map(Vec::from))
}

/// With a byte order mark, without which Excel garbles Arabic.
pub fn csv_file(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut bytes = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    for row in rows {
        writer
            .write_record(row)
            .expect("writing to memory cannot fail");
    }
    drop(writer);
    String::from_utf8(bytes).expect("the cells are text")
}
