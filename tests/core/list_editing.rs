use parlour::hangman::Hangman;
use parlour::lists::grid::{Grid, Mark, Role};
use parlour::lists::worksheet::{SheetKind, Worksheet};
use parlour::lists::{Answers, ListDraft, WordList, grid_of_text};
use parlour::rounds::hangman::{HangmanPlay, HangmanRound};
use parlour::rounds::{RoundKind, Subject};
use parlour::save;
use parlour::text::{Word, without_answer};
use parlour::translate::Game;

fn grid(text: &str) -> Grid {
    grid_of_text(text, Answers::default()).unwrap()
}

fn more(text: &str) -> Grid {
    let answers = Answers {
        has_no_preamble: true,
        ..Answers::default()
    };
    grid_of_text(text, answers).unwrap()
}

fn rows(grid: &Grid) -> Vec<String> {
    let entries = grid.to_list().entries.into_iter();
    Vec::from_iter(entries.map(|entry| [entry.word, entry.hint, entry.category].join("|")))
}

fn blanks(list: &WordList, seed: u32) -> Worksheet {
    Worksheet::new(list, "", SheetKind::Blanks, Default::default(), seed)
}

#[test]
fn adding_rows_changes_none_that_are_there() {
    let mut list = grid("id,word,hint\n1,cat,purrs\n2,dog,barks");
    let before = list.clone();
    list.append(&more("New Year\nEaster\nDiwali"));
    assert_eq!(
        (&list.rows[..3], &list.roles),
        (&before.rows[..], &before.roles)
    );
    assert_eq!(rows(&list)[2..], ["New Year||", "Easter||", "Diwali||"]);
}

#[test]
fn added_rows_bring_the_columns_that_they_need() {
    let (mut list, mut added) = (grid("cat\ndog"), more("owl\thoots\t7\nhen\tclucks\t8"));
    added.set_roles(&[Role::Word, Role::Hint, Role::Ignored]);
    list.append(&added);
    assert_eq!(rows(&list), ["cat||", "dog||", "owl|hoots|", "hen|clucks|"]);
    assert_eq!(list.rows[3].cells, ["hen", "clucks", "8"]);
}

#[test]
fn rows_pasted_into_a_cell_are_rows_and_overwrite_no_other() {
    let mut list = grid("cat\ndog");
    list.widen();
    list.paste_at(
        0,
        0,
        "owl\thoots\r\nhen\r\n\r\nbee\tbuzzes\tsmall\tspare\r\n",
    );
    assert_eq!(
        rows(&list),
        ["owl|hoots|", "hen||", "bee|buzzes|small", "dog||"]
    );
    assert_eq!(
        Vec::from_iter(list.rows.iter().map(|row| row.line)),
        [1, 2, 3, 4]
    );
    assert_eq!(list.rows[2].cell(3), "spare");
}

#[test]
fn a_heading_that_is_ticked_and_unticked_comes_back_even_after_a_reload() {
    let mut draft = ListDraft {
        grid: grid("Animals:\ncat\ndog\nFood:\nbread\nrice"),
        more: "jam".to_owned(),
    };
    let before = draft.clone();
    assert_eq!(draft.grid.rows[3].mark, Mark::Heading);
    draft.grid.tick(3, true);
    assert_eq!(rows(&draft.grid)[3], "bread||Animals");
    let mut draft: ListDraft = save::read(&save::write(&draft)).unwrap();
    draft.grid.tick(3, false);
    assert_eq!(draft, before);
    assert_eq!(draft.to_list().entries[4].word, "jam");
}

#[test]
fn a_game_counts_only_what_it_can_ask() {
    let list = grid("word,category\ncat,pets\nCat,farm\n123,pets\nقطة,pets\ndog,farm").to_list();
    assert_eq!(Subject::Hangman.count(&list, ""), 3);
    assert_eq!(Subject::Hangman.count(&list, "pets"), 2);
    assert_eq!(Subject::Phrase(Game::PigLatin).count(&list, "pets"), 1);
    assert_eq!(list.part("farm").entries.len(), 2);
}

#[test]
fn a_hint_never_shows_its_own_answer() {
    for (hint, answer, shown) in [
        ("A Cat, or two cats", "cat", "A ___, or two ___s"),
        ("to locate", "cat", "to locate"),
        ("un CAFE noir", "café", "un ___ noir"),
        ("an ant", "an", "___ ant"),
        ("القِطّة تموء", "قطة", "ال___ تموء"),
        ("anything", "", "anything"),
    ] {
        assert_eq!(without_answer(hint, answer), shown);
    }
    let list = grid("word,hint\ncat,The cat purrs").to_list();
    assert_eq!(blanks(&list, 0).questions[0].hint, "The ___ purrs");
    let word = Word::new("cat", None).unwrap();
    let mut round = HangmanRound::new(Hangman::new(word, "The cat purrs", 6));
    round.play(&HangmanPlay::Hint).unwrap();
    assert_eq!(round.shown(false).hint.unwrap(), "The ___ purrs");
}

#[test]
fn words_with_no_hint_go_in_a_bank_that_is_not_in_the_order_asked() {
    let list = grid("word,hint\ncat,\nowl,hoots\ndog,").to_list();
    for seed in 0..20 {
        assert_eq!(blanks(&list, seed).word_bank, ["dog", "cat"]);
    }
}
