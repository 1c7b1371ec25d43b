//! Matches, made from version 3's match, its lobby, and its teams outside a match.

use std::collections::BTreeMap;

use super::games::OldGame;
use crate::matches::{
    Beat, Clock, Contest, FACES, Guest, Match, MatchFacts, Member, Player, Players, Role, Room,
    Show, State, Team, Teams,
};
use crate::rounds::Subject;
use crate::rounds::course::Course;
use crate::save::envelope::Stored;
use crate::save::shapes::v3;
use crate::session::{Event, HowToPlay, Plan, PlayerEvent, PlayerId, Rules, Session, TeamId};
use crate::time::Millis;
use crate::work::Part;

/// Nothing waited for how to play outside a match.
const RULES_OUTSIDE_A_MATCH: Rules = Rules {
    way: None,
    how_to_play: HowToPlay::Skipped,
    is_final: false,
    has_teams: true,
    is_on_devices: false,
};

pub fn to_part(facts: MatchFacts) -> Part {
    Part::Match(Box::new(Match::of_facts(facts)))
}

/// Gives each team's total as version 3 showed it: its points in hand, and what the `games` paid it.
pub fn totals(party: &v3::Party, games: &[&OldGame]) -> Vec<i32> {
    let mut totals = Vec::from_iter(party.seats.iter().map(|seat| seat.points));
    for (team, points) in games.iter().flat_map(|game| &game.points) {
        if let Some(total) = totals.get_mut(*team) {
            *total = total.saturating_add(*points);
        }
    }
    totals
}

/// Gives a match that has these teams and no rounds.
pub fn set_up(party: &v3::Party, now: Millis) -> Option<MatchFacts> {
    let member = |name: &String| Member {
        pupil: String::new(),
        name: name.clone(),
    };
    let team = |seat: &v3::Seat| Team {
        name: seat.name.clone(),
        face: seat.color,
        color: seat.color,
        is_playing: seat.is_playing,
        members: seat.members.iter().map(member).collect(),
    };
    Some(MatchFacts {
        teams: Teams::of(party.seats.iter().map(team).collect())?,
        clock: Stored::from_shape(party.clock.clone())?,
        // Version 3 had no beats, so a finished match opens at its winner.
        show: Show {
            beat: Beat::First,
            ..Show::default()
        },
        last_used: now,
        ..MatchFacts::default()
    })
}

pub fn of_match(game: &OldGame, now: Millis) -> Option<MatchFacts> {
    let party = game.party.as_ref()?;
    let mut facts = set_up(party, now)?;
    facts.plan = game.plan.clone();
    let session = game.session_with(Rules {
        way: game.plan.way,
        how_to_play: if game.plan.skips_how_to {
            HowToPlay::Skipped
        } else {
            HowToPlay::BeforeTheRound
        },
        is_final: false,
        has_teams: facts.teams.are_any_playing(),
        is_on_devices: game.players.is_some(),
    })?;
    facts.players = players_of(game);
    facts.state = playing(session, &facts.plan, &totals(party, &[game]), true);
    Some(facts)
}

/// Gives a match that carries on with `game`, and has the points of all the `games`.
pub fn of_game(
    game: &OldGame,
    party: &v3::Party,
    games: &[&OldGame],
    now: Millis,
) -> Option<MatchFacts> {
    let subject = game.activity?.subject()?;
    let mut facts = set_up(party, now)?;
    match (subject, game.plan.course()) {
        (Subject::Puzzle, course @ (Course::Puzzles(_) | Course::Collection)) => {
            facts.plan.puzzles = course;
        }
        (Subject::Puzzle, _) => {}
        _ => facts.plan = game.plan.clone(),
    }
    facts.plan.subjects = vec![subject];
    let session = game.session_with(Rules {
        way: facts.plan.way,
        ..RULES_OUTSIDE_A_MATCH
    })?;
    facts.state = playing(session, &facts.plan, &totals(party, games), false);
    Some(facts)
}

/// Gives a finished match that has only the teams' points.
pub fn of_scores(party: &v3::Party, games: &[&OldGame], now: Millis) -> Option<MatchFacts> {
    let mut facts = set_up(party, now)?;
    facts.teams = facts.teams.at_least_two();
    facts.clock = facts.clock.map(|clock| Clock::of(clock.seconds));
    let session = Session::new(0, RULES_OUTSIDE_A_MATCH, []);
    facts.state = playing(session, &facts.plan, &totals(party, games), false);
    Some(facts)
}

/// Whatever of the `totals` the rounds do not pay becomes a correction.
fn playing(session: Session, plan: &Plan, totals: &[i32], is_filed: bool) -> State {
    let earned = Contest::new(session.clone(), plan, BTreeMap::new(), is_filed).team_points();
    let mut corrections = BTreeMap::new();
    for (team, total) in totals.iter().enumerate() {
        let correction = total.saturating_sub(earned.get(&team).copied().unwrap_or(0));
        if correction != 0 {
            corrections.insert(team, correction);
        }
    }
    let contest = Contest::new(session, plan, corrections, is_filed);
    State::of(None, Some(contest), false)
}

fn players_of(game: &OldGame) -> Players {
    let attendees = attendees(game.session());
    let mut all = BTreeMap::new();
    for (id, name) in game.players.iter().flatten() {
        let player = Player {
            name: name.clone(),
            face: id % FACES,
            team: attendees.get(id).copied().flatten(),
            is_removed: false,
            word: None,
        };
        all.insert(*id, player);
    }
    let after_last = attendees.keys().last().map_or(0, |id| id.saturating_add(1));
    Players::of(all, after_last)
}

/// Gives everyone who was in a round, with the team that they were last in.
fn attendees(session: &Session) -> BTreeMap<PlayerId, Option<TeamId>> {
    let mut attendees = BTreeMap::new();
    for event in session.rounds().flat_map(|round| round.events()) {
        if let Event::OnDevice(player, PlayerEvent::Attend(team)) = event {
            attendees.insert(*player, *team);
        }
    }
    attendees
}

/// Gives the match in its open room. With no `rounds`, it is the lobby's plan and teams.
pub fn in_room(rounds: Option<MatchFacts>, old: v3::Gathering) -> Option<MatchFacts> {
    let mut facts = match rounds {
        Some(facts) => facts,
        None => MatchFacts {
            plan: Stored::from_shape(old.plan)?,
            ..set_up(&old.teams, old.last_used)?
        },
    };
    let contest = facts.state.contest().cloned();
    let attendees = contest.as_ref().map(|contest| attendees(contest.session()));
    let attendees = attendees.unwrap_or_default();
    let players = facts.players.all().map(|(id, player)| (id, player.clone()));
    let mut players = BTreeMap::from_iter(players);
    let mut guests = Vec::new();
    for (index, guest) in old.guests.into_iter().enumerate() {
        let id = old.first_id.checked_add(index)?;
        let role = match guest.standing {
            v3::Standing::AtTheDoor => continue,
            // Version 3 also removed those whose names were held, and such a name must not be shown.
            v3::Standing::Removed if !attendees.contains_key(&id) => Role::TurnedAway,
            v3::Standing::Playing | v3::Standing::Removed => {
                let player = Player {
                    name: guest.name,
                    face: id % FACES,
                    team: guest.team,
                    is_removed: matches!(guest.standing, v3::Standing::Removed),
                    word: Stored::from_shape(guest.word)?,
                };
                players.insert(id, player);
                Role::Player(id)
            }
            v3::Standing::Held => Role::Held(guest.name),
            v3::Standing::Claiming(seat) => Role::Claiming(seat),
            v3::Standing::Screen => Role::Screen,
            v3::Standing::Pairing => Role::Pairing,
            v3::Standing::Remote => Role::Remote,
        };
        guests.push(Guest {
            token: guest.token,
            serial: guest.serial,
            role,
        });
    }
    guests.retain(|guest| match guest.role {
        Role::Claiming(seat) => players.contains_key(&seat),
        _ => true,
    });
    let room = Room {
        code: old.code,
        secret: old.secret,
        address: old.address,
        ticket: String::new(),
        is_locked: old.is_locked,
        guests,
    };
    facts.players = Players::of(players, facts.players.next_id());
    facts.state = State::of(Some(room), contest, old.is_in_lobby);
    facts.last_used = old.last_used;
    Some(facts)
}
