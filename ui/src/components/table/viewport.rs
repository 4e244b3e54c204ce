//! Which lines are in sight, and keeping them there while the list and the page above it change.

use std::ops::Range;

use leptos::prelude::*;
use runvitals_view::list::SessionList;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};

use crate::state::board::Board;
use crate::state::host::Host;

/// Drawn beyond each edge, so that scrolling shows no gap.
const SPARE: usize = 6;
const BEFORE_MEASURING: usize = 24;
const ROWS_IN_RULER: f64 = 10_000.0;
const MOST_DRAWN: usize = 150;
/// One row may jump to the top when its status changes, so several vote on how far the list has moved.
const ANCHORS: usize = 5;

#[derive(Clone, Copy)]
pub struct Viewport {
    host: Host,
    /// The first line in sight, and how many fit.
    sight: RwSignal<(usize, usize)>,
    /// How far down the scrolled content the first row was, and whether the details were open then.
    offset: RwSignal<Option<(f64, bool)>>,
}

struct Layout {
    scroller: HtmlElement,
    row_height: f64,
    /// From the top of what is in sight down to the first row; negative once that has scrolled away.
    rows_top: f64,
    /// The same, to the lower edge of the headings.
    head_bottom: f64,
}

impl Viewport {
    pub fn follow(board: Board) -> Self {
        let viewport = Self {
            host: Host::get(),
            sight: RwSignal::new((0, BEFORE_MEASURING)),
            offset: RwSignal::new(None),
        };
        Effect::new(move || _ = viewport.watch_layout());
        Effect::new(move || {
            let id = board.cursor.get();
            untrack(|| viewport.reveal(board, id.as_deref()));
        });

        let choice =
            Memo::new(move |_| board.view.with(|view| (view.filter.clone(), view.search.clone(), view.sort)));
        let place = move || (viewport.anchors(&board.lines.read(), board.cursor.get()), choice.get());
        let keep_place = move |(_, choice): &(_, _), last: Option<&(Vec<_>, _)>, _| match last {
            Some((anchors, chosen)) if chosen == choice => {
                viewport.hold_still(anchors, &board.lines.read_untracked())
            }
            _ => viewport.scroll_to_start(),
        };
        Effect::watch(place, keep_place, false);
        viewport
    }

    pub fn range(self) -> Range<usize> {
        let (first, count) = self.sight.get();
        first.saturating_sub(SPARE)..first + count.min(MOST_DRAWN) + SPARE
    }

    fn watch_layout(self) -> Option<()> {
        let scroller = self.host.find(".scroller")?;
        let measure = Closure::<dyn Fn()>::new(move || self.measure());
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok()?;
        let watched =
            [".scroller", ".content", ".toolbar", ".ruler"].into_iter().filter_map(|it| self.host.find(it));
        watched.for_each(|element| observer.observe(&element));
        scroller.set_onscroll(Some(measure.as_ref().unchecked_ref()));
        let held = StoredValue::new_local((scroller, observer, measure));
        on_cleanup(move || {
            held.with_value(|(scroller, observer, _)| {
                scroller.set_onscroll(None);
                observer.disconnect();
            });
        });
        Some(())
    }

    fn layout(self) -> Option<Layout> {
        let scroller = self.host.find(".scroller")?;
        let [ruler, rows, head] =
            [".ruler", ".rows", ".head"].map(|it| Some(self.host.find(it)?.get_bounding_client_rect()));
        let top = scroller.get_bounding_client_rect().top();
        let row_height = ruler?.height() / ROWS_IN_RULER;
        (row_height > 0.0).then_some(Layout {
            scroller,
            row_height,
            rows_top: rows?.top() - top,
            head_bottom: head?.bottom() - top,
        })
    }

    fn measure(self) {
        let Some(Layout { scroller, row_height, mut rows_top, .. }) = self.layout() else { return };
        if let Some(toolbar) = self.host.find(".toolbar") {
            _ = scroller.style().set_property("--toolbar", &format!("{}px", toolbar.offset_height()));
        }
        let offset = rows_top + f64::from(scroller.scroll_top());
        let has_detail = self.host.find(".detail").is_some();
        let (last_offset, had_detail) = self.offset.get_untracked().unwrap_or((offset, has_detail));
        self.offset.set(Some((offset, has_detail)));
        let growth = offset - last_offset;
        // The details narrow what is above the rows, which must not move the one that was clicked.
        if growth.abs() > 1.5 && (rows_top - growth < 0.0 || has_detail != had_detail) {
            scroller.scroll_by_with_x_and_y(0.0, growth);
            rows_top -= growth;
        }
        let sight = (
            (-rows_top / row_height) as usize,
            (f64::from(scroller.client_height()) / row_height) as usize + 2,
        );
        if sight != self.sight.get_untracked() {
            self.sight.set(sight);
        }
    }

    fn scroll_by(self, distance: impl FnOnce(&Layout) -> f64) {
        self.layout().inspect(|layout| layout.scroller.scroll_by_with_x_and_y(0.0, distance(layout)));
        self.measure();
    }

    fn scroll_to_start(self) {
        self.scroll_by(|layout| (layout.rows_top - layout.head_bottom).min(0.0));
    }

    fn reveal(self, board: Board, id: Option<&str>) {
        let Some(index) = id.and_then(|id| board.lines.read_untracked().index_of(id)) else { return };
        self.scroll_by(|Layout { scroller, row_height, rows_top, head_bottom }| {
            let top = rows_top + index as f64 * row_height;
            // A row more, to clear the bar that floats there.
            let overhang = top + 2.0 * row_height - f64::from(scroller.client_height());
            (top - head_bottom).min(overhang.max(0.0))
        });
    }

    /// The lines to hold in place, with their indices. At the very top a new finding should push the others down,
    /// so there the list is left to move.
    fn anchors(self, lines: &SessionList, cursor: Option<String>) -> Vec<(usize, String)> {
        let (first, count) = self.sight.get();
        let at_cursor =
            cursor.and_then(|id| lines.index_of(&id)).filter(|at| (first..first + count).contains(at));
        let start = at_cursor.map_or(first, |index| index.saturating_sub(ANCHORS / 2));
        (start..start + ANCHORS)
            .filter(|_| first > 0)
            .filter_map(|index| Some((index, lines.get(index)?.id)))
            .collect()
    }

    fn hold_still(self, anchors: &[(usize, String)], lines: &SessionList) {
        let shift = |(index, id): &(usize, String)| Some(lines.index_of(id)? as isize - *index as isize);
        let mut shifts: Vec<_> = anchors.iter().filter_map(shift).collect();
        shifts.sort_unstable();
        if let Some(&shift) = shifts.get(shifts.len() / 2).filter(|&&shift| shift != 0) {
            self.scroll_by(|layout| shift as f64 * layout.row_height);
        }
    }
}
