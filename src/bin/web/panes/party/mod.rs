//! What every pane shows of the party, and the parts that several games end with.

mod clock;
mod ending;
mod host_only;
mod scoreboard;
mod teams;

pub use ending::Termination;
pub use host_only::{HostOnly, Peek};
pub use scoreboard::{Award, Scoreboard};
pub use teams::{CountdownChoice, TeamCount, TeamsDialog};
