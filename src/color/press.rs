//! From sRGB to the four inks of a press, through its ICC profile.

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use moxcms::{
    ColorProfile, DataColorSpace, Layout, ProfileClass, ProfileText, RenderingIntent, TransformF32Executor,
    TransformOptions,
};
use palette::{LinSrgb, Srgb};
use rustc_hash::FxHashMap;

use super::Color;
use crate::problem::{Error, Result, bail, excerpt};

const HINT: &str = "give the .icc file of the press that your print shop names, or ⟦cmyk⟧ alone for FOGRA39";
/// The cache of conversions is emptied when it has more entries than this.
const MAX_KNOWN: usize = 200_000;

/// Cyan, magenta, yellow and black, each from 0 to 1.
pub(crate) type Cmyk = [f32; 4];

/// What a colour is printed as, which decides the inks of a dark grey.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Usage {
    /// Text or a thin line. In one ink it stays sharp when the plates are out of register.
    Line,
    /// An area among dark colours. The darkest greys need all four inks to be as dark as their neighbours.
    Area,
    /// An area in a picture of greys or light colours. Greys use only black ink, and black is 100% of it.
    BlackInkArea,
}

pub(crate) struct Press {
    pub profile: Vec<u8>,
    pub name: String,
    /// The name of its printing condition in the ICC's registry, where we know it.
    pub condition: Option<&'static str>,
    to_inks: Arc<TransformF32Executor>,
    to_screen: Arc<TransformF32Executor>,
    /// The darkest colour that the press prints, in linear light.
    black_point: f32,
    /// The Oklab lightness of each percent of black ink alone.
    black_ramp: Vec<f64>,
    proofs: Mutex<FxHashMap<(Color, Usage), Color>>,
}

impl Press {
    /// The bundled profile: offset printing on coated paper, as is usual in Europe.
    pub fn bundled() -> Arc<Self> {
        static FOGRA39: LazyLock<Arc<Press>> = LazyLock::new(|| {
            let profile = include_bytes!("../../assets/profiles/FOGRA39L_coated.icc").into();
            Arc::new(Press {
                condition: Some("FOGRA39"),
                ..Press::new(profile).expect("the bundled profile is sound")
            })
        });
        FOGRA39.clone()
    }

    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        let Ok(profile) = ColorProfile::new_from_slice(&bytes) else {
            bail!("it is not an ICC profile, so no CMYK profile"; "{HINT}")
        };
        if profile.color_space != DataColorSpace::Cmyk || profile.profile_class != ProfileClass::OutputDevice
        {
            bail!("it is an ICC profile for {:?}, but no CMYK profile of a press", profile.color_space; "{HINT}");
        }
        let options = TransformOptions {
            rendering_intent: RenderingIntent::RelativeColorimetric,
            ..Default::default()
        };
        let unusable =
            |error| Error::new(format!("the CMYK profile cannot be used: {error}")).with_hint(HINT);
        let srgb = ColorProfile::new_srgb();
        let name = match &profile.description {
            Some(ProfileText::PlainString(name)) => name.clone(),
            Some(ProfileText::Localizable(names)) => {
                names.first().map(|name| name.value.clone()).unwrap_or_default()
            }
            Some(ProfileText::Description(name)) => name.ascii_string.clone(),
            None => "an unnamed profile".into(),
        };
        let mut press = Self {
            to_inks: srgb
                .create_transform_f32(Layout::Rgb, &profile, Layout::Rgba, options)
                .map_err(unusable)?,
            to_screen: profile
                .create_transform_f32(Layout::Rgba, &srgb, Layout::Rgb, options)
                .map_err(unusable)?,
            name: excerpt(name.trim_end_matches('\0')),
            profile: bytes,
            condition: None,
            black_point: 0.0,
            black_ramp: Vec::new(),
            proofs: Mutex::default(),
        };
        press.black_point =
            Srgb::from(press.on_screen(press.four_inks(Color::BLACK)).rgb).into_linear::<f32>().green;
        press.black_ramp = (0..=100u8)
            .map(|percent| press.on_screen([0.0, 0.0, 0.0, f32::from(percent) / 100.0]).oklab().l)
            .collect();
        Ok(press)
    }

    /// Black-point compensation: raises black to the press's own, so that shadows do not all print alike.
    fn compensated(&self, color: Color) -> Srgb {
        let linear = <[f32; 3]>::from(Srgb::from(color.rgb).into_linear::<f32>());
        Srgb::from_linear(LinSrgb::from(
            linear.map(|value| self.black_point + value * (1.0 - self.black_point)),
        ))
    }

    /// The inks that the profile gives for a colour, with no special case for greys.
    pub fn four_inks(&self, color: Color) -> Cmyk {
        let mut inks = [0.0; 4];
        if color.rgb != Color::WHITE.rgb {
            self.to_inks
                .transform(&<[f32; 3]>::from(self.compensated(color)), &mut inks)
                .expect("one pixel fits one");
        }
        inks.map(|ink| (ink.clamp(0.0, 1.0) * 1000.0).floor() / 1000.0)
    }

    /// The inks for a colour. A grey uses only black ink, unless it is a `Usage::Area` too dark for that ink.
    pub fn inks(&self, color: Color, usage: Usage) -> Cmyk {
        if !color.is_gray() || color.rgb == Color::WHITE.rgb {
            return self.four_inks(color);
        }
        let darkest = self.black_ramp[100];
        let lightness = match usage {
            Usage::Line => color.oklab().l,
            Usage::Area => lightness_above(color, self.black_point),
            Usage::BlackInkArea => lightness_above(color, darkest.powi(3) as f32),
        };
        if usage == Usage::Area && lightness < darkest {
            return self.four_inks(color);
        }
        // Interpolate linearly between whole percents of ink.
        let percent = match self.black_ramp.iter().position(|&printed| printed <= lightness) {
            None => 100.0,
            Some(0) => 0.0,
            Some(at) => {
                at as f64
                    - (lightness - self.black_ramp[at]) / (self.black_ramp[at - 1] - self.black_ramp[at])
            }
        };
        [0.0, 0.0, 0.0, (percent * 10.0).round() as f32 / 1000.0]
    }

    pub(super) fn on_screen(&self, inks: Cmyk) -> Color {
        let mut rgb = [0.0; 3];
        self.to_screen.transform(&inks, &mut rgb).expect("one pixel fits one");
        Color { rgb: rgb.map(|value| (value.clamp(0.0, 1.0) * 255.0).round() as u8), alpha: 255 }
    }

    /// How a colour will look in print, on paper taken as white.
    pub fn proof(&self, color: Color, usage: Usage) -> Color {
        let mut known = self.proofs.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MAX_KNOWN {
            known.clear();
        }
        let printed = || {
            if color.rgb == Color::WHITE.rgb { Color::WHITE } else { self.on_screen(self.inks(color, usage)) }
        };
        *known.entry((color, usage)).or_insert_with(|| Color { alpha: color.alpha, ..printed() })
    }

    /// The Oklab distance between a colour and its print, not counting the press's lighter black.
    pub fn gamut_error(&self, color: Color) -> f64 {
        let aim = Color { rgb: self.compensated(color).into_format::<u8>().into(), alpha: 255 };
        self.on_screen(self.four_inks(color)).distance(aim)
    }
}

/// A grey's Oklab lightness once black is raised to `black_point`, which is in linear light.
fn lightness_above(gray: Color, black_point: f32) -> f64 {
    let (light, black_point) = (gray.oklab().l.powi(3), f64::from(black_point));
    (black_point + light * (1.0 - black_point)).cbrt()
}

impl fmt::Debug for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
