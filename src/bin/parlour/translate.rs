//! `parlour pig-latin` and `parlour gibberish`.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use parlour::text::encoding::Encoding;
use parlour::translate::contract::{AUTO_ONLY_DECODES, Answer, Defaults, Problem, answer};
use parlour::translate::pig_latin::Styling;
use parlour::translate::{Game, MAX_BYTES, Mode, Refusal, in_pieces, translate_in};

use crate::args::{Source, Translate};
use crate::input::{decode, read_bytes, text_of};
use crate::outcome::{Exit, exit_code};
use crate::requests::Requests;

pub fn run(game: Game, styling: Styling, options: &Translate, out: &mut dyn Write) -> Exit {
    // Each request may name a mode of its own.
    if (styling, options.mode, options.json) == (Styling::Auto, Mode::Encode, false) {
        return Err(AUTO_ONLY_DECODES.into());
    }
    let defaults = Defaults {
        game: Some(game),
        mode: options.mode,
        styling,
    };
    if let Some(text) = &options.text {
        writeln!(out, "{}", translate_in(styling, game, options.mode, text)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    if options.json && can_stream(options.encoding)? {
        return answer_each(defaults, options.encoding, &mut io::stdin().lock(), out);
    }
    let stdin = Source {
        file: None,
        encoding: options.encoding,
    };
    let bytes = read_bytes(&stdin, MAX_BYTES, &Refusal::TooLong)?;
    let text = text_of(&stdin, &bytes)?;
    if options.json {
        return answer_each(defaults, None, &mut text.as_bytes(), out);
    }
    for piece in in_pieces(styling, game, options.mode, &text)? {
        out.write_all(piece.as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Requests are answered as they arrive only where a byte that looks like a quote or a brace is
/// one. UTF-16 and the like come from files, and are read whole.
fn can_stream(chosen: Option<&'static Encoding>) -> io::Result<bool> {
    let marked = Encoding::for_bom(io::stdin().lock().fill_buf()?).map(|(encoding, _)| encoding);
    Ok((marked.or(chosen)).is_none_or(|it| it == encoding_rs::UTF_8 || it.is_single_byte()))
}

fn answer_each(
    defaults: Defaults,
    encoding: Option<&'static Encoding>,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
) -> Exit {
    let mut is_clean = true;
    let mut requests = Requests::new(input);
    while let Some(request) = requests.next()? {
        let answered = request.and_then(|bytes| {
            let text = decode(&bytes, encoding).map_err(|cause| Problem::invalid_json(&cause))?;
            Ok(answer(&text, defaults))
        });
        let answer = answered.unwrap_or_else(|error| Answer::Refused { error });
        is_clean &= matches!(answer, Answer::Done { .. });
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        out.flush()?;
    }
    Ok(exit_code(is_clean))
}
