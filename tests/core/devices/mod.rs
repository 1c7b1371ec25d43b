//! Playing from devices, through the switchboard and a relay in memory.

pub mod hall;

mod chaos;
mod guests;
mod lines;
mod rounds;
mod scores;
