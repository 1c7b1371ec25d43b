//! Changes to the plan and the teams.

use super::{Applied, Match};
use crate::matches::clock::Clock;
use crate::matches::refusal::Refusal;
use crate::matches::show::GROWN_UPS_SECONDS;
use crate::matches::teams::{Member, TeamChange};
use crate::packs::Age;
use crate::session::{Change, Plan};
use crate::time::Millis;

impl Match {
    /// Only players on devices can play each for themselves, and only from the start.
    pub fn can_have_no_teams(&self) -> bool {
        self.room().is_some() && self.contest().is_none()
    }

    pub(super) fn set_plan(&mut self, plan: Plan) {
        if plan.class != self.0.plan.class {
            self.0.teams.deal(Vec::new());
        }
        if let Some(pack) = plan.pack()
            && plan.source != self.0.plan.source
        {
            self.0.show.age = match pack.age {
                Age::Pictures => Age::FirstWords,
                age => age,
            };
        }
        self.0.plan = plan;
    }

    pub(super) fn set_age(&mut self, age: Age) {
        let was_for_grown_ups = self.0.show.is_for_grown_ups();
        self.0.show.age = age;
        if self.0.show.is_for_grown_ups() {
            self.0.clock.get_or_insert(Clock::of(GROWN_UPS_SECONDS));
        } else if was_for_grown_ups {
            self.0.clock = None;
        }
    }

    pub(super) fn follow_roll(&mut self, roll: &[Member]) -> Applied {
        let mut has_changed = false;
        for member in self.0.teams.members_mut() {
            let listed = roll.iter().find(|listed| listed.pupil == member.pupil);
            if let Some(listed) = listed.filter(|listed| listed.name != member.name) {
                member.name.clone_from(&listed.name);
                has_changed = true;
            }
        }
        if !has_changed {
            return Err(Refusal::NotNow);
        }
        Ok(Vec::new())
    }

    pub(super) fn change_teams(&mut self, change: TeamChange, now: Millis) -> Applied {
        let is_allowed = match (&change, self.contest()) {
            (TeamChange::Rename(..) | TeamChange::ChangeFace(_), _) => true,
            (TeamChange::SetCount(0), _) => self.can_have_no_teams(),
            (_, None) => true,
            // The players of a match on devices keep the teams that they began in.
            (_, Some(contest)) => !contest.is_on_devices(),
        };
        if !is_allowed {
            return Err(Refusal::NotNow);
        }
        let is_deal = matches!(change, TeamChange::Deal(_));
        let mut teams = self.teams();
        teams.change(change)?;
        if is_deal || teams.playing() != self.0.teams.playing() {
            self.0.players.share_out(&teams);
        }
        self.0.teams = teams;
        Ok(self
            .change_session(Change::TeamsChanged, now)
            .unwrap_or_default())
    }
}
