//! A match: its plan, teams, players, rounds and scores, and the room that devices join it by.
//! Teams, turns, the clock and points exist nowhere else.

mod admission;
mod attendance;
mod avatar;
mod awards;
mod clock;
mod contest;
mod deal;
mod decisions;
mod phase;
mod players;
mod points;
mod refusal;
mod request;
mod results;
mod reveal;
mod room;
mod scores;
mod show;
mod state;
mod suspects;
mod teams;
mod view;
mod viewing;

pub use avatar::{Avatar, FACES};
pub use awards::Award;
pub use clock::{Clock, Countdown, TURN_SECONDS};
pub use contest::Contest;
pub use deal::CannotDeal;
pub use decisions::Decision;
pub use phase::{Phase, State};
pub use players::{MOST_PLAYERS, Player, Players, Submission};
pub use points::{AUTHOR_POINTS, HINT_COST, ROUND_POINTS};
pub use refusal::Refusal;
pub use request::{Control, FromDevice, Request};
pub use results::results_csv;
pub use reveal::MOST_NAMED;
pub use room::{Guest, MOST_SCREENS, MOST_WAITING, Role, Room};
pub use scores::{PODIUM_STEPS, Score};
pub use show::{Beat, Show};
pub use state::{Command, Effect, IDLE_MILLISECONDS, Match, MatchFacts};
pub use teams::{Member, TEAM_COUNTS, Team, TeamChange, Teams};
pub use view::{BeatView, Invitation, LobbyView, MatchView, OwnPart, PlayerProgress, WrongAnswer};
pub use viewing::Views;
