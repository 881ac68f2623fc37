//! A canvas with one pixel for each pixel of the screen.

use base64::prelude::{BASE64_STANDARD, Engine};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The canvas's width, height and font size in CSS pixels, or `None` while it is not shown.
pub fn measure(canvas: &HtmlCanvasElement) -> Option<[f32; 3]> {
    let size = canvas.get_bounding_client_rect();
    let font_size = window().get_computed_style(canvas).ok()??.get_property_value("font-size").ok()?;
    let measures = [size.width(), size.height(), js_sys::parse_float(&font_size)];
    measures.iter().all(|&measure| measure >= 1.0).then(|| measures.map(|measure| measure as f32))
}

/// Empties the canvas, and gives the screen pixels per CSS pixel, by which drawings must scale.
pub fn clear(canvas: &HtmlCanvasElement, width: f32, height: f32) -> Option<f32> {
    let pixel_ratio = window().device_pixel_ratio() as f32;
    resize(canvas, width * pixel_ratio, height * pixel_ratio).map(|()| pixel_ratio)
}

/// One that is not on the page.
pub fn detached(width: f32, height: f32) -> Option<HtmlCanvasElement> {
    let canvas = document().create_element("canvas").ok()?.dyn_into().ok()?;
    resize(&canvas, width, height).map(|()| canvas)
}

pub fn png(canvas: &HtmlCanvasElement) -> Option<Vec<u8>> {
    let address = canvas.to_data_url().ok()?;
    BASE64_STANDARD.decode(address.strip_prefix("data:image/png;base64,")?).ok()
}

fn resize(canvas: &HtmlCanvasElement, width: f32, height: f32) -> Option<()> {
    canvas.set_width(width.round() as u32);
    canvas.set_height(height.round() as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
    context.set_line_join("round");
    context.set_line_cap("round");
    Some(())
}
