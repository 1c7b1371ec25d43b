//! Everything in one file, to carry to another computer.

use std::collections::BTreeMap;

use super::envelope::{SaveError, Stored, VERSION, open, parse, seal};
use super::migrate;
use super::shapes::v3;
use crate::report::Records;
use crate::work::Work;
use crate::work::replaced::RecentlyReplaced;

/// Above what the page's own limits let a backup grow to.
pub const MAX_BYTES: usize = 200 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub work: Work,
    pub replaced: RecentlyReplaced,
    pub records: Records,
    /// Saves that could not be read, as they were found.
    pub set_aside: BTreeMap<String, String>,
}

impl Backup {
    /// Reads a backup of any version.
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let shape: v3::Backup = match open(text)? {
            (VERSION, data) => parse(data)?,
            (version, data) => return migrate::backup(version, data),
        };
        Ok(Self {
            work: Stored::from_shape(shape.work).ok_or(SaveError::Damaged)?,
            replaced: Stored::from_shape(shape.replaced).ok_or(SaveError::Damaged)?,
            records: Stored::from_shape(shape.records).ok_or(SaveError::Damaged)?,
            set_aside: shape.set_aside,
        })
    }

    pub fn write(&self) -> String {
        seal(&v3::Backup {
            work: self.work.to_shape(),
            replaced: self.replaced.to_shape(),
            records: self.records.to_shape(),
            set_aside: self.set_aside.clone(),
        })
    }
}
