use parlour::hangman::play::{Hangman, Setting, Stage};
use parlour::hangman::{Alphabet, Input, Round, Word};
use parlour::lists::{Lists, grid_of_text};
use parlour::party::{Party, Reason};

struct Host {
    hangman: Hangman,
    party: Party,
    lists: Lists,
    seed: u32,
}

impl Host {
    fn with_teams(count: usize) -> Self {
        let text = "word,category\ncat,pets\ndog,pets\nhen,pets\nrat,pets\nowl,pets\nrice,food\nCat,food\n123,pets";
        let lists = Lists::from([(
            "own".to_owned(),
            grid_of_text(text, Default::default()).unwrap().to_list(),
        )]);
        let mut party = Party::default();
        party.set_team_count(count);
        Self {
            hangman: Hangman::new(Alphabet::English, 1),
            party,
            lists,
            seed: 1,
        }
    }

    fn act<R>(&mut self, action: impl FnOnce(&mut Hangman, Setting) -> R) -> R {
        self.seed += 1;
        let setting = Setting {
            lists: &self.lists,
            party: &self.party,
            page: Alphabet::English,
            seed: self.seed,
        };
        action(&mut self.hangman, setting)
    }

    fn secret(&mut self, word: &str) -> Option<Round> {
        self.act(|it, setting| it.start_secret(Word::new(word, None).unwrap(), "", setting))
    }

    fn choose(&mut self, category: &str) {
        self.act(|it, setting| it.choose("own".into(), category.into(), setting));
    }

    fn play(&mut self, input: Input) {
        self.hangman.round.play(&input, &mut self.party).unwrap();
    }

    fn guess(&mut self, letters: &str) {
        letters
            .chars()
            .for_each(|it| self.play(Input::Letter(it.into())));
    }

    fn word(&self) -> String {
        self.hangman.round.game.word().text()
    }

    fn standing(&self) -> (Option<usize>, Vec<i32>) {
        let totals = self
            .party
            .playing()
            .into_iter()
            .map(|it| self.party.total(it));
        (self.hangman.round.turn(&self.party), totals.collect())
    }

    fn progress(&self) -> Option<(usize, usize)> {
        self.hangman.progress(&self.lists, Alphabet::English)
    }
}

#[test]
fn a_miss_passes_the_turn_and_an_undo_takes_its_points_back() {
    let mut host = Host::with_teams(2);
    host.secret("banana");
    host.guess("az");
    assert_eq!(host.standing(), (Some(1), vec![3, 0]));
    host.guess("nb");
    assert_eq!(host.standing(), (None, vec![3, 6]));
    host.act(Hangman::deal_next);
    assert_eq!(host.standing().0, Some(1));
    host.hangman.undo(&mut host.party);
    assert_eq!(
        (&*host.word(), host.standing()),
        ("banana", (None, vec![3, 6]))
    );
    host.hangman.undo(&mut host.party);
    assert_eq!(host.standing(), (Some(1), vec![3, 2]));
}

#[test]
fn a_team_joins_or_leaves_and_the_scores_and_the_round_stay() {
    let mut host = Host::with_teams(2);
    host.secret("banana");
    host.guess("az");
    host.party.join(None);
    assert_eq!(host.standing(), (Some(1), vec![3, 0, 0]));
    host.party.leave(1);
    host.guess("n");
    assert_eq!(host.standing(), (Some(2), vec![3, 2]));
    host.hangman.round.pass_turn(&host.party);
    assert_eq!(
        (host.standing().0, host.hangman.round.game.misses()),
        (Some(0), 1)
    );
}

#[test]
fn resuming_a_skipped_round_keeps_later_points() {
    let mut host = Host::with_teams(2);
    host.secret("banana");
    host.guess("a");
    let skipped = host.secret("cat").unwrap();
    host.guess("c");
    host.party.record(1, 5, Reason::Correction);
    let displaced = host.hangman.resume(skipped).unwrap();
    assert_eq!(
        (&*host.word(), host.standing()),
        ("banana", (Some(0), vec![3, 6]))
    );
    assert_eq!(displaced.game.mask(), [Some("c"), None, None]);
}

#[test]
fn five_rounds_of_five_words_play_each_once_and_then_end() {
    for seed in 0..20 {
        let mut host = Host {
            seed,
            ..Host::with_teams(0)
        };
        host.choose("");
        host.choose("pets");
        host.act(Hangman::deal_next);
        let mut words = Vec::new();
        for number in 1..=5 {
            assert_eq!(
                (host.hangman.stage, host.progress()),
                (Stage::Round, Some((number, 5)))
            );
            words.push(host.word());
            host.play(if number <= 2 {
                Input::GiveUp
            } else {
                Input::Word(host.word())
            });
            host.act(Hangman::deal_next);
        }
        let mut recap = host.hangman.recap(&host.lists, Alphabet::English);
        assert_eq!(
            (host.hangman.stage, recap.solved.len()),
            (Stage::EndOfList, 3)
        );
        host.act(Hangman::play_the_missed);
        assert!(words[..2].contains(&host.word()) && host.progress() == Some((1, 2)));
        recap.solved.append(&mut recap.missed);
        recap.solved.sort();
        assert_eq!(recap.solved, ["cat", "dog", "hen", "owl", "rat"]);
    }
}

#[test]
fn only_an_untouched_built_in_word_follows_the_page() {
    let mut host = Host::with_teams(0);
    host.act(|it, setting| {
        it.follow_page(Setting {
            page: Alphabet::Persian,
            ..setting
        })
    });
    assert_eq!(host.hangman.round.game.word().alphabet(), Alphabet::Persian);
    host.secret("secret");
    host.act(|it, setting| {
        it.follow_page(Setting {
            page: Alphabet::Arabic,
            ..setting
        })
    });
    assert_eq!(host.word(), "secret");
}
