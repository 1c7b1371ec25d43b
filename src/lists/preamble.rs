//! Lines that are meant for programs: Excel's `sep=`, and the headers of an Anki export.

use super::grid::Role;

#[derive(Default)]
pub struct Preamble {
    pub line_count: usize,
    pub separator: Option<char>,
    pub is_html: Option<bool>,
    /// Columns, from 0, that hold no word or hint.
    pub roles: Vec<(usize, Role)>,
}

impl Preamble {
    pub fn of(text: &str) -> Self {
        let mut preamble = Self::default();
        preamble.line_count = text
            .lines()
            .take_while(|line| preamble.take(line).is_some())
            .count();
        preamble
    }

    fn take(&mut self, line: &str) -> Option<()> {
        if let Some(rest) = line.trim_matches('"').strip_prefix("sep=") {
            self.separator = rest.chars().next();
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        let column = || value.trim().parse::<usize>().ok()?.checked_sub(1);
        match key {
            "separator" => self.separator = separator(value),
            "html" => self.is_html = Some(value.starts_with("true")),
            "deck column" => self.roles.push((column()?, Role::Category)),
            "tags column" | "notetype column" | "guid column" => {
                self.roles.push((column()?, Role::Ignored))
            }
            "columns" | "tags" | "deck" | "notetype" => {}
            _ => return None,
        }
        Some(())
    }
}

fn separator(name: &str) -> Option<char> {
    let named = [
        ("tab", '\t'),
        ("comma", ','),
        ("semicolon", ';'),
        ("pipe", '|'),
        ("colon", ':'),
        ("space", ' '),
    ];
    let found = named
        .into_iter()
        .find(|it| name.to_lowercase().starts_with(it.0));
    found.map(|it| it.1).or(name.chars().next())
}

/// Tags that part the words on either side of them, and tags that do not.
const BREAKS: [&str; 11] = [
    "br", "div", "p", "li", "ul", "ol", "tr", "td", "table", "hr", "img",
];
const INLINE: [&str; 11] = [
    "b", "i", "u", "em", "strong", "span", "font", "a", "sub", "sup", "code",
];

/// A flash card's field as text. Whatever is no known tag stays, as in "3 < 5".
pub fn without_html(mut field: &str) -> String {
    let mut text = String::new();
    while let Some((before, after)) = field.split_once('<') {
        let name = after
            .trim_start_matches('/')
            .split(|c: char| !c.is_ascii_alphabetic())
            .next();
        let name = name.unwrap_or_default().to_lowercase();
        let is_tag = BREAKS.contains(&&*name) || INLINE.contains(&&*name);
        let end = after
            .find(['<', '>'])
            .filter(|&at| is_tag && after[at..].starts_with('>'));
        text.push_str(before);
        text.push_str(match end {
            None => "<",
            Some(_) if BREAKS.contains(&&*name) => " ",
            Some(_) => "",
        });
        field = &after[end.map_or(0, |at| at + 1)..];
    }
    text.push_str(field);
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default().to_owned();
    let silent = parts.fold(first, |text, part| {
        text + part.split_once(']').map_or(part, |it| it.1)
    });
    html_escape::decode_html_entities(&silent).into_owned()
}
