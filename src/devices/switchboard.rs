//! The host's end of every line. It keeps nothing that a reload could lose.

use std::collections::{BTreeMap, BTreeSet};

use super::messages::{
    Bulletin, DeviceView, MOST_REQUESTS, Report, Sitting, TOKEN_LENGTHS, Wait, fits,
};
use super::wire::{Down, LineId, Up};
use crate::jobs::{from_message, to_message};
use crate::room::{
    Effect, Gathering, Guest, Millis, Notice, PlayerId, Room, SeatView, Standing, Table, View,
    Viewer, Views,
};

const MOST_VERDICTS: usize = 10_000;

#[derive(Default)]
pub struct Switchboard {
    lines: BTreeMap<LineId, Line>,
    /// Whether each text that the relay has been asked about is rude.
    verdicts: BTreeMap<String, bool>,
    to_vet: BTreeSet<String>,
    /// What the views were last made from, besides each player's own plays.
    common: Option<((View, Vec<SeatView>), Gathering)>,
}

#[derive(Default)]
struct Line {
    token: String,
    acknowledged: u64,
    notice: Option<Notice>,
    /// A text that the relay is vetting, and the report that waits for it.
    waiting: Option<(String, Report)>,
    /// With none, it is sent a view whether or not that has changed.
    sent: Option<DeviceView>,
}

impl Switchboard {
    /// The tokens of the devices that are connected.
    pub fn present(&self) -> BTreeSet<&str> {
        self.lines.values().map(|line| &*line.token).collect()
    }

    pub fn hear(&mut self, room: &mut Room, message: Down, now: Millis) -> Vec<Effect> {
        match message {
            Down::Hosting { .. } => *self = Self::default(),
            Down::Left(line) => drop(self.lines.remove(&line)),
            Down::FromLine(line, bytes) => {
                return from_message(&bytes)
                    .map_or(Vec::new(), |report| self.take(room, line, report, now));
            }
            Down::Vetted(verdicts) => {
                if self.verdicts.len() > MOST_VERDICTS {
                    self.verdicts.clear();
                }
                self.verdicts.extend(verdicts);
                // To wake the others too would vet every name again at each verdict.
                let waiting = self.lines.iter_mut().filter_map(|(id, line)| {
                    let (_, report) = line
                        .waiting
                        .take_if(|(text, _)| self.verdicts.contains_key(text))?;
                    Some((*id, report))
                });
                let waiting = Vec::from_iter(waiting).into_iter();
                return waiting
                    .flat_map(|(line, report)| self.take(room, line, report, now))
                    .collect();
            }
            _ => {}
        }
        Vec::new()
    }

    /// See [`Room::keep_up`].
    pub fn keep_up(&self, room: &mut Room, now: Millis) -> bool {
        let present = self.present();
        room.keep_up(|guest| present.contains(&*guest.token), now)
    }

    /// What to send, once `room` has been saved as it is now.
    pub fn messages(&mut self, room: &Room, now: Millis) -> Vec<Up> {
        let Some(gathering) = &room.gathering else {
            return Vec::new();
        };
        let views = room.views(Some(Table::Match));
        let common = Some((views.common(), without_bookkeeping(gathering)));
        let has_changed = self.common != common;
        self.common = common;
        let guests = BTreeMap::from_iter(
            gathering
                .guests()
                .map(|(id, guest)| (&*guest.token, (id, guest))),
        );
        let mut bulletins = Vec::new();
        for (id, line) in &mut self.lines {
            // A big screen follows every player's headway.
            if !has_changed
                && !matches!(
                    line.sent,
                    None | Some(DeviceView::Screen(_) | DeviceView::Remote(_))
                )
            {
                continue;
            }
            let view = guests.get(&*line.token).map_or_else(
                || DeviceView::Door(gathering.untaken_names()),
                |&(id, guest)| device_view(room, gathering, &views, id, guest),
            );
            if line.sent.as_ref() != Some(&view) {
                let bulletin = Bulletin {
                    acknowledged: line.acknowledged,
                    notice: line.notice.take(),
                    sent_at: now,
                    view,
                };
                bulletins.push((vec![*id], to_message(&bulletin)));
                line.sent = Some(bulletin.view);
            }
        }
        let to_vet = Vec::from_iter(std::mem::take(&mut self.to_vet));
        let vetting = (!to_vet.is_empty()).then_some(Up::Vet(to_vet));
        (!bulletins.is_empty())
            .then_some(Up::ToLines(bulletins))
            .into_iter()
            .chain(vetting)
            .collect()
    }

    fn take(&mut self, room: &mut Room, id: LineId, report: Report, now: Millis) -> Vec<Effect> {
        let Report { token, requests } = &report;
        let is_sound = TOKEN_LENGTHS.contains(&token.len())
            && requests.len() <= MOST_REQUESTS
            && requests.iter().all(|(_, request)| fits(request));
        // A line speaks for one device only.
        if !is_sound || self.lines.get(&id).is_some_and(|line| line.token != *token) {
            return Vec::new();
        }
        token.clone_into(&mut self.lines.entry(id).or_default().token);
        // A second tab of the device must show what this one does.
        for line in self.lines.values_mut().filter(|line| line.token == *token) {
            line.sent = None;
        }
        // A device that has just come back is counted in before it plays.
        let present = self.present();
        room.count_in(|guest| present.contains(&*guest.token), now);
        let line = self.lines.entry(id).or_default();
        let known = room
            .gathering
            .as_ref()
            .and_then(|gathering| gathering.with_token(token));
        line.acknowledged = line
            .acknowledged
            .max(known.map_or(0, |(_, guest)| guest.serial));

        let mut effects = Vec::new();
        for (serial, request) in requests {
            if *serial <= line.acknowledged {
                continue;
            }
            let is_rude = match request
                .shown_text()
                .map(|text| self.verdicts.get(&text).ok_or(text))
            {
                Some(Err(unvetted)) => {
                    self.to_vet.insert(unvetted.clone());
                    line.waiting = Some((unvetted, report.clone()));
                    break;
                }
                Some(Ok(is_rude)) => *is_rude,
                None => false,
            };
            let heard = room.hear(token, request.clone(), is_rude, now);
            (line.acknowledged, line.notice) = (*serial, heard.as_ref().err().copied());
            effects.extend(heard.unwrap_or_default());
            let mut guests = room
                .gathering
                .iter_mut()
                .flat_map(|gathering| &mut gathering.guests);
            if let Some(guest) = guests.find(|guest| guest.token == *token) {
                guest.serial = *serial;
            }
        }
        effects
    }
}

fn without_bookkeeping(gathering: &Gathering) -> Gathering {
    let mut bare = Gathering {
        last_used: 0,
        ..gathering.clone()
    };
    for guest in &mut bare.guests {
        guest.serial = 0;
    }
    bare
}

fn device_view(
    room: &Room,
    gathering: &Gathering,
    views: &Views,
    id: PlayerId,
    guest: &Guest,
) -> DeviceView {
    let session = room.sessions.get(&Table::Match);
    let is_in_match = session.is_some_and(|session| {
        let is_wanted =
            !gathering.is_in_lobby || (session.round().is_some() && !gathering.is_collecting());
        is_wanted
            && session
                .players
                .as_ref()
                .is_some_and(|players| players.contains_key(&id))
    });
    let team = |seat: usize| {
        (
            seat,
            gathering.teams.seats[seat].name.clone(),
            gathering.teams.seats[seat].color,
        )
    };
    match guest.standing {
        Standing::AtTheDoor => DeviceView::Door(gathering.untaken_names()),
        Standing::Held => DeviceView::Waiting(Wait::Name),
        Standing::Claiming(_) => DeviceView::Waiting(Wait::Claim),
        Standing::Removed => DeviceView::Waiting(Wait::Removed),
        Standing::Pairing => DeviceView::Waiting(Wait::Pairing(gathering.pairing_number(guest))),
        Standing::Screen => DeviceView::Screen(views.of(Viewer::Audience).into()),
        Standing::Remote => DeviceView::Remote(views.of(Viewer::Host).into()),
        Standing::Playing if is_in_match => {
            DeviceView::Playing(guest.name.clone(), views.of(Viewer::Player(id)).into())
        }
        Standing::Playing => DeviceView::Lobby(Sitting {
            name: guest.name.clone(),
            teams: gathering
                .teams
                .playing()
                .into_iter()
                .filter(|_| gathering.is_in_lobby)
                .map(team)
                .collect(),
            team: guest.team,
            is_collecting: gathering.is_collecting(),
            word: guest.word.as_ref().map(|word| word.text.clone()),
        }),
    }
}
