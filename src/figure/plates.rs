//! A picture's inks, and a plate for each.

use super::Figure;
use super::frames::Frame;
use crate::color::Color;
use crate::error::{Error, Result, bail};
use crate::scene::{Ink, Scene, tiles_of_order};

impl Figure {
    /// The colours on the paper, as six hex digits each, in the order of printing them.
    ///
    /// ```
    /// use tromino::{Format, Recipe};
    ///
    /// let options = [("inks", "on"), ("palette", "red,lime,blue"), ("outline-color", "black")];
    /// let figure = Recipe::new().set_all(options)?.set("cross", "off")?.figure()?;
    /// assert_eq!(figure.inks()?, ["ff0000", "00ff00", "0000ff", "000000"]);
    /// figure.plate("ff0000")?.write(Format::Png, Vec::new())?;
    /// # Ok::<(), tromino::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the option `inks` is off, or there are more tiles than order 12 has.
    pub fn inks(&self) -> Result<Vec<String>> {
        Ok(self.inks_of(self.still())?.into_iter().map(Color::digits).collect())
    }

    pub(super) fn inks_of(&self, frame: Frame) -> Result<Vec<Color>> {
        // The last step has every tile.
        let resolved = self.resolved_for(frame)?;
        let step = frame.step.or(resolved.has_steps().then(|| resolved.step_count() - 1));
        Ok(inks_of(&self.page(Frame { step, ..frame })?.scene)?.iter().map(|ink| ink.color).collect())
    }

    /// Writes only what can be seen of one of the [`inks`](Self::inks), in black on white.
    ///
    /// # Errors
    /// If the picture has no such ink.
    pub fn plate(self, ink: &str) -> Result<Self> {
        let (color, inks) = (ink.parse::<Color>()?, self.inks()?);
        if !inks.iter().any(|known| color.digits() == *known) {
            return Err(Error::unknown("ink", ink, [], format!("this picture has {}", inks.join(", "))));
        }
        Ok(Self { ink: Some(color), ..self })
    }
}

fn inks_of(scene: &Scene) -> Result<Vec<Ink>> {
    if !scene.printing.has_inks {
        bail!(in "inks": "only a picture with inks has plates, and a contact sheet has none"; "add ⟦inks⟧, and with ⟦seeds⟧ put {{seed}} in the name");
    }
    if scene.tiles > tiles_of_order(12) {
        bail!(in "inks": "{} tiles are past the limit for plates, which is order 12", scene.tiles; "draw a part with ⟦window⟧");
    }
    scene.inks()
}

/// The plate of a colour. It is blank if this page lacks that ink.
pub(super) fn plate_of(scene: &Scene, color: Color) -> Result<Scene> {
    let ink = inks_of(scene)?.into_iter().find(|ink| ink.color == color);
    Ok(scene.plate(ink.unwrap_or(Ink::absent(color))))
}
