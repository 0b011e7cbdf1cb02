//! A document's colour space: grey, sRGB, or the CMYK of a press.

use std::sync::Arc;

use pdf_writer::types::OutputIntentSubtype;
use pdf_writer::writers::{Catalog, ColorSpace, Resources};
use pdf_writer::{Content, Filter, Name, Ref, TextStr};

use super::objects::{Kind, Objects, PROFILE, compressed};
use crate::color::{Color, Press, Usage};
use crate::export::SRGB_PROFILE;
use crate::scene::Scene;

/// The document's only named colour space, and the first object after those with fixed numbers. It is sRGB,
/// or for a press the `All` separation, which prints on every plate.
const SPACE: Ref = Ref::new(7);
const SPACE_NAME: Name = Name(b"R7");

pub(super) enum Colors {
    Gray,
    Srgb,
    Cmyk(Arc<Press>),
}

#[derive(Clone, Copy)]
pub(super) enum Use {
    Fill,
    Stroke,
}

/// A colour and its usage, such as a thin line or an area, which decides its inks on a press.
pub(super) type UsedColor = (Color, Usage);

fn share(value: u8) -> f32 {
    (f32::from(value) / 255.0 * 1e4).ceil() / 1e4
}

impl Colors {
    pub fn of(scene: &Scene) -> Self {
        scene.printing.press.clone().map_or(if scene.gray { Self::Gray } else { Self::Srgb }, Self::Cmyk)
    }

    pub fn press(&self) -> Option<&Press> {
        if let Self::Cmyk(press) = self { Some(press) } else { None }
    }

    /// Sets a colour in place of `previous`, if that is known.
    pub fn set(
        &self,
        content: &mut Content,
        using: Use,
        (color, usage): UsedColor,
        previous: Option<UsedColor>,
    ) {
        let (values, space, needs_space) =
            (color.rgb.map(share), SPACE_NAME, previous.is_none_or(|(previous, _)| previous.is_gray()));
        match (self.press().map(|press| press.inks(color, usage)), using) {
            (Some([c, m, y, k]), Use::Fill) => content.set_fill_cmyk(c, m, y, k),
            (Some([c, m, y, k]), Use::Stroke) => content.set_stroke_cmyk(c, m, y, k),
            (None, Use::Fill) if color.is_gray() => content.set_fill_gray(values[0]),
            (None, Use::Stroke) if color.is_gray() => content.set_stroke_gray(values[0]),
            (None, Use::Fill) if needs_space => content.set_fill_color_space(space).set_fill_color(values),
            (None, Use::Stroke) if needs_space => {
                content.set_stroke_color_space(space).set_stroke_color(values)
            }
            (None, Use::Fill) => content.set_fill_color(values),
            (None, Use::Stroke) => content.set_stroke_color(values),
        };
    }

    /// On a press, makes strokes print on every plate, as crop marks must.
    pub fn stroke_on_all_plates(&self, content: &mut Content) {
        if self.press().is_some() {
            content.set_stroke_color_space(SPACE_NAME).set_stroke_color([1.0]);
        }
    }

    /// The components of a gradient's stop. A stop that happens to be grey must not jump to black ink alone.
    pub fn sample(&self, color: Color) -> Vec<u8> {
        match self {
            Self::Gray => vec![color.rgb[0]],
            Self::Srgb => color.rgb.into(),
            Self::Cmyk(press) => press.four_inks(color).map(|ink| (ink * 255.0) as u8).into(),
        }
    }

    /// Whether it is solid black for text or a thin line. On a press that overprints, so that no white gap
    /// opens beside it when the plates are out of register.
    pub fn overprints(&self, (color, usage): UsedColor) -> bool {
        usage == Usage::Line
            && color.is_opaque()
            && self.press().is_some_and(|press| press.inks(color, usage) == [0.0, 0.0, 0.0, 1.0])
    }

    pub fn name_space(&self, space: ColorSpace) {
        match self {
            Self::Gray => space.device_gray(),
            Self::Srgb => space.icc_based(PROFILE),
            Self::Cmyk(_) => space.device_cmyk(),
        }
    }

    /// Writes the resources of a form XObject that only strokes.
    pub fn write_resources(&self, resources: &mut Resources) {
        resources.color_spaces().pair(SPACE_NAME, SPACE);
    }

    /// Writes the ICC profile, and the only named colour space.
    pub fn write(&self, objects: &mut Objects) {
        let (profile, channels) = self.press().map_or((SRGB_PROFILE, 3), |press| (&press.profile, 4));
        objects.pdf.icc_profile(PROFILE, &compressed(profile)).n(channels).filter(Filter::FlateDecode);
        let id = objects.resource(Kind::ColorSpace);
        assert_eq!(id, SPACE);
        let space: ColorSpace = objects.pdf.indirect(id).start();
        if self.press().is_none() {
            return space.icc_based(PROFILE);
        }
        let mut all = space.separation(Name(b"All"));
        all.alternate_color_space().device_cmyk();
        all.tint_exponential().domain([0.0, 1.0]).c0([0.0; 4]).c1([1.0; 4]).n(1.0);
    }

    /// Says what the device colours in the document mean.
    pub fn write_intents(&self, catalog: &mut Catalog, is_pdf_a: bool) {
        let (standards, condition, name): (&[_], _, _) = match self.press() {
            Some(press) => (
                &[OutputIntentSubtype::PDFX, OutputIntentSubtype::PDFA],
                press.condition.unwrap_or("Custom"),
                press.name.as_str(),
            ),
            None => (&[OutputIntentSubtype::PDFA], "sRGB", "sRGB IEC61966-2.1"),
        };
        let mut intents = catalog.output_intents();
        for &standard in
            standards.iter().filter(|&&standard| is_pdf_a || standard != OutputIntentSubtype::PDFA)
        {
            let mut intent = intents.push();
            intent.subtype(standard);
            intent
                .output_condition_identifier(TextStr(condition))
                .info(TextStr(name))
                .dest_output_profile(PROFILE);
            if condition != "Custom" {
                intent.registry_name(TextStr("http://www.color.org"));
            }
        }
    }
}
