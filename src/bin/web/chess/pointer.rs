//! Mouse, pen and touch on the board: a tap, a drag, or a right-drag that draws.

use cozy_chess::Square;
use leptos::prelude::*;
use parlour::chess::free_board::Action;
use parlour::chess::message::read_square;
use web_sys::{Event, PointerEvent};

use super::board::square_at;
use super::club::{Club, Hand};
use super::pieces::picture;
use crate::browser::{closest, closest_attribute};

/// A press that travels less than this, in squares, is still a tap.
const TAP_SLOP: f64 = 0.25;
const RIGHT_BUTTON: i16 = 2;

/// In squares from the board's top left corner.
type Point = (f64, f64);

#[derive(Clone, Copy, PartialEq)]
struct Press {
    pointer: i32,
    from: Square,
    start: Point,
    now: Point,
    is_drawing: bool,
    has_travelled: bool,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    club: Club,
    is_flipped: Memo<bool>,
    press: RwSignal<Option<Press>>,
    pub dragged_from: Memo<Option<Square>>,
}

pub fn square_of(event: &Event) -> Option<Square> {
    read_square(&closest_attribute(event, "data-square")?)
}

fn point(event: &PointerEvent) -> Option<Point> {
    let board = closest(event, ".board")?.get_bounding_client_rect();
    let x = (f64::from(event.client_x()) - board.left()) / board.width();
    let y = (f64::from(event.client_y()) - board.top()) / board.height();
    Some((x * 8.0, y * 8.0))
}

impl Pointer {
    pub fn new(club: Club, is_flipped: Memo<bool>) -> Self {
        let press: RwSignal<Option<Press>> = RwSignal::new(None);
        let dragged_from = Memo::new(move |_| {
            let press = press
                .get()
                .filter(|it| it.has_travelled && !it.is_drawing)?;
            club.held().filter(|&held| held == press.from)
        });
        Self {
            club,
            is_flipped,
            press,
            dragged_from,
        }
    }

    fn square_under(self, (x, y): Point) -> Option<Square> {
        (x >= 0.0 && y >= 0.0).then(|| square_at(x as usize, y as usize, self.is_flipped.get()))?
    }

    /// The press that `event` belongs to. A second finger is not a second hand.
    fn press_of(self, event: &PointerEvent) -> Option<Press> {
        self.press
            .get()
            .filter(|it| it.pointer == event.pointer_id())
    }

    pub fn press(self, event: &PointerEvent) {
        let (Some(from), Some(start), true) = (square_of(event), point(event), event.is_primary())
        else {
            return;
        };
        let _ = closest(event, ".board").map(|board| board.set_pointer_capture(event.pointer_id()));
        self.press.set(Some(Press {
            pointer: event.pointer_id(),
            from,
            start,
            now: start,
            is_drawing: event.button() == RIGHT_BUTTON
                || matches!(self.club.hand.get(), Hand::Pencil(_)),
            has_travelled: false,
        }));
    }

    pub fn travel(self, event: &PointerEvent) {
        let (Some(press), Some(now)) = (self.press_of(event), point(event)) else {
            return;
        };
        // With a piece in hand, an unsteady tap on another must still be a tap, and capture it.
        let is_far = match self.club.hand.get() {
            Hand::Empty => (now.0 - press.start.0).hypot(now.1 - press.start.1) > TAP_SLOP,
            _ => self.square_under(now) != Some(press.from),
        };
        let has_travelled = press.has_travelled || is_far;
        if has_travelled && !press.has_travelled && !press.is_drawing {
            self.club.pick_up(press.from);
        }
        self.press.set(Some(Press {
            now,
            has_travelled,
            ..press
        }));
    }

    pub fn lift(self, event: &PointerEvent) {
        self.travel(event);
        let Some(press) = self.press_of(event) else {
            return;
        };
        let is_dragging = self.dragged_from.get().is_some();
        self.cancel();
        match self.square_under(press.now) {
            Some(to) if press.is_drawing => self.club.draw(press.from, to),
            Some(to) if is_dragging && to != press.from => self.club.send(press.from, to),
            Some(to) if !is_dragging && to == press.from => self.club.tap(to),
            None if is_dragging && self.club.is_free.get() => {
                self.club.act(Action::Remove(press.from))
            }
            _ => {}
        }
    }

    pub fn cancel(self) {
        self.press.set(None);
    }

    /// The finished drawings, and the one under the pointer.
    pub fn drawings(self) -> Vec<(Square, Square)> {
        let press = self.press.get().filter(|it| it.is_drawing);
        let mut drawings = self.club.drawings.get();
        drawings.extend(press.and_then(|it| Some((it.from, self.square_under(it.now)?))));
        drawings
    }

    pub fn dragged_piece(self) -> AnyView {
        let place = move || {
            let (x, y) = self.press.get()?.now;
            Some(format!(
                "translate: {}% {}%",
                (x * 100.0) as i32 - 50,
                (y * 100.0) as i32 - 50
            ))
        };
        let piece = move || self.club.man_on(self.dragged_from.get()?).map(picture);
        view! {
            <div class="dragged" style=place>
                {piece}
            </div>
        }
        .into_any()
    }
}
