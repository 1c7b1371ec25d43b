use parlour::lists::grid_of_text;
use parlour::lists::worksheet::{SheetKind, Worksheet};
use parlour::translate::lesson::Topic;
use parlour::translate::lesson::slides::{SlideStep, slides};
use parlour::translate::pig_latin::{Ending, Style};
use parlour::translate::{Game, coded};

const GAMES: [Game; 2] = [Game::PigLatin, Game::Gibberish];

#[test]
fn each_example_shows_its_rule_and_ends_as_its_code() {
    for (game, style) in GAMES
        .into_iter()
        .flat_map(|game| Style::all().map(move |style| (game, style)))
    {
        let ends = Vec::from_iter(
            slides(game)
                .into_iter()
                .filter(|it| it.step == SlideStep::Add),
        );
        assert_eq!(ends.len(), 2 * Topic::of_game(game).count());
        for slide in ends {
            assert_eq!(Topic::of(game, slide.word), slide.topic);
            assert_eq!(
                Some(slide.tiles(style).iter().map(|it| it.letter).collect()),
                coded(slide.word, game, style)
            );
        }
    }
}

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
