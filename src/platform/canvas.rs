//! A canvas with one pixel for each pixel of the screen.

use leptos::prelude::window;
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
    canvas.set_width((width * pixel_ratio).round() as u32);
    canvas.set_height((height * pixel_ratio).round() as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
    context.set_line_join("round");
    context.set_line_cap("round");
    Some(pixel_ratio)
}
