use crate::chess::engine::Level;
use crate::room::{
    Action, Belongings, Clock, Countdown, Deed, Event, Format, History, Party, Plan, Room, Round,
    Seat, Session, Stride, StrideKind, TEAM_COUNTS, Table, Tally,
};
use crate::rounds::Way;
use crate::save::envelope::Stored;
use crate::save::shapes::v3;

mirror!(enum Way: InTurns, AllAtOnce);
mirror!(enum Countdown: Idle, RunningUntil(end), PausedWith(left));
mirror!(struct Belongings: history, sessions);
mirror!(struct Party: seats, clock);
mirror!(struct Clock: seconds, countdown);
mirror!(struct Plan: source, category, language, eases, class, subjects, puzzles, rounds_each, way, doubles_last, skips_how_to, format, rewards_speed, level);
mirror!(enum Format: Quiz, Stump, Vote);

impl Stored for Room {
    type Shape = v3::Room;

    fn to_shape(&self) -> Self::Shape {
        v3::Room {
            gathering: self.gathering.to_shape(),
            party: self.party.to_shape(),
            sessions: self.sessions.values().map(Session::to_shape).collect(),
            history: self.history.to_shape(),
            name: self.name.clone(),
            children: self.children.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        let sessions = Vec::<Session>::from_shape(shape.sessions)?.into_iter();
        Some(Self {
            party: Stored::from_shape(shape.party)?,
            gathering: Stored::from_shape(shape.gathering)?,
            sessions: sessions.map(|session| (session.table, session)).collect(),
            history: Stored::from_shape(shape.history)?,
            name: shape.name,
            children: Stored::from_shape(shape.children)?,
        })
    }
}

impl Stored for History {
    type Shape = v3::History;

    fn to_shape(&self) -> Self::Shape {
        let tallies = self.0.iter();
        tallies
            .map(|(key, tally)| (key.clone(), (tally.right, tally.asked)))
            .collect()
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        let tallies = shape.into_iter();
        Some(Self(
            tallies
                .map(|(key, (right, asked))| (key, Tally { right, asked }))
                .collect(),
        ))
    }
}

impl Stored for Seat {
    type Shape = v3::Seat;

    fn to_shape(&self) -> Self::Shape {
        v3::Seat {
            name: self.name.clone(),
            color: self.color,
            is_playing: self.is_playing,
            points: self.points,
            members: self.members.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            name: shape.name,
            color: Some(shape.color).filter(|color| color < TEAM_COUNTS.end())?,
            is_playing: shape.is_playing,
            points: shape.points,
            members: shape.members,
        })
    }
}

impl Stored for Session {
    type Shape = v3::Session;

    fn to_shape(&self) -> Self::Shape {
        v3::Session {
            table: self.table.to_shape(),
            id: self.id,
            plan: self.plan.to_shape(),
            party: self.party.to_shape(),
            players: self.players.clone(),
            signature: self.signature.clone(),
            rounds: self.rounds.to_shape(),
            index: self.index,
            turn: self.turn,
            strides: self.strides.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            table: Stored::from_shape(shape.table)?,
            id: shape.id,
            plan: Stored::from_shape(shape.plan)?,
            party: Stored::from_shape(shape.party)?,
            index: Some(shape.index).filter(|index| *index <= shape.rounds.len())?,
            players: shape.players,
            signature: shape.signature,
            rounds: Stored::from_shape(shape.rounds)?,
            turn: shape.turn,
            strides: Stored::from_shape(shape.strides)?,
        })
    }
}

impl Stored for Table {
    type Shape = v3::Table;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Match => v3::Table::Match,
            Self::Words(subject) => v3::Table::Words(subject.to_shape()),
            Self::Challenge(game) => v3::Table::Challenge(game.to_shape()),
            Self::Practice(game, mode) => v3::Table::Practice(game.to_shape(), mode.to_shape()),
            Self::Puzzles => v3::Table::Puzzles,
            Self::Homework(id) => v3::Table::Homework(*id),
            Self::Lesson(game) => v3::Table::Lesson(game.to_shape()),
            Self::Today => v3::Table::Today,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v3::Table::Match => Self::Match,
            v3::Table::Words(subject) => Self::Words(Stored::from_shape(subject)?),
            v3::Table::Challenge(game) => Self::Challenge(Stored::from_shape(game)?),
            v3::Table::Practice(game, mode) => {
                Self::Practice(Stored::from_shape(game)?, Stored::from_shape(mode)?)
            }
            v3::Table::Puzzles => Self::Puzzles,
            v3::Table::Homework(id) => Self::Homework(id),
            v3::Table::Lesson(game) => Self::Lesson(Stored::from_shape(game)?),
            v3::Table::Today => Self::Today,
        })
    }
}

impl Stored for Stride {
    type Shape = (v3::Stride, usize);

    fn to_shape(&self) -> Self::Shape {
        let kind = match self.kind {
            StrideKind::InRound => v3::Stride::InRound,
            StrideKind::Moved(from) => v3::Stride::Moved(from),
            StrideKind::Inserted(from) => v3::Stride::Inserted(from),
        };
        (kind, self.turn_before)
    }

    fn from_shape((kind, turn_before): Self::Shape) -> Option<Self> {
        let kind = match kind {
            v3::Stride::InRound => StrideKind::InRound,
            v3::Stride::Moved(from) => StrideKind::Moved(from),
            v3::Stride::Inserted(from) => StrideKind::Inserted(from),
        };
        Some(Self { kind, turn_before })
    }
}

impl Stored for Round {
    type Shape = v3::Round;

    fn to_shape(&self) -> Self::Shape {
        v3::Round {
            question: self.question().to_shape(),
            way: self.way().to_shape(),
            author: self.crowd().author,
            events: self.events().map(Event::to_shape).collect(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        let (question, way) = (
            Stored::from_shape(shape.question)?,
            Stored::from_shape(shape.way)?,
        );
        let unplayed = Self::new(question, Some(way)).by(shape.author);
        Some(unplayed.after(Vec::from_shape(shape.events)?))
    }
}

impl Stored for Event {
    type Shape = (v3::Event, Option<usize>, bool);

    fn to_shape(&self) -> Self::Shape {
        let (player, deed) = match self {
            Self::OnStage(action, team) => return (action.to_shape(), *team, false),
            Self::OnDevice(player, deed) => (player, deed),
        };
        let event = match deed {
            Deed::Attend(team) => v3::Event::Attend(*team),
            Deed::Leave => v3::Event::Leave,
            Deed::Play(play) => Action::Play(play.clone()).to_shape(),
        };
        (event, Some(*player), true)
    }

    fn from_shape((event, who, is_on_device): Self::Shape) -> Option<Self> {
        let deed = match event {
            v3::Event::Attend(team) => Deed::Attend(team),
            v3::Event::Leave => Deed::Leave,
            other => match Action::from_shape(other)? {
                Action::Play(play) if is_on_device => Deed::Play(play),
                action => return Some(Self::OnStage(action, who)),
            },
        };
        Some(Self::OnDevice(who?, deed))
    }
}

impl Stored for Level {
    type Shape = u8;

    fn to_shape(&self) -> u8 {
        self.number()
    }

    fn from_shape(number: u8) -> Option<Self> {
        Self::new(number)
    }
}
