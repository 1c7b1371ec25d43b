//! The teams in the room, their points and their clock, which every game shares.

mod clock;
mod ledger;
mod results;

pub use clock::{Clock, Countdown, TURN_SECONDS};
pub use ledger::{Entry, Party, Reason, TEAM_COUNTS, Team, TeamId};
pub use results::{Standing, results_csv};
