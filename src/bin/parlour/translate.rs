//! `parlour pig-latin` and `parlour gibberish`.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use parlour::encoding::{Encoding, Unreadable, detect};
use parlour::translate::contract::{Answer, Problem, answer};
use parlour::translate::{Game, MAX_BYTES, Mode, Refusal, translate};

use crate::args::{Source, Translate};
use crate::input::{decode, read_text};
use crate::requests::next_request;
use crate::{Outcome, exit_code};

pub fn run(game: Game, options: &Translate, out: &mut dyn Write) -> Outcome {
    let stdin = Source {
        file: None,
        encoding: options.encoding,
    };
    let read_stdin = || read_text(&stdin, MAX_BYTES, &Refusal::TooLong);
    if options.json {
        // Requests are answered as they arrive, except in UTF-16, which comes from files.
        let is_utf16 = matches!(
            detect(io::stdin().lock().fill_buf()?, None),
            Ok((Encoding::Utf16Le | Encoding::Utf16Be, _)) | Err(Unreadable::DamagedUtf16)
        );
        return match is_utf16 {
            true => answer_each(game, options.mode, &mut read_stdin()?.as_bytes(), out),
            false => answer_each(game, options.mode, io::stdin().lock().by_ref(), out),
        };
    }
    match &options.text {
        Some(text) => writeln!(out, "{}", translate(game, options.mode, text)?)?,
        None => out.write_all(translate(game, options.mode, &read_stdin()?)?.as_bytes())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn answer_each(game: Game, mode: Mode, input: &mut dyn BufRead, out: &mut dyn Write) -> Outcome {
    let mut is_clean = true;
    while let Some(request) = next_request(input)? {
        let text = request
            .map_err(Problem::from)
            .and_then(|bytes| decode(bytes, None).map_err(|cause| Problem::invalid_json(&cause)));
        let answer = match text {
            Ok(text) => answer(&text, Some(game), mode),
            Err(error) => Answer::Refused { error },
        };
        is_clean &= matches!(answer, Answer::Done { .. });
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        out.flush()?;
    }
    Ok(exit_code(is_clean))
}
