//! A host at one table of a room, for the tests of every kind of session.

use parlour::chess::collection::Collection;
use parlour::chess::position::Position;
use parlour::chess::puzzle::Puzzle;
use parlour::hangman::Hangman;
use parlour::lists::{Lists, grid_of_text};
use parlour::room::{
    Action, Actor, Command, Effect, Library, Millis, PartyChange, Plan, Recap, Room, RoundId,
    RoundView, Session, Stage, Table, View, Viewer,
};
use parlour::rounds::hangman::{HangmanPlay, HangmanRound, HangmanShown};
use parlour::rounds::phrase::{PhraseRound, PhraseShown, Typed};
use parlour::rounds::puzzle::{PuzzlePlay, PuzzleRound, PuzzleShown};
use parlour::rounds::vote::{VotePlay, VoteRound};
use parlour::rounds::{Attempt, HouseRules, Play, Refused, Shown, Way};
use parlour::text::Word;
use parlour::translate::Game;

/// White forks with Nc7+, and takes the rook.
pub const FORK: &str = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1";
pub const CHALLENGE: Table = Table::Challenge(Game::PigLatin);

pub fn word(text: &str) -> Attempt {
    hinted_word(text, "a clue")
}

pub fn hinted_word(text: &str, hint: &str) -> Attempt {
    HangmanRound::new(Hangman::new(Word::new(text, None).unwrap(), hint, 9)).into()
}

pub fn phrase(text: &str) -> Attempt {
    PhraseRound::new(text, Game::PigLatin, Default::default(), None).into()
}

pub fn puzzle(solution: &str) -> Attempt {
    PuzzleRound::at(Puzzle {
        start: Position::from_fen(FORK).unwrap(),
        solution: solution
            .split_whitespace()
            .map(|squares| squares.parse().unwrap())
            .collect(),
        ..Puzzle::default()
    })
    .into()
}

pub fn letter(typed: char) -> Play {
    Play::Hangman(HangmanPlay::Letter(typed.into()))
}

pub fn whole_word(typed: &str) -> Play {
    Play::Hangman(HangmanPlay::Word(typed.into()))
}

pub fn typed(text: &str) -> Play {
    Play::Phrase(Typed(text.into()))
}

pub fn tried(squares: &str) -> Play {
    Play::Puzzle(PuzzlePlay::Try(squares.parse().unwrap()))
}

/// The room's turn, or the computer's, after `moves`.
pub fn vote_after(moves: &str) -> Attempt {
    let moves = moves
        .split_whitespace()
        .map(|squares| squares.parse().unwrap());
    VoteRound::after(moves.collect(), Plan::default().level)
        .unwrap()
        .into()
}

pub fn vote(squares: &str) -> Play {
    Play::Vote(VotePlay::Vote(squares.parse().unwrap()))
}

pub fn reply(squares: &str) -> Play {
    Play::Vote(VotePlay::Reply(squares.parse().unwrap()))
}

/// One list, whose id is "own".
pub fn own_list(text: &str) -> Lists {
    let list = grid_of_text(text, Default::default()).unwrap().to_list();
    Lists::from([("own".to_owned(), list)])
}

pub fn library(lists: &Lists, seed: u32) -> Library<'_> {
    static NO_GAMES: std::sync::LazyLock<Collection> =
        std::sync::LazyLock::new(Collection::default);
    Library {
        lists,
        collection: &NO_GAMES,
        rules: HouseRules::default(),
        seed,
    }
}

#[derive(Clone)]
pub struct Host {
    pub room: Room,
    pub table: Table,
    pub lists: Lists,
    pub now: Millis,
    pub seed: u32,
}

impl Host {
    pub fn of(room: &Room, table: Table) -> Self {
        Self {
            room: room.clone(),
            table,
            lists: Lists::new(),
            now: 0,
            seed: 0,
        }
    }

    pub fn new(table: Table, teams: usize, questions: impl IntoIterator<Item = Attempt>) -> Self {
        Self::playing(None, table, teams, questions)
    }

    pub fn playing(
        way: Option<Way>,
        table: Table,
        teams: usize,
        questions: impl IntoIterator<Item = Attempt>,
    ) -> Self {
        let mut host = Self::of(&Room::default(), table);
        host.room.party.set_count(teams);
        let mut session = Session::new(
            table,
            0,
            Plan {
                way,
                skips_how_to: true,
                ..Plan::default()
            },
            questions,
        );
        session.party = (table == Table::Match).then(|| host.room.party.afresh());
        host.room.begin(session, 0);
        host
    }

    pub fn deal(&mut self, plan: Plan) -> Vec<Effect> {
        self.seed += 1;
        let (room, library) = (&self.room, library(&self.lists, self.seed));
        let session = match self.table {
            Table::Match => room
                .deal_match(plan, room.party(Some(Table::Match)), library)
                .unwrap(),
            table => room.deal(table, plan, library),
        };
        self.room.begin(session, self.now)
    }

    pub fn send(&mut self, command: Command) -> Result<Vec<Effect>, Refused> {
        self.room.apply(Actor::Host, command, self.now)
    }

    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.send(Command::InRound(self.at(), action)).unwrap()
    }

    pub fn play(&mut self, play: Play) -> Vec<Effect> {
        self.act(Action::Play(play))
    }

    pub fn play_as(&mut self, player: usize, play: Play) -> Result<Vec<Effect>, Refused> {
        let command = Command::InRound(self.at(), Action::Play(play));
        self.room.apply(Actor::Player(player), command, self.now)
    }

    pub fn guess(&mut self, letters: &str) {
        for typed in letters.chars() {
            self.play(letter(typed));
        }
    }

    pub fn tick(&mut self, seat: usize) {
        self.act(Action::Mark(Some(seat), true));
    }

    pub fn next(&mut self) {
        self.send(Command::GoTo(self.at(), self.at().index + 1))
            .unwrap();
    }

    /// Presses the main button, and gives the command that it sent.
    pub fn press(&mut self) -> Command {
        let view = self.view();
        let command = view.command(view.onward(self.now).unwrap()).unwrap();
        self.send(command.clone()).unwrap();
        command
    }

    pub fn undo(&mut self) {
        self.send(self.view().undo().unwrap()).unwrap();
    }

    pub fn try_change(&mut self, change: PartyChange) -> Result<Vec<Effect>, Refused> {
        self.send(Command::Party(Some(self.table), change))
    }

    pub fn change(&mut self, change: PartyChange) {
        self.try_change(change).unwrap();
    }

    pub fn session(&self) -> &Session {
        &self.room.sessions[&self.table]
    }

    pub fn at(&self) -> RoundId {
        self.session().at()
    }

    /// The round's number, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.at().index + 1, self.at().count)
    }

    pub fn view(&self) -> View {
        self.room.view(Some(self.table), Viewer::Host)
    }

    pub fn round(&self) -> RoundView {
        self.view().round().unwrap().clone()
    }

    pub fn turn(&self) -> Option<usize> {
        self.session().turn(&self.room.party)
    }

    pub fn points(&self) -> Vec<i32> {
        self.view().seats.iter().map(|seat| seat.points).collect()
    }

    pub fn time_left(&self) -> Millis {
        self.view().clock.unwrap().left(self.now)
    }

    pub fn answer(&self) -> String {
        self.session().round().unwrap().attempt().answer()
    }

    pub fn answers(&self) -> Vec<String> {
        let rounds = self.session().rounds.iter();
        rounds.map(|round| round.question().answer()).collect()
    }

    pub fn recap(&self) -> Recap {
        match self.view().stage {
            Stage::End(recap) => recap,
            other => panic!("{other:?}"),
        }
    }

    pub fn hangman(&self) -> HangmanShown {
        match self.round().shown {
            Shown::Hangman(shown) => *shown,
            other => panic!("{other:?}"),
        }
    }

    pub fn mask(&self) -> String {
        let cells = self.hangman().cells;
        cells
            .iter()
            .map(|cell| cell.text().unwrap_or("_"))
            .collect()
    }

    pub fn phrase(&self) -> PhraseShown {
        match self.round().shown {
            Shown::Phrase(shown) => *shown,
            other => panic!("{other:?}"),
        }
    }

    pub fn puzzle(&self) -> PuzzleShown {
        match self.round().shown {
            Shown::Puzzle(shown) => *shown,
            other => panic!("{other:?}"),
        }
    }
}
