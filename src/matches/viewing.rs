//! Makes a match's views. What they have in common is worked out once, for a full room's sake.

use std::collections::BTreeMap;

use super::awards::{Award, awards};
use super::contest::Contest;
use super::phase::Phase;
use super::points::{Points, worth};
use super::room::Room;
use super::scores::Score;
use super::show::Beat;
use super::state::Match;
use super::view::{Invitation, LobbyView, MatchView, OwnPart};
use crate::session::{PlayerId, Session, Viewer};

const MOST_IN_THE_LOBBY: usize = 200;

pub struct Views<'a> {
    source: &'a Match,
    leaderboard: Vec<Score>,
    /// What the round on the stage has paid.
    earned: Points,
    awards: BTreeMap<PlayerId, Award>,
    /// All that everyone may see.
    public: MatchView,
}

impl Match {
    pub fn view(&self, viewer: Viewer) -> MatchView {
        self.views().of(viewer)
    }

    pub fn views(&self) -> Views<'_> {
        let show = self.facts().show;
        let mut public = MatchView {
            phase: self.phase(),
            beat: self.beat(),
            next_beat: self.next_beat(),
            is_paused: self.runs_by_itself().then_some(show.is_paused),
            ..MatchView::default()
        };
        if let Some(contest) = self.contest() {
            let session = contest.session();
            public.session = session.public_view(&self.facts().teams.playing());
            public.is_on_devices = contest.is_on_devices();
            public.has_teams = self.facts().teams.are_any_playing();
            if let Some(round) = session.round() {
                let multiplier = contest.multiplier(session.at().index);
                public.clock = self.facts().clock;
                public.worth = worth(round.attempt(), 0) * multiplier;
                public.is_doubled = multiplier > 1;
                if !round.answers().authors().is_empty() {
                    public.prompt = Some(self.prompt().to_owned());
                }
            }
        }
        let awards = match self.session() {
            Some(session) if public.beat >= Some(Beat::First) && show.is_for_grown_ups() => {
                awards(session)
            }
            _ => BTreeMap::new(),
        };
        Views {
            source: self,
            leaderboard: self.leaderboard(),
            earned: self.contest().map(Contest::earned).unwrap_or_default(),
            awards,
            public,
        }
    }
}

impl Views<'_> {
    /// A player's view changes only if these do, or by their own play.
    pub fn common(&self) -> (MatchView, Vec<Score>) {
        (self.public.clone(), self.leaderboard.clone())
    }

    pub fn of(&self, viewer: Viewer) -> MatchView {
        let mut view = self.public.clone();
        if let Some(session) = self.source.session() {
            view.session = session.view_from(view.session, viewer);
        }
        match viewer {
            Viewer::Player(player) => self.for_player(view, player),
            Viewer::Host | Viewer::Audience => self.for_big_screen(view),
        }
    }

    fn for_big_screen(&self, mut view: MatchView) -> MatchView {
        let source = self.source;
        let invitation = source.room().map(|room| Invitation {
            code: room.code.clone(),
            address: room.address.clone(),
            ticket: room.ticket.clone(),
        });
        let Some(session) = source.session_on_stage() else {
            return MatchView {
                phase: view.phase,
                invitation,
                lobby: source.room().map(|room| self.lobby(room)),
                prompt: source
                    .is_collecting_words()
                    .then(|| source.prompt().to_owned()),
                ..MatchView::default()
            };
        };
        view.invitation = invitation;
        view.scores = source.shown_scores();
        if view.has_teams {
            view.scores.sort_by_key(|score| score.id);
            for score in &mut view.scores {
                score.members = source.members_of(score.id);
            }
        }
        view.shown = view.beat.map(|beat| source.beat_view(session, beat));
        if view.is_on_devices
            && view.phase == Phase::Answering
            && let Some(round) = session.round()
        {
            view.progress = source.progress(round);
        }
        view
    }

    fn lobby(&self, room: &Room) -> LobbyView {
        let players = self.source.players();
        // After an interruption, a player is shown only once they are back.
        let mut here = Vec::from_iter(players.playing().map(|(id, _)| id));
        here.retain(|id| room.guest_of(*id).is_some());
        let latest = &here[here.len().saturating_sub(MOST_IN_THE_LOBBY)..];
        let sent = players
            .playing()
            .filter(|(_, player)| player.word.is_some());
        LobbyView {
            players: self.source.avatars(latest.iter().copied()),
            count: here.len(),
            words: self.source.is_collecting_words().then(|| sent.count()),
            is_locked: room.is_locked,
        }
    }

    fn for_player(&self, mut view: MatchView, player: PlayerId) -> MatchView {
        let source = self.source;
        let scorer = if view.has_teams {
            source.players().get(player).and_then(|player| player.team)
        } else {
            Some(player)
        };
        let score = self
            .leaderboard
            .iter()
            .find(|score| Some(score.id) == scorer);
        view.scores = Vec::from_iter(score.cloned());
        let mut own = OwnPart {
            earned: self.earned.players.get(&player).copied(),
            place: score.and_then(|own| source.place_to_tell(own, &self.leaderboard[0])),
            award: self.awards.get(&player).cloned(),
            ..OwnPart::default()
        };
        if let Some(round) = source.session().and_then(Session::round)
            && let Some(attempt) = round.answers().of(player)
        {
            // In a test, the cost of a miss would give the mark away.
            if let Some(played) = attempt.attempt.as_ref().filter(|it| !it.is_in_a_test()) {
                view.worth = worth(played, attempt.misses.len()) * (1 + i32::from(view.is_doubled));
            }
            // The author taps a name too, or the others would see who does not.
            if view.beat == Some(Beat::WhoWroteIt) {
                let others = source.suspects().into_iter().filter(|id| *id != player);
                own.suspects = others
                    .filter_map(|id| Some((id, source.avatar(id)?)))
                    .collect();
                own.suspected = round.answers().guess_of(player);
            }
        }
        view.own = Some(own);
        view
    }
}
