//! A canvas with one pixel for each pixel of the screen.

use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, window};

/// An empty canvas, ready for drawing.
pub struct Surface {
    pub backend: CanvasBackend,
    /// Screen pixels per CSS pixel. plotters-canvas knows nothing of it, so drawings must scale.
    pub pixel_ratio: f32,
}

/// The canvas's width, height and font size in CSS pixels, or `None` while it is not shown.
pub fn measure(canvas: &Element) -> Option<(f32, f32, f32)> {
    let size = canvas.get_bounding_client_rect();
    let font_size = window()?.get_computed_style(canvas).ok()??.get_property_value("font-size").ok()?;
    let em = js_sys::parse_float(&font_size);
    (size.width() >= 1.0 && size.height() >= 1.0 && em >= 1.0).then_some((
        size.width() as f32,
        size.height() as f32,
        em as f32,
    ))
}

pub fn clear(canvas: &Element, width: f32, height: f32) -> Option<Surface> {
    let canvas: &HtmlCanvasElement = canvas.dyn_ref()?;
    let pixel_ratio = window()?.device_pixel_ratio() as f32;
    canvas.set_width((width * pixel_ratio).round() as u32);
    canvas.set_height((height * pixel_ratio).round() as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
    context.set_line_join("round");
    context.set_line_cap("round");
    Some(Surface { backend: CanvasBackend::with_canvas_object(canvas.clone())?, pixel_ratio })
}
