//! A picture's inks, and a plate for each.

use std::collections::BTreeSet;

use super::Figure;
use super::frames::Frame;
use crate::color::Color;
use crate::export::Format;
use crate::problem::{Result, Warned, Warning, bail, counted};
use crate::scene::{Ink, Scene};
use crate::tiling::Dyadic;

impl Figure {
    /// The colours on the paper, in the order of printing them.
    ///
    /// ```
    /// use tromino::{Color, Format, Recipe};
    ///
    /// let options = [("inks", "on"), ("palette", "red,lime,blue"), ("outline-color", "black")];
    /// let figure = Recipe::new().set_all(options)?.set("cross", "off")?.figure()?;
    /// assert_eq!(figure.inks()?, [0xff0000, 0x00ff00, 0x0000ff, 0x000000].map(Color::hex));
    /// figure.plate(Color::hex(0xff0000))?.export_to(Format::Png, Vec::new())?;
    /// # Ok::<(), tromino::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the option `inks` is off, or there are more tiles than order 12 has.
    pub fn inks(&self) -> Result<Vec<Color>> {
        Ok(self.plates(self.still())?.value)
    }

    /// The colour of each plate of a frame. If it names no step, those of the last, which has every tile and so
    /// every ink.
    pub(super) fn plates(&self, frame: Frame) -> Result<Warned<Vec<Color>>> {
        let step =
            frame.step.or(self.picture_of_seed(frame)?.design.subject.steps().map(|steps| steps.count() - 1));
        let scene = self.page(Frame { step, ..frame })?.scene;
        let mut inks = inks_of(&scene)?;
        // What has the paper's colour is left bare, since the other plates leave it out.
        inks.retain(|ink| ink.color != scene.background);
        Ok(Warned::new(inks.iter().map(|ink| ink.color).collect(), extra_plates(&scene, &inks)))
    }

    /// Writes only what can be seen of one of the [`inks`](Self::inks), in black on white.
    ///
    /// # Errors
    /// If the picture has no such ink.
    pub fn plate(self, ink: Color) -> Result<Self> {
        let inks = self.inks()?;
        if !inks.contains(&ink) {
            bail!("unknown ink {ink}"; "this picture has {}", Vec::from_iter(inks.iter().map(Color::to_string)).join(", "));
        }
        Ok(Self { ink: Some(ink), ..self })
    }
}

fn inks_of(scene: &Scene) -> Result<Vec<Ink>> {
    if !scene.printing.has_inks {
        bail!(in "inks": "only a picture with inks has plates, and a contact sheet has none"; "add ⟦inks⟧, and with ⟦seeds⟧ put {{seed}} in the name");
    }
    if scene.tiles > Dyadic::tile_count(12) {
        bail!(in "inks": "{} tiles are past the limit for plates, which is order 12", scene.tiles; "draw a part with ⟦window⟧");
    }
    scene.inks()
}

/// The plate of a colour. It is blank if this page lacks that ink.
pub(super) fn plate_of(scene: &Scene, color: Color, format: Format) -> Result<Scene> {
    let ink = inks_of(scene)?.into_iter().find(|ink| ink.color == color);
    Ok(scene.plate(&ink.unwrap_or(Ink { color, parts: Default::default() }), format.is_vector()))
}

/// Warns if some plates have colours from outside the palette, and names the options that added them.
fn extra_plates(scene: &Scene, inks: &[Ink]) -> Option<Warning> {
    let (own, extra): (Vec<_>, Vec<_>) = inks.iter().partition(|ink| scene.palette.contains(&ink.color));
    let cause = |ink: &&Ink| {
        let options =
            ink.parts.iter().map(|part| scene.layers[part.layer].colored_by[usize::from(part.is_strokes)]);
        let options: Vec<_> =
            BTreeSet::from_iter(options).iter().map(|option| format!("⟦{option}⟧")).collect();
        format!("{} from {}", ink.color.digits(), options.join(" and "))
    };
    let of_the_palette =
        Vec::from_iter(own.iter().map(|ink| ink.color.digits())).join(", ") + " from the palette";
    let plates: Vec<_> = [of_the_palette].into_iter().chain(extra.iter().map(cause)).collect();
    let message = format!(
        "there are {}: {}; to do with fewer, give those options colors of the palette or turn them off",
        counted(inks.len(), "plate"),
        plates.join("; ")
    );
    (!extra.is_empty() && !own.is_empty()).then(|| Warning::new("inks", message))
}
