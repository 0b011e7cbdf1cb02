//! A numbered figure for a book, 8 cm wide: `cargo run --example figure`.

use tromino::{Board, Cell, Error, Recipe};

fn main() -> Result<(), Error> {
    let board = Board::new(3, Cell::new(1, 2))?;
    let recipe = Recipe::preset("textbook")?.board(board).size("8cm".parse()?).set("labels", "number")?;
    for warning in recipe.figure()?.save("figure.pdf")? {
        eprintln!("warning: {warning}");
    }
    Ok(())
}
