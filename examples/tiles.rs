//! Asks a board about its tiles: `cargo run --example tiles`.

use tromino::{Board, Cell, Error};

fn main() -> Result<(), Error> {
    for tile in Board::new(2, Cell::new(0, 1))?.tiles() {
        println!("tile {} has level {} and lacks its {} corner", tile.number(), tile.level(), tile.missing());
    }

    // Nothing is stored, so a board of 2^124 squares answers as quickly.
    let huge = Board::new(62, Cell::new(0, 0))?;
    if let Some(tile) = huge.tile_at(Cell::new(1 << 40, 12_345)) {
        println!("far away lies tile {} of {}", tile.number(), huge.tile_count());
    }
    Ok(())
}
