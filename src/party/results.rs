//! Places and winners, as they follow from the ledger.

use super::ledger::{Party, TeamId};
use crate::lists::guarded;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    /// From 1. Teams that tie share a place.
    pub place: usize,
    pub team: TeamId,
    pub points: i32,
}

impl Party {
    /// The teams that are playing, the leaders first.
    pub fn standings(&self) -> Vec<Standing> {
        let totals = Vec::from_iter(
            self.playing()
                .into_iter()
                .map(|team| (team, self.total(team))),
        );
        let standing = |&(team, points): &(TeamId, i32)| Standing {
            place: 1 + totals.iter().filter(|other| other.1 > points).count(),
            team,
            points,
        };
        let mut standings = Vec::from_iter(totals.iter().map(standing));
        standings.sort_by_key(|it| it.place);
        standings
    }

    /// More than one is a tie.
    pub fn winners(&self) -> Vec<TeamId> {
        self.standings()
            .iter()
            .filter(|it| it.place == 1)
            .map(|it| it.team)
            .collect()
    }
}

/// `header` names the place, the team and the points. A team's name stays text in a spreadsheet.
pub fn results_csv(party: &Party, header: [&str; 3], name: impl Fn(TeamId) -> String) -> String {
    let row = |it: Standing| {
        [
            it.place.to_string(),
            guarded(&name(it.team)),
            it.points.to_string(),
        ]
    };
    let rows =
        std::iter::once(header.map(str::to_owned)).chain(party.standings().into_iter().map(row));
    let mut bytes = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    rows.for_each(|row| {
        writer
            .write_record(row)
            .expect("writing to memory cannot fail")
    });
    drop(writer);
    String::from_utf8(bytes).expect("the cells are text")
}
