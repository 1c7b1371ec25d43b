//! The learners as one signal: commands go in, and effects are carried out.

use std::ops::Deref;

use parlour::learners::{
    Activity, Command, Effect, Homework, Learner, Learners, LearnersCommand, SoloGame,
};
use parlour::packs::Age;
use parlour::rounds::{Ease, Refused};
use parlour::session::{self, Plan};
use parlour::work::{IntoParts, Part};

use super::pending::Pending;
use super::replaced::ReplacedStore;
use super::saves::Saves;
use super::settings::SettingsStore;
use crate::platform::clock::{now, today};
use crate::wording::alphabets::page_alphabet;
use crate::wording::matches as text;

#[derive(Clone, Copy)]
pub struct LearnerStore {
    saves: Saves,
    pending: Pending,
    settings: SettingsStore,
    replaced: ReplacedStore,
}

impl LearnerStore {
    pub(super) fn new(
        saves: Saves,
        pending: Pending,
        settings: SettingsStore,
        replaced: ReplacedStore,
    ) -> Self {
        Self {
            saves,
            pending,
            settings,
            replaced,
        }
    }

    /// Reads the learner who is playing.
    pub fn with<R>(self, read: impl FnOnce(&Learner) -> R) -> R {
        read(self.saves.learners.read().current())
    }

    pub fn with_game<R>(self, activity: Activity, read: impl FnOnce(&SoloGame) -> R) -> Option<R> {
        self.with(|learner| learner.game(activity).map(read))
    }

    pub fn name(self) -> String {
        self.with(|learner| learner.name().to_owned())
    }

    /// Reads everybody who shares this device.
    pub fn everybody(self) -> impl Deref<Target = Learners> {
        self.saves.learners.read()
    }

    pub fn hand_to(self, name: &str) {
        let mut work = self.saves.work();
        let effects = work.hand_to(name, now()).unwrap_or_default();
        self.saves.set_work(work);
        self.carry_out(effects);
    }

    pub(super) fn open_homework_as(self, name: &str, homework: Homework) {
        let mut work = self.saves.work();
        let effects = work.open_homework_as(name, homework);
        self.saves.set_work(work);
        self.carry_out(effects);
    }

    pub fn plan(self, activity: Activity) -> Plan {
        let plan = self.with_game(activity, |game| game.plan.clone());
        plan.unwrap_or_default()
    }

    pub fn send(self, command: impl Into<LearnersCommand>) {
        self.carry_out(self.apply(command).unwrap_or_default());
    }

    pub fn play(self, activity: Activity, command: session::Command) {
        let at = command.at();
        match self.apply(Command::Play(activity, command)) {
            Ok(effects) => {
                self.pending.clear();
                self.carry_out(effects);
            }
            Err(Refused::Guess(cause)) => self.pending.refuse(at, cause),
            Err(Refused::NotNow | Refused::NotYours) => {}
        }
    }

    pub fn begin(self, game: SoloGame) {
        self.send(Command::Begin(Box::new(game)));
    }

    pub fn deal(self, activity: Activity, plan: Plan) {
        self.begin(self.dealt(activity, plan));
    }

    /// Starts a set at this level, in the same way of playing.
    pub fn choose_level(self, activity: Activity, level: Age) {
        let mut eases = self.plan(activity).eases;
        eases.retain(|ease| *ease != Ease::EasyWords);
        self.send(Command::Level(level));
        self.deal(
            activity,
            Plan {
                eases,
                ..Plan::default()
            },
        );
    }

    pub fn play_again(self, activity: Activity) {
        let deal = |library: session::Library| self.with(|it| it.deal_again(activity, library));
        if let Some(game) = self.saves.with_library(deal) {
            self.begin(game);
        }
    }

    /// Deals a game if the activity has none, or has one of words that are no longer wanted.
    pub(super) fn deal_if_due(self, activity: Activity) {
        let list = self.saves.translator.read().list.clone();
        let due = self.with(|learner| {
            let lists = self.saves.lists.read();
            learner.plan_due(activity, page_alphabet(), &list, &today(), now(), &lists)
        });
        if let Some(plan) = due {
            self.send_quietly(Command::Begin(Box::new(self.dealt(activity, plan))));
        }
    }

    /// Says nothing of a game that the command puts away.
    pub fn send_quietly(self, command: Command) {
        let effects = self.apply(command).unwrap_or_default();
        let put_away = effects.into_iter().flat_map(Effect::into_parts);
        self.replaced.keep_quietly(put_away);
    }

    pub fn follow_house_rules(self) {
        self.send(Command::Follow(self.saves.house_rules()));
    }

    fn dealt(self, activity: Activity, plan: Plan) -> SoloGame {
        let language = page_alphabet();
        let plan = Plan { language, ..plan };
        (self.saves).with_library(|library| self.with(|it| it.deal(activity, plan, library)))
    }

    fn apply(self, command: impl Into<LearnersCommand>) -> Result<Vec<Effect>, Refused> {
        (self.saves.learners).try_update(|learners| learners.apply(command.into(), now()))
    }

    fn carry_out(self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Cue(cue) => self.settings.play(cue),
                Effect::MovedOn => self.pending.clear(),
                Effect::PutAway(game) if game.would_be_missed() => {
                    self.replaced
                        .keep([Part::SoloGame(game)], text::SESSION_ENDED);
                }
                Effect::PutAway(game) => drop(self.replaced.keep_quietly([Part::SoloGame(game)])),
            }
        }
    }
}
