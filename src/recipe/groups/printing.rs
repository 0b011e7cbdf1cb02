//! How the picture is to be put on paper.

use super::{OptionReader, Style};
use crate::color::Press;
use crate::recipe::syntax::Profile;
use crate::scene::Printing;
use crate::warning::Warning;

impl OptionReader<'_> {
    pub fn printing(&self, style: &Style, has_inks: bool) -> Printing {
        let is_cmyk = self.options.cmyk() != Profile::Off;
        if let (true, None, Some(name)) = (is_cmyk, &self.recipe.press, self.options.cmyk_name()) {
            let message = format!(
                "this recipe was made with the profile {name}; FOGRA39 is used until you give it again with ⟦cmyk FILE⟧"
            );
            self.warn(Warning::new("cmyk", message));
        }
        Printing {
            press: is_cmyk.then(|| self.recipe.press.clone().unwrap_or_else(Press::bundled)),
            text_as: self.options.text_as(),
            has_inks,
            is_plotted: style.lines.join || style.faces.face.is_strokes(),
        }
    }

    pub fn crop_marks(&self) -> bool {
        self.options.crop_marks()
    }
}
