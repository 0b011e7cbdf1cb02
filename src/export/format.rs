//! The picture formats, and how much each can hold.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use crate::problem::{Error, Result, Warning, bail};
use crate::raster::pixel_size;
use crate::scene::Scene;
use crate::tiling::Dyadic;

const MAX_PIXELS: u64 = 5_000_000_000;
const LONGEST_PNG_SIDE: u32 = 250_000;
/// The format allows 65,535, but libjpeg reads no more than this.
const LONGEST_JPEG_SIDE: u32 = 65_500;
const LONGEST_MP4_SIDE: u32 = 4096;
const LONGEST_GIF_SIDE: u32 = 4096;
const LONGEST_APNG_SIDE: u32 = 8192;
/// Browsers slow a GIF's frames down if they are shorter than this.
const SHORTEST_GIF_FRAME: Duration = Duration::from_millis(20);
/// Browsers play a frame of this length or less for ten times as long, in any format.
const TOO_SHORT_A_FRAME: Duration = Duration::from_millis(10);
/// The longest time for one frame. Neither GIF nor APNG can store a much longer delay.
const LONGEST_FRAME: Duration = Duration::from_secs(600);
const KNOWN: &str = "the formats are svg, png, pdf, jpg, tif, tex (or tikz), gif, apng, mp4, html and csv";

/// A picture format. It parses from a name or an extension, in any letter case.
///
/// ```
/// use tromino::Format;
///
/// assert_eq!("tex".parse::<Format>()?, Format::Tikz);
/// assert_eq!(Format::of("poster.PNG")?, Format::Png);
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Vectors, in named groups for editing.
    Svg,
    /// Pixels, with their dpi and colour space.
    Png,
    /// Vectors at an exact size, for print.
    Pdf,
    /// A bare `tikzpicture` for LaTeX's `\input`.
    Tikz,
    /// Steps or motion as a loop, in 256 colours.
    Gif,
    /// Steps or motion as a loop, in full colour.
    Apng,
    /// A web page that steps through the pictures.
    Html,
    /// Pixels with a slight loss, on white where the page is transparent.
    Jpeg,
    /// Pixels in sRGB, or in CMYK for a press.
    Tiff,
    /// Steps or motion as an H.264 video. Writing it runs `ffmpeg`.
    Mp4,
    /// No picture, but a list of its pieces with their places, sizes and colours.
    Csv,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(match name.to_lowercase().as_str() {
            "svg" => Self::Svg,
            "png" => Self::Png,
            "pdf" => Self::Pdf,
            "tex" | "tikz" => Self::Tikz,
            "gif" => Self::Gif,
            "apng" => Self::Apng,
            "html" | "htm" => Self::Html,
            "jpg" | "jpeg" => Self::Jpeg,
            "tif" | "tiff" => Self::Tiff,
            "mp4" => Self::Mp4,
            "csv" => Self::Csv,
            "mov" | "webm" => {
                bail!("tromino does not write {name}"; "write an .mp4, then run `ffmpeg -i loop.mp4 loop.{name}`")
            }
            "eps" | "ps" => {
                bail!("tromino does not write {name}"; "write a PDF, then run `pdftops -eps` on it")
            }
            _ => return Err(Error::unknown("format", name, [], KNOWN)),
        })
    }
}

impl Format {
    /// The format that a file's extension names.
    ///
    /// # Errors
    /// If there is no extension, or it names no format.
    pub fn of(path: impl AsRef<Path>) -> Result<Self> {
        match path.as_ref().extension() {
            Some(extension) => extension.to_string_lossy().parse(),
            None => {
                bail!(
                    "`{}` has no extension to name its format", path.as_ref().display();
                    "add one, or give ⟦format⟧: {KNOWN}"
                )
            }
        }
    }

    pub(crate) fn is_vector(self) -> bool {
        match self {
            Self::Svg | Self::Pdf | Self::Tikz | Self::Html | Self::Csv => true,
            Self::Png | Self::Jpeg | Self::Tiff | Self::Gif | Self::Apng | Self::Mp4 => false,
        }
    }

    pub(crate) fn is_animation(self) -> bool {
        matches!(self, Self::Gif | Self::Apng | Self::Mp4)
    }

    /// Refuses frames that this format cannot show for so short or so long a time.
    pub(crate) fn admit_delay(self, delay: Duration) -> Result {
        if self == Self::Gif && delay < SHORTEST_GIF_FRAME {
            bail!(in "fps": "a GIF shows at most 50 frames a second"; "lower ⟦fps⟧, raise ⟦duration⟧, or write an .apng");
        }
        // An APNG holds whole milliseconds.
        if self == Self::Apng && delay < TOO_SHORT_A_FRAME + Duration::from_millis(1) {
            bail!(in "fps": "browsers show at most 90 frames a second"; "lower ⟦fps⟧, or raise ⟦duration⟧");
        }
        if self.is_animation() && delay > LONGEST_FRAME {
            bail!(in "duration": "an animation shows its frames for at most ten minutes each"; "lower ⟦duration⟧");
        }
        Ok(())
    }

    /// Refuses a scene past this format's limits, and warns of one that other programs may refuse.
    pub(crate) fn admit(self, scene: &Scene) -> Result<Vec<Warning>> {
        let mut warnings = Vec::new();
        let (tiles, (width, height)) = (scene.tiles, pixel_size(scene.page));
        let at_most = |order: u32, name: &str| {
            let other_way = if scene.printing.has_inks { "lower ⟦order⟧" } else { "write a PNG" };
            if tiles > Dyadic::tile_count(order) {
                bail!(
                    "{tiles} tiles are too many for {name}: the limit is {}, order {order}", Dyadic::tile_count(order);
                    "draw a part with ⟦window ROW,COL,ROWSxCOLS⟧, or {other_way}"
                );
            }
            Ok(())
        };
        if scene.printing.has_inks {
            at_most(12, "⟦inks⟧, under which each tile is drawn")?;
        }
        match self {
            Self::Svg | Self::Pdf => {
                at_most(12, if self == Self::Svg { "SVG" } else { "PDF" })?;
                if tiles >= Dyadic::tile_count(11) {
                    warnings.push(format!(
                        "a file of {tiles} tiles is slow to open; a PNG or ⟦window⟧ is lighter"
                    ));
                }
            }
            Self::Csv => at_most(12, "a list of pieces")?,
            Self::Html => at_most(7, "a lesson")?,
            Self::Tikz => {
                at_most(9, "TikZ")?;
                if tiles > Dyadic::tile_count(if scene.labelled { 6 } else { 7 }) {
                    warnings.push(format!(
                        "pdflatex may run out of memory on {tiles} tiles; write a PDF for \\includegraphics"
                    ));
                }
            }
            Self::Jpeg if width.max(height) > LONGEST_JPEG_SIDE => bail!(
                "{width} × {height} pixels are past a JPEG's limit of {LONGEST_JPEG_SIDE} a side";
                "lower ⟦size⟧, ⟦cell⟧ or ⟦dpi⟧, or write a .tif"
            ),
            Self::Mp4 if cfg!(target_family = "wasm") => {
                bail!("an MP4 needs ffmpeg, which a browser cannot run"; "write an .apng, or use the tromino command")
            }
            Self::Mp4 if width.max(height) > LONGEST_MP4_SIDE => bail!(
                "{width} × {height} pixels are past a video's limit of {LONGEST_MP4_SIDE} a side";
                "give a size such as ⟦size 1920x1080px⟧"
            ),
            Self::Png | Self::Tiff
                if width.max(height) > LONGEST_PNG_SIDE
                    || u64::from(width) * u64::from(height) > MAX_PIXELS =>
            {
                bail!(
                    "{width} × {height} pixels are past the limit of 5 gigapixels and {LONGEST_PNG_SIDE} a side";
                    "lower ⟦size⟧, ⟦cell⟧ or ⟦dpi⟧, or draw a part with ⟦window⟧"
                )
            }
            Self::Gif if width.max(height) > LONGEST_GIF_SIDE => bail!(
                "{width} × {height} pixels are past a GIF's limit of {LONGEST_GIF_SIDE} a side";
                "give a size such as ⟦size 800px⟧"
            ),
            Self::Apng if width.max(height) > LONGEST_APNG_SIDE => bail!(
                "{width} × {height} pixels are past an APNG's limit of {LONGEST_APNG_SIDE} a side";
                "give a size such as ⟦size 1920x1080px⟧"
            ),
            Self::Png | Self::Jpeg | Self::Tiff | Self::Gif | Self::Apng | Self::Mp4 => {}
        }
        let mut warnings: Vec<_> = warnings.into_iter().map(Warning::general).collect();
        if matches!(self, Self::Svg | Self::Html) && scene.printing.press.is_some() {
            warnings.push(Warning::new("cmyk", "⟦cmyk⟧ has no effect on an SVG, which is always sRGB"));
        }
        if self == Self::Jpeg && scene.printing.press.is_some() {
            let message = "with ⟦cmyk⟧ a JPEG is a soft proof in sRGB; for the press, write a .tif or a .pdf";
            warnings.push(Warning::new("cmyk", message));
        }
        Ok(warnings)
    }
}
