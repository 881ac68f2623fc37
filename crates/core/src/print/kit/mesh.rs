use stl_io::{Normal, Triangle, Vertex};

pub type Corner = [f32; 3];

/// The corners of every circle.
pub const AROUND: usize = 72;

/// Triangles whose corners go anticlockwise, seen from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh(pub(super) Vec<[Corner; 3]>);

/// The same step always gives the very same corner, which keeps a mesh closed.
pub fn on_circle(radius: f32, step: usize, height: f32) -> Corner {
    let (sin, cos) = (std::f32::consts::TAU * (step % AROUND) as f32 / AROUND as f32).sin_cos();
    if radius == 0.0 { [0.0, 0.0, height] } else { [radius * cos, radius * sin, height] }
}

impl Mesh {
    /// As on a lathe. The outline has a radius and a height for each point, and runs outward along the bottom first.
    pub(super) fn turned(outline: &[(f32, f32)]) -> Self {
        let mut mesh = Self::default();
        for (pair, step) in outline.windows(2).flat_map(|pair| (0..AROUND).map(move |step| (pair, step))) {
            let at = |point: usize, step: usize| on_circle(pair[point].0, step, pair[point].1);
            mesh.quad([at(0, step), at(0, step + 1), at(1, step + 1), at(1, step)]);
        }
        mesh
    }

    /// Two neighbouring corners may be the same.
    pub(super) fn quad(&mut self, [a, b, c, d]: [Corner; 4]) {
        self.0.extend([[a, b, c], [a, c, d]].into_iter().filter(|[a, b, c]| a != b && b != c && c != a));
    }

    /// Its extent across, and its height.
    pub fn size(&self) -> (f32, f32) {
        let furthest = |axis: usize| self.0.iter().flatten().map(|corner| corner[axis]).fold(0.0, f32::max);
        (2.0 * furthest(0), furthest(2))
    }

    /// In the binary form.
    pub fn to_stl(&self) -> Vec<u8> {
        let triangles = self
            .0
            .iter()
            .map(|&corners| Triangle { normal: Normal::new(normal(corners)), vertices: corners.map(Vertex::new) });
        let mut bytes = Vec::new();
        // Writing to memory does not fail.
        let _ = stl_io::write_stl(&mut bytes, triangles);
        bytes
    }
}

fn normal([a, b, c]: [Corner; 3]) -> Corner {
    let [u, v] = [b, c].map(|end| [end[0] - a[0], end[1] - a[1], end[2] - a[2]]);
    let across = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    let length = across.iter().map(|part| part * part).sum::<f32>().sqrt();
    across.map(|part| part / length)
}
