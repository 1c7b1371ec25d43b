//! A match, its teams and its players. A match as a whole is not [`Stored`], since that would lose its room unnoticed.

use crate::matches::{
    Beat, Clock, Contest, Countdown, Guest, Match, MatchFacts, Member, Player, Players, Role, Show,
    State, Submission, Team, Teams,
};
use crate::packs::Age;
use crate::save::envelope::Stored;
use crate::save::shapes::{v3, v4};
use crate::session::{Plan, Session};

mirror!(enum Countdown: Idle, RunningUntil(end), PausedWith(left));
mirror!(struct Clock: seconds, countdown);
mirror!(struct Show as v4::Show: age, prompt, beat, since, is_paused);
mirror!(enum Age as v4::Age: FirstWords, Pictures, School, GrownUps);
mirror!(enum Beat as v4::Beat: Answer, WhoWroteIt, Author, Winners, Misses, Standings, Third, Second, First, Everyone);
mirror!(struct Submission: text, is_held);
mirror!(struct Player as v4::Player: name, face, team, is_removed, word);
mirror!(struct Guest as v4::Guest: token, serial, role);
mirror!(enum Role as v4::Role: Player(id), Held(name), TurnedAway, Claiming(id), Screen, Pairing, Remote);

impl Stored for Team {
    type Shape = v4::Team;

    fn to_shape(&self) -> v4::Team {
        let members = self.members.iter().cloned();
        let (pupils, members) = members.map(|it| (it.pupil, it.name)).unzip();
        v4::Team {
            name: self.name.clone(),
            face: self.face,
            color: self.color,
            is_playing: self.is_playing,
            members,
            pupils,
        }
    }

    fn from_shape(mut shape: v4::Team) -> Option<Self> {
        shape.pupils.resize(shape.members.len(), String::new());
        let members = shape.pupils.into_iter().zip(shape.members);
        Some(Self {
            name: shape.name,
            face: shape.face,
            color: shape.color,
            is_playing: shape.is_playing,
            members: members.map(Member::from).collect(),
        })
    }
}

pub fn shape_without_room(whole: &Match) -> v4::Match {
    let copy = whole.without_room();
    let facts = copy.facts();
    let contest = copy.contest();
    v4::Match {
        plan: facts.plan.to_shape(),
        teams: facts.teams.to_shape(),
        clock: facts.clock.to_shape(),
        show: facts.show.to_shape(),
        players: facts.players.to_shape(),
        contest: contest.map(|contest| contest_shape(contest, Session::to_shape)),
        past: facts.past.to_shape(),
        last_used: facts.last_used,
    }
}

pub fn contest_shape<S>(contest: &Contest, shape: impl Fn(&Session) -> S) -> v4::Contest<S> {
    v4::Contest {
        session: shape(contest.session()),
        corrections: contest.corrections().clone(),
        is_filed: contest.is_filed(),
    }
}

pub fn contest_of_shape<S>(
    shape: v4::Contest<S>,
    plan: &Plan,
    session: impl FnOnce(S) -> Option<Session>,
) -> Option<Contest> {
    let session = session(shape.session)?;
    Some(Contest::new(
        session,
        plan,
        shape.corrections,
        shape.is_filed,
    ))
}

pub fn match_of_shape(shape: v4::Match) -> Option<Match> {
    let plan = Stored::from_shape(shape.plan)?;
    let mut contest = None;
    if let Some(stored) = shape.contest {
        contest = Some(contest_of_shape(stored, &plan, Session::from_shape)?);
    }
    Some(Match::of_facts(MatchFacts {
        plan,
        teams: Stored::from_shape(shape.teams)?,
        clock: Stored::from_shape(shape.clock)?,
        show: Stored::from_shape(shape.show)?,
        players: Stored::from_shape(shape.players)?,
        state: State::of(None, contest, false),
        past: Stored::from_shape(shape.past)?,
        last_used: shape.last_used,
    }))
}

impl Stored for Teams {
    type Shape = Vec<v4::Team>;

    fn to_shape(&self) -> Self::Shape {
        self.all().iter().map(Team::to_shape).collect()
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Self::of(Stored::from_shape(shape)?)
    }
}

impl Stored for Players {
    type Shape = v4::Players;

    fn to_shape(&self) -> Self::Shape {
        let all = self.all().map(|(id, player)| (id, player.to_shape()));
        v4::Players {
            all: all.collect(),
            next_id: self.next_id(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self::of(Stored::from_shape(shape.all)?, shape.next_id))
    }
}
