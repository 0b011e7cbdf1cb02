//! Tries twelve seeds, then prints one from its preview: `cargo run --release --example poster`.

use tromino::{Error, Recipe};

fn main() -> Result<(), Error> {
    let previews = Recipe::preset("groove")?.size("420x594px".parse()?).figure()?.seeds(1..=12);
    previews.save("sheet.png")?;
    previews.save("preview-{seed}.png")?;

    Recipe::new()
        .load("preview-7.png")?
        .size("a1".parse()?)
        .set("bleed", "3mm")?
        .figure()?
        .save("poster.pdf")?;
    Ok(())
}
