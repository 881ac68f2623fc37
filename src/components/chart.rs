use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_resize_observer::use_resize_observer;

use super::button::Button;
use super::card::Region;
use super::dialog::use_dialogs;
use super::table::DataTable;
use crate::context::use_visit;
use crate::export::drawing::Drawing;
use crate::export::drawing::canvas::paint;
use crate::export::plot::Frame;
use crate::export::table::Table;
use crate::platform::{canvas, events};

/// A canvas that follows its size, the pixel ratio, the theme and the signals that it is drawn from.
/// CSS gives `.chart` its height.
#[component]
pub fn Chart(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] draw: Callback<Frame, Drawing>,
    /// The same data for those who cannot see it. It is only made when asked for.
    #[prop(into)]
    table: Callback<(), Table>,
    /// Gets how far from the left edge the chart was clicked.
    #[prop(optional, into)]
    on_pick: Option<Callback<(Frame, f32)>>,
) -> impl IntoView {
    let (visit, dialogs, canvas_ref) = (use_visit(), use_dialogs(), NodeRef::<html::Canvas>::new());

    // Measuring only after a change of size never makes the browser lay the page out early.
    let frame = RwSignal::new(None);
    let measure = move || {
        let measures = canvas_ref.try_get_untracked().flatten().as_ref().and_then(canvas::measure);
        frame.try_set(measures.map(|[width, height, em]| Frame { width, height, em }));
    };
    use_resize_observer(canvas_ref, move |_, _| measure());
    // A change of zoom shows only in the window's size.
    events::on_window(ev::resize, move |_| measure());
    Effect::new(move |_| {
        let (frame, canvas) = frame.get().zip(canvas_ref.get())?;
        let pixel_ratio = canvas::clear(&canvas, frame.width, frame.height)?;
        paint(draw.run(frame), canvas, pixel_ratio, visit.theme.get())
    });

    let pick = move |click: ev::MouseEvent| {
        if let Some((on_pick, frame)) = on_pick.zip(frame.get_untracked()) {
            on_pick.run((frame, click.offset_x() as f32));
        }
    };
    let show_table = move || {
        let (name, table) = (name.get_untracked(), table.run(()));
        dialogs.open(name.clone(), move || {
            view! {
                <Region name class="table">
                    <DataTable table />
                </Region>
            }
        });
    };
    view! {
        <div class="chart">
            <canvas role="img" aria-label=name node_ref=canvas_ref on:click=pick></canvas>
            <Button class="quiet table-button" name=visit.text.shell.chart_data() on_press=show_table />
        </div>
    }
}
