//! The JSON requests and answers that `--json` and `window.parlour.translate` share.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Game, Mode, Refusal, translate};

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
    let request: Value =
        serde_json::from_str(request).map_err(|cause| Problem::invalid_json(&cause))?;
    let fields: &Map<String, Value> = request
        .as_object()
        .ok_or_else(|| Problem::new("invalid_request", "a request must be an object"))?;
    let field = |name: &str| fields.get(name).filter(|value| !value.is_null());

    let game = game
        .or_else(|| Game::from_name(field("language")?.as_str()?))
        .ok_or_else(|| {
            let message = r#"language must be "pig-latin" or "gibberish""#;
            Problem::new("invalid_language", message)
        })?;
    let text = field("text")
        .ok_or_else(|| Problem::new("missing_text", "text is required"))?
        .as_str()
        .ok_or_else(|| Problem::new("invalid_text", "text must be a string"))?;
    let mode = field("mode")
        .map_or(Some(default_mode), |mode| Mode::from_name(mode.as_str()?))
        .ok_or_else(|| Problem::new("invalid_mode", r#"mode must be "encode" or "decode""#))?;

    let result = translate(game, mode, text)?;
    Ok(Answer::Done { result, mode })
}
