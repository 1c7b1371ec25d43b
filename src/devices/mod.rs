//! Playing from other devices, with no sockets. A [`Device`] sends its token and every request that
//! has not been acknowledged. The host's [`Switchboard`] takes each once, and answers with that
//! device's whole view. So any message may be lost or repeated, and nothing needs resuming.

pub mod wire;

mod device;
mod messages;
mod switchboard;

pub use device::Device;
pub use messages::{DeviceView, Report, Sitting, Wait};
pub use switchboard::Switchboard;
