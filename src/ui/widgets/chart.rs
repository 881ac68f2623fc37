use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use web_sys::Element;

use super::{button, region};
use crate::export::drawing::Drawing;
use crate::export::drawing::canvas::paint;
use crate::export::plot::Frame;
use crate::export::table::Table;
use crate::platform::canvas;
use crate::ui::app::{app, text};
use crate::ui::element::SizeWatch;
use crate::ui::view::{Content, Derived, Source, View, effect, html};

/// A canvas that follows its size, the pixel ratio, the theme and the signals that it is drawn from.
/// CSS gives `.chart` its height.
pub struct Chart {
    canvas: View,
    name: Content,
    table: Derived<Table>,
}

impl Chart {
    /// `table` has the same data for those who cannot see it, and is only made when asked for.
    pub fn new(name: impl Into<Content>, draw: impl Fn(Frame) -> Drawing + 'static, table: impl Source<Table>) -> Self {
        Self { canvas: painted(Rc::new(draw)), name: name.into(), table: Derived::new(table) }
    }

    /// `pick` gets how far from the left edge the chart was clicked.
    pub fn on_pick(self, pick: impl Fn(Frame, f32) + 'static) -> Self {
        let canvas = self.canvas.on(ev::click, move |click| {
            if let Some(frame) = frame_of(&event_target(&click)) {
                pick(frame, click.offset_x() as f32);
            }
        });
        Self { canvas, ..self }
    }

    pub fn view(self) -> View {
        let Self { canvas, name, table } = self;
        let canvas = canvas.role("img", name.clone());
        let show_table = move || {
            let (name, table) = (name.get(), table.get());
            app().open_dialog(&name.clone(), move || region(&name).class("table").html(table.to_html(text())));
        };
        let table_button = button("", show_table).named(text().shell.chart_data()).class("quiet table-button");
        html::div().class("chart").child(canvas).child(table_button)
    }
}

fn frame_of(canvas: &Element) -> Option<Frame> {
    canvas::measure(wasm_bindgen::JsCast::unchecked_ref(canvas)).map(|[width, height, em]| Frame { width, height, em })
}

fn painted(draw: Rc<dyn Fn(Frame) -> Drawing>) -> View {
    html::canvas().with_element(move |canvas| {
        // Measuring only after a change of size never makes the browser lay the page out early.
        let frame = RwSignal::new(None);
        let measured = canvas.clone();
        let watch = SizeWatch::new(&canvas, move || _ = frame.try_set(frame_of(&measured)));
        let draw = draw.clone();
        effect(move || {
            // The watch lasts as long as the effect that holds it.
            let _ = &watch;
            if let Some(frame) = frame.get()
                && let Some(surface) =
                    canvas::clear(wasm_bindgen::JsCast::unchecked_ref(&canvas), frame.width, frame.height)
            {
                paint(draw(frame), wasm_bindgen::JsCast::unchecked_into(canvas.clone()), surface, app().theme.get());
            }
        });
    })
}
