//! Downloading charts and diagrams, for slides and worksheets.

use leptos::prelude::*;

use super::button::Button;
use super::deliver::use_delivery;
use super::dialog::use_dialogs;
use super::picture::Picture;
use crate::context::{use_text, use_visit};
use crate::export::drawing::{Drawing, Ink, Theme};
use crate::export::image;

/// Each picture's title and drawing.
pub type Pictures = Vec<(String, Drawing)>;

/// An arrow that opens the list.
#[component]
pub fn PicturesButton(#[prop(into)] pictures: Callback<(), Pictures>) -> impl IntoView {
    let (label, dialogs) = (use_text().shell.pictures(), use_dialogs());
    let open = move || {
        let pictures = pictures.run(());
        dialogs.open(label, move || view! { <PictureList pictures /> });
    };
    view! { <Button class="quiet pictures-button" name=label on_press=open /> }
}

#[component]
pub fn PictureList(pictures: Pictures) -> impl IntoView {
    let (visit, delivery) = (use_visit(), use_delivery());
    let t = visit.text.shell;
    let row = move |(title, drawing): (String, Drawing)| {
        let (stem, sheet) = (image::stem(&title), StoredValue::new(image::with_title(drawing, &title)));
        let stem = StoredValue::new(stem);
        let png = move || match image::png(&stem.read_value(), sheet.get_value()) {
            Some(file) => delivery.download(file),
            None => visit.notices.show_error(t.no_png()),
        };
        view! {
            <div class="picture-file" role="group" aria-label=title>
                <Picture drawing=sheet.get_value() attr:style=Ink::css_variables(Theme::Light) />
                <div class="row">
                    <Button on_press=move || {
                        delivery.download(image::svg(&stem.read_value(), &sheet.read_value()))
                    }>"SVG"</Button>
                    <Button on_press=png>"PNG"</Button>
                </div>
            </div>
        }
    };
    view! { <div class="picture-files">{pictures.into_iter().map(row).collect_view()}</div> }
}
