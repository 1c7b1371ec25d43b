//! Playing from other devices, with no sockets: what is said on the wire.

pub mod wire;
