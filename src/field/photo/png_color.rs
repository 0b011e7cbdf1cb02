//! The colour space that a PNG without an ICC profile declares by its gamma and chromaticities.

use std::io::Cursor;

use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, curve_from_gamma};
use png::ScaledFloat;

use super::samples::Profile;

/// Many programs write a gamma of 1/2.2 to mean sRGB, whose curve is only near that.
const GAMMA_OF_SRGB: f32 = 1.0 / 2.2;

pub(super) fn profile(bytes: &[u8]) -> Profile {
    let Ok(reader) = png::Decoder::new(Cursor::new(bytes)).read_info() else { return Profile::None };
    let info = reader.info();
    let gamma =
        info.gama_chunk.map(ScaledFloat::into_value).filter(|gamma| (gamma - GAMMA_OF_SRGB).abs() > 0.01);
    if info.srgb.is_some() || (gamma.is_none() && info.chrm_chunk.is_none()) {
        return Profile::None;
    }
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    if let Some(gamma) = gamma {
        if !(0.1..=10.0).contains(&gamma) {
            return Profile::Unreadable;
        }
        let curve = Some(curve_from_gamma(1.0 / gamma));
        (profile.red_trc, profile.green_trc, profile.blue_trc) = (curve.clone(), curve.clone(), curve);
    }
    if let Some(chunk) = info.chrm_chunk {
        let points = [chunk.white, chunk.red, chunk.green, chunk.blue];
        let points = points.map(|(x, y)| Chromaticity::new(x.into_value(), y.into_value()));
        if points.iter().any(|point| point.y <= 0.0 || point.x + point.y > 1.001) {
            return Profile::Unreadable;
        }
        let [white, red, green, blue] = points;
        profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
    }
    Profile::Known(profile.into())
}
