use parlour::chess::import::{CheckedGames, Contents};
use parlour::jobs::{
    GuessedEncoding, Job, Opened, ReadGames, ReadList, ReadText, Reply, Request, answer,
    from_message, to_message,
};

/// Goes through the messages, as the page and the worker do.
fn ask<J: Job>(job: J, file: &[u8], encoding: Option<&str>) -> (Opened<J::Output>, Vec<u8>) {
    let request = Request {
        job: job.into(),
        encoding: encoding.map(str::to_owned),
        language: "en".to_owned(),
    };
    let mut told = Vec::new();
    let reply = answer(
        &from_message(&to_message(&request)).unwrap(),
        file,
        &mut |percent| told.push(percent),
    );
    (
        from_message::<Reply<J::Output>>(&reply).unwrap().unwrap(),
        told,
    )
}

#[test]
fn a_guessed_encoding_is_named_and_a_chosen_one_is_used() {
    let read_as = |name: &str, words: [&str; 2]| {
        Some(GuessedEncoding {
            name: name.to_owned(),
            words: words.map(str::to_owned).into(),
        })
    };
    let file = b"cat,na\xefve\nna\xefve,\xa31";
    assert_eq!(
        ask(ReadText, file, None).0.guessed,
        read_as("windows-1252", ["naïve", "£1"])
    );
    let opened = ask(ReadText, file, Some("cp1251")).0;
    assert_eq!(opened.content, "cat,naпve\nnaпve,Ј1");
    assert_eq!(opened.guessed, read_as("windows-1251", ["naпve", "Ј1"]));
    assert_eq!(
        ask(ReadText, "naïve".as_bytes(), Some("cp1251")).0.guessed,
        None
    );
}

#[test]
fn more_rows_for_a_list_have_no_title_but_may_have_a_header() {
    let words = |text: &str, is_more: bool| {
        let job = ReadList {
            sheet: None,
            is_more,
        };
        ask(job, text.as_bytes(), None)
            .0
            .content
            .read
            .unwrap()
            .entries()
            .len()
    };
    let titled = "Spelling bee\nEaster\nDiwali";
    assert_eq!([words(titled, false), words(titled, true)], [2, 3]);
    assert_eq!(words("Word,Hint\nEaster,eggs", true), 1);
}

#[test]
fn a_file_of_games_is_cut_into_games_that_read_by_themselves() {
    let file =
        "[White \"Ali\"]\n[Result \"1-0\"]\n1. e4 1-0 {won}\n[White \"Bo\"]\n1. Ke3 *\n1. d4 d5 *";
    let (opened, told) = ask(ReadGames, file.as_bytes(), None);
    let Ok(Contents::Games(CheckedGames {
        listed: good,
        first_errors,
        error_count,
        ..
    })) = opened.content
    else {
        panic!()
    };
    assert_eq!(
        Vec::from_iter(good.iter().map(|game| &game.title)),
        ["1. Ali – ? · 1-0", "3. ? – ?"]
    );
    assert!(good[0].pgn.ends_with("{won}"));
    assert_eq!(good[1].record().final_position().move_number(), 2);
    assert_eq!((error_count, &*first_errors[0].token), (1, "Ke3"));
    assert!(
        told.is_sorted() && told.len() == 3 && told[2] == 100,
        "{told:?}"
    );
}
