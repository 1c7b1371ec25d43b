//! One `go` command: its limits, its clock and its answer.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use cozy_chess::Color;
use parlour::chess::engine::{Engine, Finding, Task, Watcher, moves_to_mate};

use super::{Event, say};

/// Kept back from a clock, for the answer to arrive in.
const SPARE_MS: u64 = 30;
const MOVES_EXPECTED: u64 = 25;

/// The lines that have been read. Those that come during a search wait for its end.
pub struct Inbox {
    events: Receiver<Event>,
    waiting: VecDeque<Event>,
}

impl Inbox {
    pub fn new(events: Receiver<Event>) -> Self {
        Self {
            events,
            waiting: VecDeque::new(),
        }
    }

    pub fn next(&mut self) -> Option<Event> {
        self.waiting.pop_front().or_else(|| self.events.recv().ok())
    }

    /// Returns whether more input can come.
    fn attend(&mut self, out: &mut dyn Write) -> io::Result<bool> {
        loop {
            match self.events.try_recv() {
                Ok(Event::IsReady) if self.waiting.is_empty() => say(out, "readyok")?,
                Ok(event) => self.waiting.push_back(event),
                Err(cause) => return Ok(cause == TryRecvError::Empty),
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Allowance {
    /// No new depth is begun after this.
    usual: Duration,
    most: Duration,
}

pub struct Go {
    task: Task,
    time: Option<Allowance>,
    /// The answer waits for `stop`.
    is_infinite: bool,
}

impl Go {
    pub fn read(words: &[&str], mut task: Task) -> Self {
        let after = |name: &'static str| words.iter().skip_while(move |it| **it != name).skip(1);
        // A clock that has run out is sent as a negative number.
        let number =
            |name: &'static str| Some(after(name).next()?.parse::<i64>().ok()?.max(0) as u64);
        let (clock, increment) = match task.history.last().map(|it| it.side_to_move()) {
            Some(Color::Black) => (number("btime"), number("binc")),
            _ => (number("wtime"), number("winc")),
        };
        let from_clock = clock.map(|left| {
            let left = left.saturating_sub(SPARE_MS);
            let share = left / number("movestogo").unwrap_or(MOVES_EXPECTED).max(1)
                + increment.unwrap_or(0) / 2;
            (share / 2, share.saturating_mul(2).min(left / 2))
        });
        let time = number("movetime").map(|it| (it, it)).or(from_clock);
        let depth = number("depth")
            .or(number("mate").map(|moves| moves.saturating_mul(2).saturating_add(4)));
        task.most_depth = depth.map(|it| it.try_into().unwrap_or(u8::MAX));
        task.most_nodes = number("nodes");
        task.among = after("searchmoves")
            .map_while(|it| it.parse().ok())
            .collect();
        Self {
            task,
            time: time.map(|(usual, most)| Allowance {
                usual: Duration::from_millis(usual),
                most: Duration::from_millis(most),
            }),
            is_infinite: words.contains(&"infinite"),
        }
    }

    pub fn run(
        self,
        engine: &mut Engine,
        stop: &AtomicBool,
        inbox: &mut Inbox,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut reporter = Reporter {
            go: &self,
            start: Instant::now(),
            stop,
            inbox,
            out,
        };
        let finding = engine.think(&self.task, &mut reporter);
        if let Some(finding) = &finding {
            reporter.report(finding)?;
        }
        while self.is_infinite && !reporter.must_stop() {
            thread::sleep(Duration::from_millis(1));
        }
        let best = finding.map_or("0000".to_owned(), |it| it.line[0].to_string());
        say(out, &format!("bestmove {best}"))
    }

    fn has_limit(&self) -> bool {
        !self.is_infinite
            && (self.time.is_some()
                || self.task.most_depth.is_some()
                || self.task.most_nodes.is_some())
    }
}

struct Reporter<'a> {
    go: &'a Go,
    start: Instant,
    stop: &'a AtomicBool,
    inbox: &'a mut Inbox,
    out: &'a mut dyn Write,
}

impl Reporter<'_> {
    fn report(
        &mut self,
        Finding {
            line,
            score,
            depth,
            nodes,
        }: &Finding,
    ) -> io::Result<()> {
        let score =
            moves_to_mate(*score).map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
        let line = Vec::from_iter(line.iter().map(ToString::to_string)).join(" ");
        let elapsed = self.start.elapsed();
        let (ms, speed) = (
            elapsed.as_millis(),
            u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1),
        );
        say(
            self.out,
            &format!(
                "info depth {depth} score {score} nodes {nodes} nps {speed} time {ms} pv {line}"
            ),
        )
    }
}

impl Watcher for Reporter<'_> {
    fn must_stop(&mut self) -> bool {
        let Ok(is_input_open) = self.inbox.attend(self.out) else {
            return true;
        };
        // Once the input has ended, nobody can stop a search that has no limit.
        self.stop.load(Ordering::Relaxed)
            || !(is_input_open || self.go.has_limit())
            || self
                .go
                .time
                .is_some_and(|it| self.start.elapsed() >= it.most)
    }

    fn wants_deeper(&mut self, finding: &Finding) -> bool {
        self.report(finding).is_ok()
            && self
                .go
                .time
                .is_none_or(|it| self.start.elapsed() < it.usual)
    }
}
