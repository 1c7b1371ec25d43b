//! Counts the Pig Latin decoder's model from a folder of English text, SCOWL's word lists and a list
//! of frequencies. `scripts/count-model` gathers those, and runs this.

mod context;
mod counts;
mod fit;
mod lexicon;
mod spelling;
mod twins;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use parlour::translate::pig_latin::Ending;
use parlour::translate::pig_latin::model::{LogOdds, Model};

/// Model-written phrases of the kind that children type, and that old books have few of.
const EVERYDAY: &str = include_str!("everyday.txt");
const EVERYDAY_WEIGHT: usize = 12;
/// Model-written too.
const TODAYS_WORDS: &str = include_str!("today.txt");

/// Entries by table and score, in the order that they are written.
#[derive(Default)]
struct ModelFile {
    lines: BTreeMap<(String, LogOdds), BTreeSet<String>>,
    twins: BTreeSet<String>,
}

impl ModelFile {
    fn add(&mut self, table: &str, score: LogOdds, entry: &str) {
        // A twin's own line already says how common it is.
        if table != "word" || !self.twins.contains(entry) {
            let entries = self.lines.entry((table.to_owned(), score)).or_default();
            entries.insert(entry.to_owned());
        }
    }

    fn add_twin(&mut self, score: LogOdds, word: &str) {
        self.add("twin", score, word);
        self.twins.insert(word.to_owned());
    }

    fn text(&self) -> String {
        let line = |((table, score), entries): (&(String, LogOdds), &BTreeSet<String>)| {
            let entries = Vec::from_iter(entries.iter().cloned());
            format!("{table} {score} {}\n", entries.join(" "))
        };
        self.lines.iter().map(line).collect()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [text_dir, scowl_dir, frequencies, held_out @ ..] = arguments.as_slice() else {
        return Err("usage: build-model TEXT_DIR SCOWL_DIR FREQUENCIES [HELD_OUT_FILE...]".into());
    };
    let mut paths = files(Path::new(text_dir))?;
    for name in held_out {
        let place = paths.iter().position(|path| path.ends_with(name));
        paths.remove(place.ok_or_else(|| format!("{name} is not in {text_dir}"))?);
    }
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    let mut books: Vec<String> = paths
        .iter()
        .map(|path| read(path))
        .collect::<Result<_, _>>()?;

    books.push(EVERYDAY.repeat(EVERYDAY_WEIGHT));

    let mut counts = counts::Counts::default();
    for book in &books {
        counts.add_book(book);
    }
    let mut scowl = Vec::new();
    for path in files(Path::new(scowl_dir))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        scowl.extend(counts::ScowlList::new(&name, read(&path)?));
    }
    scowl.iter().for_each(|list| counts.add_scowl_list(list));
    counts.add_frequencies(&read(Path::new(frequencies))?);
    TODAYS_WORDS
        .split_whitespace()
        .for_each(|word| counts.add_todays_word(word));

    // Each stage learns only what the stages before it get wrong.
    let mut file = ModelFile::default();
    spelling::learn(&counts, &mut file);
    twins::Dictionary::of(&scowl).list_twins(&counts, &mut file);
    lexicon::list_witnesses(&counts, &mut file);
    for case in counts::CASES {
        // A word that is listed for one style may upset another, so the default has the last word.
        for ending in Ending::ALL.into_iter().chain(Ending::ALL.into_iter().rev()) {
            lexicon::learn(
                &counts,
                &Model::parse(&file.text()),
                case,
                ending,
                &mut file,
            );
        }
    }
    context::learn(&books, &Model::parse(&file.text()), &mut file);
    print!("{}", file.text());
    Ok(())
}

fn files(dir: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(dir).map_err(|cause| format!("{}: {cause}", dir.display()))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|cause| format!("{}: {cause}", path.display()))
}
