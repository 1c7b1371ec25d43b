//! The command line: the same core as the page, for scripts.

mod args;
mod chess;
mod input;
mod requests;
mod server;
mod translate;
mod word_list;

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use parlour::translate::Game;

use args::{Arguments, ChessCommand, Command, HangmanCommand};

/// A command that reported its own faults and carried on returns `ExitCode::FAILURE`.
type Outcome = Result<ExitCode, Box<dyn Error>>;

fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = run(command, &mut out).and_then(|code| Ok(out.flush().map(|()| code)?));
    outcome.unwrap_or_else(|error| {
        let kind = error.downcast_ref().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        report(&error);
        ExitCode::FAILURE
    })
}

fn run(command: Command, out: &mut dyn Write) -> Outcome {
    match command {
        Command::PigLatin(options) => translate::run(Game::PigLatin, &options, out),
        Command::Gibberish(options) => translate::run(Game::Gibberish, &options, out),
        Command::Chess(ChessCommand::Message {
            first,
            last,
            square,
        }) => {
            writeln!(
                out,
                "{}",
                parlour::chess::move_message(&first, &last, &square)
            )?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Chess(ChessCommand::Replay(source)) => chess::replay(&source, out),
        Command::Hangman(HangmanCommand::Serve(options)) => server::serve(&options, out),
        Command::Hangman(HangmanCommand::List(options)) => word_list::print(&options, out),
    }
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
fn report(message: &dyn std::fmt::Display) {
    let _ = writeln!(io::stderr(), "parlour: {message}");
}

fn exit_code(is_clean: bool) -> ExitCode {
    if is_clean {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
