//! Everything in one file, to carry to another computer.

use std::collections::BTreeMap;

use super::envelope::{SaveError, Stored, VERSION, open, parse, seal};
use super::{migrate, v2};
use crate::work::Work;
use crate::work::replaced::RecentlyReplaced;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub work: Work,
    pub replaced: RecentlyReplaced,
    /// Saves that were not in use, as they were found.
    pub set_aside: BTreeMap<String, String>,
}

impl Backup {
    /// Reads a backup of any version.
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let shape: v2::Backup = match open(text)? {
            (VERSION, data) => parse(data)?,
            (_, data) => migrate::backup(parse(data)?).ok_or(SaveError::Damaged)?,
        };
        Ok(Self {
            work: Stored::from_shape(shape.work).ok_or(SaveError::Damaged)?,
            replaced: Stored::from_shape(shape.replaced).ok_or(SaveError::Damaged)?,
            set_aside: shape.set_aside,
        })
    }

    pub fn write(&self) -> String {
        seal(&v2::Backup {
            work: self.work.to_shape(),
            replaced: self.replaced.to_shape(),
            set_aside: self.set_aside.clone(),
        })
    }
}
