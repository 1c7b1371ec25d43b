//! `parlour pig-latin` and `parlour gibberish`.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use parlour::encoding::{Encoding, Unreadable, detect};
use parlour::translate::contract::{Answer, Problem, answer};
use parlour::translate::{Game, MAX_BYTES, Mode, Refusal, in_pieces, translate};

use crate::args::{Source, Translate};
use crate::input::{decode, read_text};
use crate::requests::next_request;
use crate::{Outcome, exit_code};

pub fn run(game: Game, options: &Translate, out: &mut dyn Write) -> Outcome {
    if let Some(text) = &options.text {
        writeln!(out, "{}", translate(game, options.mode, text)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    // Requests are answered as they arrive, except in UTF-16, which comes from files.
    if options.json && !is_stdin_utf16()? {
        return answer_each(game, options.mode, &mut io::stdin().lock(), out);
    }
    let stdin = Source {
        file: None,
        encoding: options.encoding,
    };
    let mut bytes = Vec::new();
    let text = read_text(&stdin, MAX_BYTES, &Refusal::TooLong, &mut bytes)?;
    if options.json {
        return answer_each(game, options.mode, &mut text.as_bytes(), out);
    }
    for piece in in_pieces(game, options.mode, &text)? {
        out.write_all(piece.as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn is_stdin_utf16() -> io::Result<bool> {
    Ok(matches!(
        detect(io::stdin().lock().fill_buf()?, None),
        Ok((Encoding::Utf16Le | Encoding::Utf16Be, _)) | Err(Unreadable::DamagedUtf16)
    ))
}

fn answer_each(game: Game, mode: Mode, input: &mut dyn BufRead, out: &mut dyn Write) -> Outcome {
    let mut is_clean = true;
    while let Some(request) = next_request(input)? {
        let answered = request.map_err(Problem::from).and_then(|bytes| {
            let text = decode(&bytes, None).map_err(|cause| Problem::invalid_json(&cause))?;
            Ok(answer(&text, Some(game), mode))
        });
        let answer = answered.unwrap_or_else(|error| Answer::Refused { error });
        is_clean &= matches!(answer, Answer::Done { .. });
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        out.flush()?;
    }
    Ok(exit_code(is_clean))
}
