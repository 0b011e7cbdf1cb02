//! The words in a picture, and the type that they are set in.

use super::Resolver;
use crate::color::Color;
use crate::recipe::{AutoOr, Labels, TextLayout};
use crate::text::Font;
use crate::units::Length;
use crate::warning::Warning;

/// The text around all boards.
#[derive(Debug, Clone)]
pub(crate) struct CaptionOptions {
    pub title: Option<String>,
    pub caption: AutoOr<String>,
    pub layout: TextLayout,
    pub legend: bool,
}

/// The type of all text.
#[derive(Debug, Clone)]
pub(crate) struct TextOptions {
    pub font: Option<Font>,
    pub size: Option<Length>,
    pub color: Option<Color>,
}

impl Resolver<'_> {
    pub fn captions(&self) -> CaptionOptions {
        let (title, caption) = (self.options.title(), self.options.caption());
        if title.is_none() && caption == AutoOr::Off {
            self.ignore(&["layout"], "without --title or --caption");
        }
        CaptionOptions { title, caption, layout: self.options.layout(), legend: self.options.legend() }
    }

    pub fn labels(&self) -> Labels {
        self.options.labels()
    }

    /// Whether to number the rows and columns, which needs a whole, upright board.
    pub fn axes(&self, is_upright: bool) -> bool {
        self.only_if(is_upright, &["axes"], "on a view, a turned board or loose pieces", || {
            self.options.axes()
        })
    }

    pub fn text(&self) -> TextOptions {
        self.options.mark_read("font");
        if let (None, Some(name)) = (&self.recipe.font, self.options.font_name()) {
            let message =
                format!("this recipe was made with the font {name}; give it again with --font FILE");
            self.warn(Warning::new("font", message));
        }
        TextOptions {
            font: self.recipe.font.clone(),
            size: self.options.font_size(),
            color: self.options.text_color(),
        }
    }
}
