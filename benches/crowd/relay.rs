//! A `parlour host` of the bench's own, which ends when it is dropped.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use tungstenite::http::Uri;

use crate::Outcome;

/// A temporary folder for the relay's key.
pub struct Config(PathBuf);

impl Config {
    pub fn new() -> Outcome<Self> {
        let name = format!(
            "parlour-crowd-{}-{}",
            std::process::id(),
            crate::line::unix_time()
        );
        let path = std::env::temp_dir().join(name);
        std::fs::create_dir(&path)?;
        Ok(Self(path))
    }
}

impl Drop for Config {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.0);
    }
}

pub struct Relay {
    child: Child,
    pub port: u16,
    pub key: String,
}

impl Relay {
    /// With a `port` of 0 it takes any free one.
    pub fn start(binary: &str, app: &str, config: &Config, port: u16) -> Outcome<Self> {
        let child = Command::new(binary)
            .args(["host", "--host", "127.0.0.1", "--no-open", "--app", app])
            .args(["--port", &port.to_string()])
            .env("XDG_CONFIG_HOME", &config.0)
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|cause| format!("cannot run {binary}: {cause}"))?;
        let mut relay = Self {
            child,
            port,
            key: String::new(),
        };
        let output = BufReader::new(relay.child.stdout.take().ok_or("the relay has no output")?);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .for_each(|line| _ = sender.send(line))
        });
        let first = lines
            .recv_timeout(Duration::from_secs(20))
            .map_err(|_| "the relay did not start")?;
        let (address, key) = first
            .split_once("#/host/")
            .ok_or("the relay gave no address")?;
        relay.port = address
            .parse::<Uri>()?
            .port_u16()
            .ok_or("the relay gave no port")?;
        key.clone_into(&mut relay.key);
        Ok(relay)
    }

    pub fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.kill();
    }
}
