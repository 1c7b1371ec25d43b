//! A device's end of the line: what it has asked, and the last that it heard.

use super::messages::{Bulletin, DeviceView, MOST_REQUESTS, Report, fits};
use super::wire::Up;
use crate::jobs::{from_message, to_message};
use crate::room::{Countdown, Millis, Notice, Request};

/// More than a player could do in one round.
const MOST_UNSENT: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    /// All that a reload must keep.
    report: Report,
    last_serial: u64,
    view: Option<DeviceView>,
    notice: Option<Notice>,
}

impl Device {
    pub fn new(token: String) -> Self {
        let requests = Vec::new();
        Self::resume(Report { token, requests })
    }

    pub fn resume(report: Report) -> Self {
        Self {
            last_serial: report.requests.last().map_or(0, |(serial, _)| *serial),
            report,
            view: None,
            notice: None,
        }
    }

    pub fn kept(&self) -> &Report {
        &self.report
    }

    pub fn view(&self) -> Option<&DeviceView> {
        self.view.as_ref()
    }

    /// Why the last request changed nothing.
    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    /// Whether the host has yet to acknowledge something.
    pub fn is_sending(&self) -> bool {
        !self.report.requests.is_empty()
    }

    /// Numbers go by the clock, so that two tabs of one device do not use the same one.
    pub fn ask(&mut self, request: Request, now: Millis) {
        self.notice = None;
        if fits(&request) && self.report.requests.len() < MOST_UNSENT {
            self.last_serial = now.max(self.last_serial.saturating_add(1));
            self.report.requests.push((self.last_serial, request));
        }
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// To be sent when the host arrives, after each request, and now and then while any is unanswered.
    pub fn message(&self) -> Up {
        Up::ToHost(to_message(&Report {
            token: self.report.token.clone(),
            requests: self
                .report
                .requests
                .iter()
                .take(MOST_REQUESTS)
                .cloned()
                .collect(),
        }))
    }

    pub fn hear(&mut self, message: &[u8], now: Millis) {
        let Some(Bulletin {
            acknowledged,
            notice,
            sent_at,
            mut view,
        }) = from_message(message)
        else {
            return;
        };
        self.report
            .requests
            .retain(|(serial, _)| *serial > acknowledged);
        self.last_serial = self.last_serial.max(acknowledged);
        // This device's clock need not agree with the host's.
        if let DeviceView::Playing(_, view) | DeviceView::Screen(view) | DeviceView::Remote(view) =
            &mut view
            && let Some(Countdown::RunningUntil(end)) =
                view.clock.as_mut().map(|clock| &mut clock.countdown)
        {
            *end = now.saturating_add(end.saturating_sub(sent_at));
        }
        let place = |view: &DeviceView| {
            (
                std::mem::discriminant(view),
                view.view().map(|view| view.at),
            )
        };
        let has_moved_on = self.view.as_ref().map(place) != Some(place(&view));
        self.notice = notice.or(self.notice.filter(|_| !has_moved_on));
        self.view = Some(view);
    }
}
