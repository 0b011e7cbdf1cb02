//! A numbered figure for a book, 8 cm wide: `cargo run --example figure`.

use tromino::{Board, Cell, Error, Labels, Recipe};

fn main() -> Result<(), Error> {
    let board = Board::new(3, Cell::new(1, 2))?;
    let recipe = Recipe::preset("textbook")?.board(board).size("8cm".parse()?).labels(Labels::Number);
    for warning in recipe.figure()?.export("figure.pdf")? {
        eprintln!("warning: {warning}");
    }
    Ok(())
}
