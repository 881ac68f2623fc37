//! Little pictures that stand for an idea, each on a square of 100 by 100.

use crate::export::drawing::{Drawing, Ink, Point, Style};

/// With so many units in each layer.
pub fn network(layers: &[u8]) -> Drawing {
    let units = |layer: usize| {
        let (x, count) = (8.0 + 84.0 * layer as f32 / (layers.len() - 1) as f32, layers[layer]);
        (0..count).map(move |unit| -> Point { (x, 100.0 * (f32::from(unit) + 0.5) / f32::from(count)) })
    };
    let mut drawing = Drawing::new(100.0, 100.0);
    for layer in 1..layers.len() {
        for (from, to) in units(layer - 1).flat_map(|from| units(layer).map(move |to| (from, to))) {
            drawing.line(vec![from, to], Ink::CupEdge, 3.0 / layers.len() as f32);
        }
    }
    for centre in (0..layers.len()).flat_map(units) {
        drawing.circle(centre, 24.0 / layers.len() as f32, Style::fill(Ink::Blue));
    }
    drawing
}

pub fn speech_bubble() -> Drawing {
    let mut drawing = Drawing::new(100.0, 100.0);
    let outline = vec![(4.0, 10.0), (96.0, 10.0), (96.0, 70.0), (44.0, 70.0), (20.0, 94.0), (22.0, 70.0), (4.0, 70.0)];
    drawing.polygon(outline, Style::fill(Ink::Band).outlined(Ink::CupEdge, 4.0));
    for x in [27.0, 50.0, 73.0] {
        drawing.circle((x, 40.0), 7.0, Style::fill(Ink::Text));
    }
    drawing
}
