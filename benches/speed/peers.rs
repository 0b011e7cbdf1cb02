//! The general renderers that we are measured against.

use std::error::Error;

use resvg::usvg;
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Stroke, Transform};
use tromino::{Board, Cell, Orientation};

/// Fills and strokes each tile on one pixmap, and saves it: the flat picture of `main.rs`.
pub fn plain_tiny_skia(order: u32, side: u32, file: &str) -> Result<(), Box<dyn Error>> {
    let mut pixmap = Pixmap::new(side, side).ok_or("too large")?;
    pixmap.fill(Color::WHITE);
    let cell = side as f32 / (1 << order) as f32;
    let (stroke, black) = (Stroke { width: cell / 8.0, ..Stroke::default() }, Paint::default());
    for tile in Board::new(order, Cell::new(0, 0))?.tiles() {
        let (dx, dy) = match tile.missing() {
            Orientation::TopLeft => (-1.0, -1.0),
            Orientation::TopRight => (1.0, -1.0),
            Orientation::BottomLeft => (-1.0, 1.0),
            Orientation::BottomRight => (1.0, 1.0),
        };
        let (row, col) = (tile.elbow().row(), tile.elbow().col());
        let (x, y) = (col as f32 + 0.5 + dx / 2.0, row as f32 + 0.5 + dy / 2.0);
        let mut path = PathBuilder::new();
        path.move_to(x * cell, y * cell);
        for (across, down) in [(1.0, 0.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0), (0.0, 1.0)] {
            path.line_to((x + across * dx) * cell, (y + down * dy) * cell);
        }
        path.close();
        let path = path.finish().ok_or("an empty path")?;
        let class = if tile.level() < order { 2 } else { (row / 2 + col / 2) as usize % 2 };
        let [red, green, blue] = [[0xe6, 0x9f, 0x00], [0x56, 0xb4, 0xe9], [0x00, 0x9e, 0x73]][class];
        let mut fill = Paint::default();
        fill.set_color_rgba8(red, green, blue, 255);
        pixmap.fill_path(&path, &fill, FillRule::Winding, Transform::identity(), None);
        pixmap.stroke_path(&path, &black, &stroke, Transform::identity(), None);
    }
    Ok(pixmap.save_png(file)?)
}

pub fn resvg(svg: &str, file: &str) -> Result<(), Box<dyn Error>> {
    let tree =
        usvg::Tree::from_data(&std::fs::read(svg)?, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or("too large")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap.save_png(file)?)
}
