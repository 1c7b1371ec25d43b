use crate::lists::{Entry, WordList};
use crate::save::envelope::Stored;
use crate::save::shapes::v3;
use crate::text::Alphabet;

mirror!(struct WordList as List: name, language, entries, is_guest);
mirror!(struct Entry: word, hint, category);

impl Stored for Alphabet {
    type Shape = String;

    fn to_shape(&self) -> String {
        self.code().to_owned()
    }

    fn from_shape(code: String) -> Option<Self> {
        Self::from_code(&code)
    }
}
