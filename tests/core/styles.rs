use parlour::translate::pig_latin::{
    Decoder, Ending, Steps, Style, Styling, decode, decode_in, encode, encode_in, readings,
    reversals,
};
use proptest::prelude::*;

use crate::seeded;

fn style(ending: Ending, hyphen: bool) -> Style {
    Style { ending, hyphen }
}

#[test]
fn only_a_word_with_nothing_to_move_takes_the_ending() {
    let text = "I SAW A B. Xray, hmm, don't quit Émile";
    assert_eq!(
        encode_in(style(Ending::Way, false), text),
        "IWAY AWSAY AWAY BAY. Xrayway, hmmay, on'tday itquay Émileway"
    );
    assert_eq!(
        encode_in(style(Ending::Hay, true), text),
        "I-HAY AW-SAY A-HAY B-AY. Xray-hay, hmm-ay, on't-day it-quay Émile-hay"
    );
    let steps = Steps::between("egg", "egg-yay").unwrap();
    assert_eq!((steps.coded_rest, steps.suffix), ("egg", "-yay"));
}

#[test]
fn auto_finds_each_style_in_a_short_message() {
    for text in [
        "We will win if you are in it.",
        "I have a well-known owl and an egg",
        "MEET ME AT THE OLD OAK",
        "Is it vitamin-d or an apple?",
    ] {
        for style in Style::all() {
            let coded = encode_in(style, text);
            assert_eq!(
                Decoder::default().dialect(Styling::Auto, &coded).style(),
                style,
                "{coded}"
            );
            assert_eq!(
                decode_in(Styling::Auto, &coded),
                decode_in(Styling::Fixed(style), &coded)
            );
        }
    }
}

#[test]
fn auto_reads_a_mixture() {
    let mixed = "Iway amway at-ay e-thay endyay ofyay ethay oadray, andway ityay isay oldcay";
    assert_eq!(
        decode_in(Styling::Auto, mixed),
        "I am at the end of the road, and it is cold"
    );
}

#[test]
fn a_word_that_may_well_be_another_is_right_or_else_dotted() {
    for (ending, text) in [
        (Ending::Way, "We won one in the west end wall"),
        (Ending::Way, "A witch has her wit and her wand"),
        (Ending::Hay, "The hen hid in the hedge by the hall"),
        (Ending::Yay, "They yell in our ears for years"),
    ] {
        let style = style(ending, false);
        let mut plain = text.split(' ');
        Decoder::default().decode_each(&encode_in(style, text), &style.into(), &mut |word| {
            let meant = plain.next();
            assert!(word.reading == meant || word.is_doubtful, "{meant:?}");
        });
        assert_eq!(plain.next(), None);
    }
}

#[test]
fn todays_words_come_back() {
    for text in [
        "OK",
        "ok bro",
        "Swipe the app",
        "my slime",
        "send an emoji or a selfie",
        "the USB url on my iPad",
    ] {
        assert_eq!(decode(&encode(text)), text);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn in_every_style_the_original_is_among_the_readings(word in "[A-Z]?[a-zéñ]{1,14}('[a-z])?|[A-Z]{2,14}|[bdrst]{6,20}[a-z]{0,4}|[wyhaeq]{1,2}[uyaw]{1,3}") {
        for style in Style::all() {
            let coded = encode_in(style, &word);
            prop_assert!(reversals(&coded, style.ending).contains(&word), "{}", coded);
            let decoded = decode_in(Styling::Fixed(style), &coded);
            prop_assert!(readings(&coded, &style.into()).contains(&decoded), "{}", coded);
            prop_assert_eq!(encode_in(style, &decoded), coded);
        }
    }
}
