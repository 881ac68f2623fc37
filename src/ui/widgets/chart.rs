use leptos::html;
use leptos::prelude::*;

use super::Button;
use super::paint::paint;
use crate::browser::canvas;
use crate::browser::element::SizeWatch;
use crate::report::drawing::Drawing;
use crate::report::plot::Frame;
use crate::report::table::Table;
use crate::ui::app::{app, text};

/// A canvas that follows its size, the pixel ratio, the theme and the signals that `draw` reads.
/// CSS gives `.chart` its height.
#[component]
pub fn Chart(
    /// What a screen reader says, and the title of the table.
    #[prop(into)]
    name: Signal<String>,
    #[prop(into)] draw: Callback<(Frame,), Drawing>,
    /// The same data for those who cannot see it. It is only made when asked for.
    #[prop(into)]
    table: Callback<(), Table>,
    /// Gets how far from the left edge the chart was clicked.
    #[prop(optional, into)]
    on_pick: Option<Callback<(Frame, f32)>>,
) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    let resized = ArcTrigger::new();
    let frame = move || {
        let (width, height, em) = canvas::measure(&node.get_untracked()?)?;
        Some(Frame { width, height, em })
    };
    Effect::new({
        let resized = resized.clone();
        move |_: Option<Option<SizeWatch>>| {
            let resized = resized.clone();
            SizeWatch::new(node.get()?.as_ref(), move || resized.notify())
        }
    });
    Effect::new(move |_| {
        resized.track();
        let (theme, frame) = (app().theme.get(), frame()?);
        let surface = canvas::clear(&node.get()?, frame.width, frame.height)?;
        paint(draw.try_run((frame,))?, surface, theme)
    });
    let pick = move |click: leptos::ev::MouseEvent| {
        if let (Some(on_pick), Some(frame)) = (on_pick, frame()) {
            on_pick.try_run((frame, click.offset_x() as f32));
        }
    };
    let show_table = move || {
        let (name, table) = (name.get_untracked(), table.run(()));
        app().open_dialog(&name.clone(), move || {
            view! { <DataTable name=name.clone() table=table.clone() /> }.into_any()
        });
    };
    view! {
        <div class="chart">
            <canvas node_ref=node role="img" aria-label=move || name.get() on:click=pick></canvas>
            <Button label="" name=text().shell.chart_data() class="quiet table-button" on_press=show_table />
        </div>
    }
}

/// A table that scrolls within its place when it is too wide.
#[component]
pub fn DataTable(#[prop(into)] name: String, #[prop(into)] table: Signal<Table>) -> impl IntoView {
    let html = move || table.with(|table| table.to_html(text()));
    view! { <div class="table" role="group" tabindex="0" aria-label=name inner_html=html></div> }
}
