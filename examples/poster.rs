//! Tries twelve seeds, then prints one from its preview: `cargo run --release --example poster`.

use tromino::{Error, Recipe};

fn main() -> Result<(), Error> {
    let previews = Recipe::preset("groove")?.size("420x594px".parse()?).figure()?.seeds(1..=12);
    previews.export("sheet.png")?;
    previews.export("preview-{seed}.png")?;

    Recipe::new()
        .load("preview-7.png")?
        .size("a1".parse()?)
        .bleed("3mm".parse()?)?
        .figure()?
        .export("poster.pdf")?;
    Ok(())
}
