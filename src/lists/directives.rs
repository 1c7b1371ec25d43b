//! Lines that are meant for programs: Excel's `sep=`, and the headers of an Anki export.

use super::grid::Role;

const ANKI_KEYS: &str = "separator,html,columns,tags,deck,notetype,if matches,\
    tags column,deck column,notetype column,guid column";
const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("pipe", '|'),
    ("colon", ':'),
    ("space", ' '),
];
/// Any other tag parts the words on either side of it.
const INLINE_TAGS: &str = "a b i u s em strong span font sub sup code mark small big ruby";

#[derive(Clone, Copy, Default)]
pub struct Directives {
    pub line_count: usize,
    pub separator: Option<char>,
    pub is_anki: bool,
    is_html: bool,
}

impl Directives {
    pub fn of(text: &str) -> Self {
        let mut found = Self::default();
        for line in text.lines() {
            match (
                line.trim_matches('"').strip_prefix("sep="),
                anki_setting(line),
            ) {
                (Some(rest), _) => found.separator = rest.chars().next(),
                (_, Some(("separator", value))) => {
                    let named = SEPARATORS
                        .iter()
                        .find(|(name, _)| value.to_lowercase().starts_with(name));
                    found.separator = named.map(|(_, sign)| *sign).or(value.chars().next());
                }
                (_, Some(("html", value))) => found.is_html = value.trim().starts_with("true"),
                (_, Some(_)) => {}
                (None, None) => break,
            }
            found.is_anki |= line.starts_with('#');
            found.line_count += 1;
        }
        found
    }

    /// A cell without the markup that the file says it has.
    pub fn plain(self, cell: &str) -> String {
        if !self.is_anki {
            return cell.to_owned();
        }
        let text = rewrite(cell, "[sound:", "]", |_| Some(""));
        let text = rewrite(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1));
        if !self.is_html {
            return text;
        }
        let text = rewrite(&text, "<style", "</style>", |_| Some(""));
        let text = rewrite(&text, "<", ">", |tag| {
            let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
            let is_inline = INLINE_TAGS
                .split(' ')
                .any(|inline| name.eq_ignore_ascii_case(inline));
            let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!');
            is_tag.then_some(if is_inline || name.starts_with('!') {
                ""
            } else {
                " "
            })
        });
        html_escape::decode_html_entities(&text).into_owned()
    }
}

fn anki_setting(line: &str) -> Option<(&str, &str)> {
    let setting = line.strip_prefix('#')?.split_once(':');
    setting.filter(|(key, _)| ANKI_KEYS.split(',').any(|known| known == *key))
}

/// The column, from 0, that a line says holds no word or hint.
pub fn declared_role(line: &str) -> Option<(usize, Role)> {
    let (key, value) = anki_setting(line).filter(|(key, _)| key.ends_with(" column"))?;
    let role = if key == "deck column" {
        Role::Category
    } else {
        Role::Ignored
    };
    Some((value.trim().parse::<usize>().ok()?.checked_sub(1)?, role))
}

/// Replaces what runs from `open` to `close`, unless `with` gives nothing for what is inside.
fn rewrite(text: &str, open: &str, close: &str, with: fn(&str) -> Option<&str>) -> String {
    let mut pieces = text.split(open);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let replaced =
            (piece.split_once(close)).and_then(|(inside, after)| Some([with(inside)?, after]));
        result.extend(replaced.unwrap_or([open, piece]));
    }
    result
}
