//! The command line: the same core as the page, for scripts.

mod args;
mod chess;
mod input;
mod outcome;
mod requests;
mod server;
mod translate;
mod uci;
mod word_list;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use parlour::translate::Game;
use parlour::translate::pig_latin::Styling;

use args::{Arguments, ChessCommand, Command, HangmanCommand};
use outcome::{Exit, report, unless_pipe_closed};

fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome =
        run(command, &mut out).and_then(|code| Ok(unless_pipe_closed(out.flush()).map(|()| code)?));
    outcome.unwrap_or_else(|error| {
        let kind = error.downcast_ref().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        report(&error);
        ExitCode::FAILURE
    })
}

fn run(command: Command, out: &mut dyn Write) -> Exit {
    match command {
        Command::PigLatin(options) => {
            translate::run(Game::PigLatin, options.styling(), &options.translate, out)
        }
        Command::Gibberish(options) => {
            translate::run(Game::Gibberish, Styling::default(), &options, out)
        }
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
        Command::Chess(ChessCommand::Export(source)) => chess::export(&source, out),
        Command::Chess(ChessCommand::Puzzles) => chess::puzzles(out),
        Command::Chess(ChessCommand::Uci) => uci::run(out),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "parlour", &mut script);
            out.write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Hangman(HangmanCommand::Serve(options)) => server::serve(&options, out),
        Command::Hangman(HangmanCommand::List(options)) => word_list::print(&options, out),
    }
}
