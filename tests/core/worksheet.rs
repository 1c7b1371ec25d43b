use parlour::lists::grid_of_text;
use parlour::lists::worksheet::{SheetKind, Worksheet};
use parlour::translate::Game;
use parlour::translate::pig_latin::{Ending, Style};

#[test]
fn a_worksheet_asks_what_it_can_and_counts_the_rest() {
    let list = grid_of_text(
        "word,hint\nice-cream cone,cold\nأسد,يزأر",
        Default::default(),
    )
    .unwrap()
    .to_list();
    let sheet = |kind| {
        Worksheet::new(
            &list,
            "",
            kind,
            Style {
                ending: Ending::Way,
                hyphen: false,
            },
            1,
        )
    };
    let decoding = sheet(SheetKind::Decode(Game::PigLatin));
    assert_eq!(
        (&*decoding.questions[0].given, decoding.left_out),
        ("iceway-eamcray onecay", 1)
    );
    let blanks = sheet(SheetKind::Blanks).questions;
    assert_eq!(
        (&*blanks[0].given, &*blanks[0].hint),
        ("___-_____ ____", "cold")
    );
    assert!(blanks[1].is_right_to_left);
}
