//! From the shapes of version 2 to today's work. Its five ways of playing a list become sessions.

use std::collections::BTreeMap;

use super::{data_of, sessions};
use crate::chess::play::{BoardKind, Chess, NamedGame};
use crate::lists::ListDraft;
use crate::room::{Party, Seat, Session, Table, Tally};
use crate::rounds::hangman;
use crate::rounds::phrase::topic_key;
use crate::save::backup::Backup;
use crate::save::envelope::Stored;
use crate::save::names;
use crate::save::shapes::v2;
use crate::save::value::Save;
use crate::translate::lesson::Topic;
use crate::translate::translator::{Activity, Translator};
use crate::work::replaced::{RecentlyReplaced, Replaced};
use crate::work::{Part, Settings, Work};

pub const HANGMAN: &str = "hangman";
pub const PARTY: &str = "party";
const MATCH: &str = "match";

/// Each save comes after those that it refers to.
const ORDER: [&str; 11] = [
    names::SETTINGS,
    names::PLACE,
    names::LIST,
    names::DRAFT,
    names::COLLECTION,
    PARTY,
    names::TRANSLATOR,
    names::CHESS,
    HANGMAN,
    MATCH,
    names::REPLACED,
];

#[derive(Default)]
pub struct Upgrade {
    work: Work,
    party: v2::Party,
    replaced: BTreeMap<String, v2::Replaced>,
    /// Saves that are no part of the work.
    others: Vec<Save>,
}

impl Upgrade {
    /// From version 2's texts by name. Also gives the names of those that cannot be read.
    pub fn of_saves(saves: &BTreeMap<String, String>) -> (Vec<Save>, Vec<&String>) {
        let (mut upgrade, mut unreadable) = (Self::default(), Vec::new());
        let mut saves = Vec::from_iter(saves);
        saves.sort_by_key(|(name, _)| ORDER.iter().position(|start| name.starts_with(start)));
        for &(name, text) in &saves {
            unreadable.extend(upgrade.take(name, text).is_none().then_some(name));
        }
        let (replaced, damaged) = upgrade.finish();
        let is_damaged = |name: &&String| {
            damaged
                .iter()
                .any(|id| name.strip_prefix(names::REPLACED) == Some(id))
        };
        unreadable.extend(saves.iter().map(|(name, _)| *name).filter(is_damaged));

        let Work {
            settings,
            translator,
            chess,
            collection,
            lists,
            room,
        } = upgrade.work;
        let fresh = Work::default();
        let touched = [
            (settings != fresh.settings).then_some(Save::Settings(settings)),
            (translator != fresh.translator).then_some(Save::Translator(translator)),
            (chess != fresh.chess).then(|| Save::Chess(Box::new(chess))),
            (collection != fresh.collection).then_some(Save::Collection(collection)),
            (room != fresh.room).then_some(Save::Room(room)),
        ];
        let mut all = upgrade.others;
        all.extend(touched.into_iter().flatten());
        all.extend(lists.into_iter().map(|(id, list)| Save::List(id, list)));
        all.extend(
            replaced
                .into_iter()
                .map(|(id, entry)| Save::Replaced(id, entry)),
        );
        (all, unreadable)
    }

    fn of_work(old: v2::Work) -> Option<Self> {
        let mut upgrade = Self::default();
        upgrade.work.settings = settings(old.settings, &upgrade.work.settings);
        upgrade.work.lists = Stored::from_shape(old.lists)?;
        upgrade.work.collection = Stored::from_shape(old.collection)?;
        upgrade.take_party(old.party)?;
        upgrade.take_translator(old.translator)?;
        upgrade.take_chess(old.chess)?;
        upgrade.take_hangman(old.hangman)?;
        upgrade.take_match(old.current_match)?;
        Some(upgrade)
    }

    fn take(&mut self, name: &str, text: &str) -> Option<()> {
        let (kind, id) = names::split(name);
        let id = id.to_owned();
        match kind {
            names::SETTINGS => self.work.settings = settings(data_of(text)?, &self.work.settings),
            names::PLACE => self
                .others
                .push(Save::Place(Stored::from_shape(data_of(text)?)?)),
            names::LIST => {
                _ = self
                    .work
                    .lists
                    .insert(id, Stored::from_shape(data_of(text)?)?)
            }
            names::DRAFT => self.others.push(Save::Draft(
                id,
                ListDraft::of(&Stored::from_shape(data_of(text)?)?),
            )),
            names::COLLECTION => self.work.collection = Stored::from_shape(data_of(text)?)?,
            names::REPLACED => _ = self.replaced.insert(id, data_of(text)?),
            names::TRANSLATOR => self.take_translator(data_of(text)?)?,
            names::CHESS => self.take_chess(data_of(text)?)?,
            PARTY => self.take_party(data_of(text)?)?,
            HANGMAN => self.take_hangman(data_of(text)?)?,
            MATCH => self.take_match(data_of(text)?)?,
            _ => return None,
        }
        Some(())
    }

    fn take_party(&mut self, old: v2::Party) -> Option<()> {
        party(&old)?;
        self.party = old;
        Some(())
    }

    fn take_translator(&mut self, old: v2::Translator) -> Option<()> {
        let shown = old.lesson.as_ref().and_then(|lesson| lesson.shown.as_ref());
        let translator = Translator {
            draft: Stored::from_shape(old.draft)?,
            style: Option::from_shape(old.style)?.unwrap_or_default(),
            activity: match (&old.challenge, shown) {
                (Some(_), _) => Activity::Challenge,
                (None, Some(v2::LessonPart::Learn)) => Activity::Learn,
                (None, Some(v2::LessonPart::Practise)) => Activity::Practise,
                (None, None) => Activity::Translate,
            },
            list: old.list,
        };
        self.work.translator = translator;
        if let Some(challenge) = old.challenge {
            self.begin(sessions::of_challenge(&challenge, &self.work, &self.party));
        }
        if let Some(lesson) = old.lesson {
            for (topic, (right, asked)) in Topic::ALL.into_iter().zip(lesson.progress) {
                self.remember(topic_key(topic), right, asked);
            }
            if !lesson.drill.words.is_empty() {
                self.begin(sessions::of_drill(lesson.drill, &self.work.translator)?);
            }
        }
        Some(())
    }

    fn take_chess(&mut self, old: v2::Chess) -> Option<()> {
        self.work.chess = Chess {
            game: Stored::from_shape(old.game)?,
            free_board: Stored::from_shape(old.free_board)?,
            kind: match old.board {
                v2::Board::Free => BoardKind::Free,
                v2::Board::Game | v2::Board::Practice => BoardKind::Game,
            },
            is_practising: matches!(old.board, v2::Board::Practice),
            is_flipped: old.is_flipped,
            labels_every_square: old.labels_every_square,
        };
        if let Some(mut practice) = old.practice {
            for key in std::mem::take(&mut practice.done) {
                self.remember(key, 1, 1);
            }
            self.begin(sessions::of_practice(practice, &self.work.collection)?);
        }
        Some(())
    }

    fn take_hangman(&mut self, old: v2::Hangman) -> Option<()> {
        for (word, is_solved) in old.decks.values().flat_map(|deck| &deck.played) {
            self.remember(hangman::key(word), usize::from(*is_solved == Some(true)), 1);
        }
        let session = sessions::of_hangman(&old, &self.work.lists)?;
        self.work.settings.miss_limit = old.miss_limit;
        self.work.settings.picture = Stored::from_shape(old.picture)?;
        self.begin(session);
        Some(())
    }

    /// Ending a match saved `null`.
    fn take_match(&mut self, old: Option<v2::Match>) -> Option<()> {
        if let Some(old) = old {
            let session = sessions::of_match(old, &self.party, self.work.translator.style)?;
            self.work.room.sessions.insert(Table::Match, session);
        }
        Some(())
    }

    /// Sets the scores, and gives Recently replaced with the ids of the entries that are damaged.
    fn finish(&mut self) -> (RecentlyReplaced, Vec<String>) {
        self.work
            .room
            .set_scores(party(&self.party).unwrap_or_default());
        let old = std::mem::take(&mut self.replaced);
        // A match's points were put away beside it, or else stayed with the teams.
        let scores = old.values().filter_map(|entry| match &entry.thing {
            v2::Thing::Scores(party) => Some(party.clone()),
            _ => None,
        });
        let parties = Vec::from_iter(scores.chain([self.party.clone()]));
        let (mut replaced, mut damaged) = (RecentlyReplaced::new(), Vec::new());
        for (id, v2::Replaced { time, thing }) in old {
            match self.part(thing, &parties) {
                Some(part) => _ = replaced.insert(id, Replaced { time, part }),
                None => damaged.push(id),
            }
        }
        (replaced, damaged)
    }

    fn part(&self, old: v2::Thing, parties: &[v2::Party]) -> Option<Part> {
        let session = match old {
            v2::Thing::Text(draft) => return Stored::from_shape(draft).map(Part::Text),
            v2::Thing::Game(game) => return NamedGame::from_shape(game).map(Part::from),
            v2::Thing::FreeBoard(board) => return Stored::from_shape(board).map(Part::FreeBoard),
            v2::Thing::Collection(games) => return Stored::from_shape(games).map(Part::Collection),
            v2::Thing::Scores(old) => return party(&old).map(Part::Scores),
            v2::Thing::List(id, list) => return Some(Part::List(id, Stored::from_shape(list)?)),
            v2::Thing::Settings(old) => {
                return Some(Part::Settings(settings(old, &self.work.settings)));
            }
            v2::Thing::Everything(work, lists_added) => {
                let mut upgrade = Self::of_work(*work)?;
                upgrade.finish();
                let work = Box::new(upgrade.work);
                return Some(Part::Everything { work, lists_added });
            }
            v2::Thing::Challenge(challenge) => {
                sessions::of_challenge(&challenge, &self.work, &self.party)
            }
            v2::Thing::Round(round) => sessions::of_word(&round)?,
            v2::Thing::Match(old) => {
                let unscored = v2::Party {
                    ledger: Vec::new(),
                    ..self.party.clone()
                };
                let scored = parties
                    .iter()
                    .find(|party| sessions::has_points_of(party, &old));
                sessions::of_match(old, scored.unwrap_or(&unscored), self.work.translator.style)?
            }
        };
        Some(Part::Session(Box::new(session)))
    }

    fn begin(&mut self, session: Session) {
        self.work.room.begin(session, 0);
    }

    fn remember(&mut self, key: String, right: usize, asked: usize) {
        let [right, asked] = [right, asked].map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        if asked > 0 {
            self.work.room.history.0.insert(key, Tally { right, asked });
        }
    }
}

pub fn backup(old: v2::Backup) -> Option<Backup> {
    let mut upgrade = Upgrade::of_work(old.work)?;
    upgrade.replaced = old.replaced;
    let (replaced, damaged) = upgrade.finish();
    damaged.is_empty().then_some(Backup {
        records: Default::default(),
        work: upgrade.work,
        replaced,
        set_aside: old.set_aside,
    })
}

/// Each team's total becomes its points in hand, so the rounds that earned them pay no more.
pub fn party(old: &v2::Party) -> Option<Party> {
    let seat = |team: &v2::Team| Seat {
        members: Vec::new(),
        name: team.name.clone(),
        color: team.color,
        is_playing: team.is_playing,
        points: 0,
    };
    let mut party = Party {
        seats: old.teams.iter().map(seat).collect(),
        clock: Stored::from_shape(old.clock.clone())?,
    };
    for entry in &old.ledger {
        party.add(entry.team, entry.points);
    }
    Party::from_shape(party.to_shape())
}

/// Version 2 kept the rest with hangman.
fn settings(old: v2::Settings, rest: &Settings) -> Settings {
    Settings {
        language: old.language,
        high_contrast: old.high_contrast,
        text_size: old.text_size,
        has_sounds: old.has_sounds,
        ..rest.clone()
    }
}
