//! Making and deleting classes, and changing who is in them.

use std::sync::Arc;

use super::facts::{Class, ClassFacts, Pupil, is_homework, report_of};
use super::state::{Applied, Classes, Effect, Refusal};
use crate::lists::roster::{MAX_PUPILS, RosterError, first_name_and_initial, names_keeping};
use crate::text::names::{clean_name, distinct_name, is_same_name};
use crate::time::Millis;

impl Classes {
    /// Parts the first names in a `roster` into those that would be new to a class, and those that
    /// it has. The `shortened` lines stay as they are, and so does a name with an initial.
    pub fn read_roster(
        &self,
        class: &str,
        roster: &str,
        shortened: &[String],
    ) -> Result<(Vec<String>, Vec<String>), RosterError> {
        let pupils = self.pupils(class);
        let is_namesake = |line: &&str| {
            let parts = line
                .rsplit_once(' ')
                .filter(|(_, initial)| initial.chars().count() == 1);
            parts.is_some_and(|(first, _)| pupils.iter().any(|name| is_same_name(name, first)))
        };
        let mut kept = [&pupils, shortened].concat();
        kept.extend(
            roster
                .lines()
                .map(str::trim)
                .filter(is_namesake)
                .map(str::to_owned),
        );
        let names: Vec<String> = names_keeping(roster, &kept)?;
        let (new, known) = match_roster(names, &pupils, roster);
        if pupils.len() + new.len() > MAX_PUPILS {
            return Err(RosterError::TooManyPupils);
        }
        Ok((new, known))
    }
}

/// Parts the `names` that were read from a `roster` into the new and the known. A pupil's name is
/// shortened differently as namesakes come and go, so "Ben O" may be the Ben who is there.
fn match_roster(names: Vec<String>, pupils: &[String], roster: &str) -> (Vec<String>, Vec<String>) {
    let is_among = |names: &[String], name: &str| names.iter().any(|it| is_same_name(it, name));
    let mut unmatched: Vec<&String> =
        Vec::from_iter(pupils.iter().filter(|it| !is_among(&names, it)));
    let mut new: Vec<String> = Vec::new();
    let mut known: Vec<String> = Vec::new();
    for name in names {
        if is_among(pupils, &name) {
            known.push(name);
        } else if let Some(at) = unmatched
            .iter()
            .position(|pupil| could_be_one_pupil(pupil, &name))
            && !is_typed_as_newcomer(&name, roster)
        {
            unmatched.remove(at);
            known.push(name);
        } else {
            new.push(name);
        }
    }
    (new, known)
}

fn could_be_one_pupil(one: &str, other: &str) -> bool {
    let (first_name, initial) = first_name_and_initial(one);
    let (other_first_name, other_initial) = first_name_and_initial(other);
    let initials: Option<(&str, &str)> = initial.zip(other_initial);
    is_same_name(first_name, other_first_name)
        && initials.is_none_or(|(one, other)| is_same_name(one, other))
}

/// A teacher who types "Ada K", and no other Ada, is telling a newcomer from the Ada who is there.
fn is_typed_as_newcomer(name: &str, roster: &str) -> bool {
    let (first_name, _) = first_name_and_initial(name);
    let is_namesake = |line: &&str| is_same_name(first_name_and_initial(line).0, first_name);
    let namesakes: Vec<&str> = Vec::from_iter(roster.lines().map(str::trim).filter(is_namesake));
    name != first_name && namesakes == [name]
}

impl ClassFacts {
    pub(super) fn save_class(
        &mut self,
        class: String,
        name: &str,
        pupil_names: Vec<String>,
        now: Millis,
    ) -> Applied {
        let new: Vec<String> = self.new_names(&class, pupil_names);
        if self.roll(&class).len() + new.len() > MAX_PUPILS {
            return Err(Refusal::TooManyPupils);
        }
        for name in new.iter().filter_map(|name| clean_name(name)) {
            self.add_pupil(&class, &name, now);
        }
        let name = name.trim().to_owned();
        self.classes.insert(class, Class { name });
        Ok(Vec::new())
    }

    pub(super) fn delete_class(&mut self, class: String, now: Millis) -> Applied {
        if !self.classes.contains_key(&class) {
            return Err(Refusal::NoSuchClass);
        }
        let mut pupils = Vec::from_iter(self.roll(&class).iter().map(|(_, it)| it.name.clone()));
        let mut reports = Vec::from_iter(self.reports.keys().cloned());
        reports.retain(|report| self.class_of(report) == class);
        for report in reports {
            let people = self.results_in(&report).filter(|(_, it)| !it.line.is_team);
            pupils.extend(people.map(|(_, result)| result.line.name.clone()));
            self.remove_report(&report, now);
        }
        pupils.sort();
        pupils.dedup();
        self.classes.remove(&class);
        self.drop_orphans();
        Ok(vec![Effect::Forget { class, pupils }])
    }

    /// Gives the new pupil's id. A second Ada is Ada 2.
    pub(super) fn add_pupil(&mut self, class: &str, name: &str, now: Millis) -> String {
        let last = self.roll(class).last().map(|(_, pupil)| pupil.place);
        let pupil = Pupil {
            class: class.to_owned(),
            name: self.unused_name(class, name, ""),
            place: last.map_or(0, |place| place.saturating_add(1)),
            merged_into: None,
            old_id: None,
        };
        // Other pages may be able to read an id, so it says nothing of the name.
        let mut id = format!("{class}-{now}-{}", pupil.place);
        while self.pupils.contains_key(&id) {
            id.push('+');
        }
        self.pupils.insert(id.clone(), pupil);
        id
    }

    pub(super) fn rename_pupil(&mut self, pupil: &str, name: &str) -> Applied {
        let (id, mut pupil) = self.listed(pupil)?;
        let name = clean_name(name).ok_or(Refusal::NoName)?;
        pupil.name = self.unused_name(&pupil.class, &name, &id);
        self.pupils.insert(id, pupil);
        Ok(Vec::new())
    }

    /// No result is touched, so one that another tab is filing meanwhile follows too.
    pub(super) fn merge_pupil(&mut self, pupil: &str, into: &str) -> Applied {
        let (id, mut pupil) = self.listed(pupil)?;
        let (other_id, other) = self.listed(into)?;
        if id == other_id || pupil.class != other.class {
            return Err(Refusal::NoSuchPupil);
        }
        pupil.merged_into = Some(other_id);
        self.pupils.insert(id, pupil);
        Ok(Vec::new())
    }

    pub(super) fn delete_pupil(&mut self, pupil: &str) -> Applied {
        let (id, Pupil { class, .. }) = self.listed(pupil)?;
        let mut results = Vec::from_iter(self.results.keys().cloned());
        results.retain(|result| self.owner_of(result) == Some(&id));
        let mut merged = Vec::from_iter(self.pupils.keys().cloned());
        merged.retain(|other| self.after_merges(other) == Some(&id));

        let mut names = Vec::new();
        for id in merged {
            names.extend(self.pupils.remove(&id).map(|pupil| pupil.name));
        }
        for id in results {
            // A match knows her by the name that she joined it under.
            if let Some(result) = self.results.remove(&id)
                && !is_homework(&id)
            {
                names.push(result.line.name.clone());
            }
        }
        names.sort();
        names.dedup();
        self.erase_names(&class, &names);
        self.drop_orphans();
        Ok(vec![Effect::Forget {
            class,
            pupils: names,
        }])
    }

    /// Takes the names of a deleted pupil off the lines that were not hers.
    pub(super) fn erase_names(&mut self, class: &str, names: &[String]) {
        let is_hers = |text: &str| names.iter().any(|name| is_same_name(name, text));
        let roll = self.roll(class);
        let has_namesake = roll
            .iter()
            .any(|(_, other)| other.name.split(' ').take(1).any(is_hers));
        let mut ids = Vec::from_iter(self.results.keys().cloned());
        ids.retain(|id| self.class_of(report_of(id)) == class);
        for id in ids {
            let line = &self.results[&id].line;
            let mut words = line.name.split(|letter: char| !letter.is_alphanumeric());
            if !(is_hers(&line.name) || (line.is_team && words.any(is_hers))) {
                continue;
            }
            let name = if line.is_team {
                line.key.saturating_add(1).to_string()
            } else if let Some(owner) = self.owner_of(&id) {
                self.pupils[owner].name.clone()
            } else {
                // A hand-in that waits under her name was hers, unless it could be a namesake's.
                if !has_namesake {
                    self.results.remove(&id);
                }
                continue;
            };
            if let Some(result) = self.results.get_mut(&id) {
                Arc::make_mut(result).line.name = name;
            }
        }
    }

    /// The pupil on the list whom this id stands for, with her own id.
    pub(super) fn listed(&self, pupil: &str) -> Result<(String, Pupil), Refusal> {
        let id = self.after_merges(pupil).ok_or(Refusal::NoSuchPupil)?;
        Ok((id.clone(), self.pupils[id].clone()))
    }

    fn new_names(&self, class: &str, names: Vec<String>) -> Vec<String> {
        let roll = self.roll(class);
        let is_new = |name: &String| !roll.iter().any(|(_, it)| is_same_name(&it.name, name));
        names.into_iter().filter(is_new).collect()
    }

    /// `own` is the id of the pupil who is to have the name, if she is on the list.
    fn unused_name(&self, class: &str, name: &str, own: &str) -> String {
        let mut others = self.roll(class);
        others.retain(|(id, _)| *id != own);
        distinct_name(name, |name| {
            others.iter().any(|(_, it)| is_same_name(&it.name, name))
        })
    }
}
