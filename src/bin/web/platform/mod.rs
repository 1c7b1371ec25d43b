//! What the page asks of the browser.

pub mod address;
pub mod clipboard;
pub mod clock;
pub mod events;
pub mod files;
pub mod host;
pub mod page;
pub mod sounds;
pub mod speech;
pub mod storage;
pub mod wake_lock;
pub mod worker;
