//! The JSON requests and answers that `--json` and `window.parlour.translate` share.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Game, Mode, Refusal, translate};

/// The fields are left unparsed, so that each can be refused with its own code.
#[derive(Deserialize)]
struct Request<'a> {
    #[serde(borrow)]
    language: Option<&'a RawValue>,
    text: Option<&'a RawValue>,
    mode: Option<&'a RawValue>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Done { result: String, mode: Mode },
    Refused { error: Problem },
}

#[derive(Debug, Serialize)]
pub struct Problem {
    code: &'static str,
    message: String,
}

impl Problem {
    fn new(code: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { code, message }
    }

    pub fn invalid_json(cause: &dyn std::fmt::Display) -> Self {
        Self::new("invalid_json", format!("the request is not JSON: {cause}"))
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::Empty => "empty_text",
            Refusal::TooLong => "text_too_long",
        };
        Self::new(code, refusal.to_string())
    }
}

/// Answers one request. With no `game`, the request names it as `language`.
pub fn answer(request: &str, game: Option<Game>, default_mode: Mode) -> Answer {
    try_answer(request, game, default_mode).unwrap_or_else(|error| Answer::Refused { error })
}

fn try_answer(request: &str, game: Option<Game>, default_mode: Mode) -> Result<Answer, Problem> {
    let not_json = |cause: serde_json::Error| Problem::invalid_json(&cause);
    let request: &RawValue = serde_json::from_str(request).map_err(not_json)?;
    if !request.get().starts_with('{') {
        return Err(Problem::new(
            "invalid_request",
            "a request must be an object",
        ));
    }
    let request: Request = serde_json::from_str(request.get()).map_err(not_json)?;
    let string = |field: &RawValue| serde_json::from_str::<String>(field.get()).ok();

    let game = game
        .or_else(|| Game::from_name(&string(request.language?)?))
        .ok_or_else(|| {
            let message = r#"language must be "pig-latin" or "gibberish""#;
            Problem::new("invalid_language", message)
        })?;
    let text = (request.text).ok_or_else(|| Problem::new("missing_text", "text is required"))?;
    let text = string(text)
        .ok_or_else(|| Problem::new("invalid_text", "text must be a Unicode string"))?;
    let mode = (request.mode)
        .map_or(Some(default_mode), |mode| Mode::from_name(&string(mode)?))
        .ok_or_else(|| Problem::new("invalid_mode", r#"mode must be "encode" or "decode""#))?;

    let result = translate(game, mode, &text)?;
    Ok(Answer::Done { result, mode })
}
