//! The contact sheet of a figure's seeds.

use super::Figure;
use super::frames::{Frame, moment_of, page_of};
use crate::compose::{ComposedPage, Picture, Sheet, Thumbnail};
use crate::design::Design;
use crate::notation::{Length, Size};
use crate::problem::{Result, Warning, bail};
use crate::recipe::{Key, SetBy};

const MAX_PICTURES: usize = 100;
/// A contact sheet holds all its boards in memory, and boards with random holes all differ. This limit on
/// their squares equals one 4096×4096 board.
const MAX_SQUARES: u128 = 1 << 24;

impl Figure {
    /// The sheet that shows all steps is cached, since a screen redraws it often.
    pub(super) fn sheet(&self, frame: Frame) -> Result<ComposedPage> {
        if let Some(sheet) = self.sheet.get().filter(|_| frame.step.is_none()) {
            return Ok(sheet.clone());
        }
        let (frames, first) =
            (self.each_seed(frame, MAX_PICTURES, "a contact sheet")?, self.picture_of_seed(frame)?);
        let (design, options) = (&first.design, first.design.options());
        self.require_one_mosaic(design, &options.vary)?;
        let own_board = design
            .subject
            .tiled()
            .filter(|_| design.hole_by_chance().is_some())
            .and_then(|tiled| tiled.board.stored());
        if (frames.len() as u128 - 1) * own_board.map_or(0, |board| board.region.area()) > MAX_SQUARES {
            bail!(
                "{} boards of this size with random holes are past a contact sheet's limit of {MAX_SQUARES} squares", frames.len();
                "give one ⟦hole⟧, fewer seeds, or a file each with ⟦output name-{{seed}}.png⟧"
            );
        }
        let page = page_of(&first, frame.step)?;
        // Where each picture has panels, the option `columns` arranges those instead.
        let columns = options.columns.filter(|_| design.page.columns.is_none());
        // On paper, a figure is laid out in its slot, so that its lines and type keep their true sizes.
        let is_on_paper = options.size_is_of_sheet == Some(true);
        let is_laid_out = is_on_paper && design.view.span.is_none() && design.view.picture.is_none();
        let shape = if is_laid_out { page.body.size() } else { page.scene.page.size };
        let sheet = match is_on_paper {
            true => Sheet::on_paper(page.scene.page, design.page.has_shape(), shape, frames.len(), columns),
            false => Sheet::for_a_screen(shape, frames.len(), columns),
        };
        let mut in_slot = self.options.clone();
        let inches = |pixels: f64| Length::inches(pixels / page.scene.page.dpi);
        in_slot.size = Some(Some(Size::new(inches(sheet.slot.width), inches(sheet.slot.height))?));
        let thumbnail = |frame: Frame| {
            self.report(0.0)?;
            let moment = moment_of(frame, design);
            let picture = match is_laid_out {
                true => page_of(&Picture::new(Design::new(&in_slot, &moment, &self.setup)?)?, frame.step),
                false => self.page(frame),
            };
            Ok(Thumbnail { seed: frame.seed.unwrap_or_default(), picture: picture? })
        };
        let mut sheet =
            sheet.with(&frames.into_iter().map(thumbnail).collect::<Result<Vec<_>>>()?, &design.text);
        sheet.warnings.retain(|warning| !is_laid_out || warning.option() != Some("landscape"));
        for (key, is_on) in [(Key::Bleed, options.bleed.value > 0.0), (Key::CropMarks, options.crop_marks)] {
            let message = format!("⟦{}⟧ has no effect on a contact sheet", key.name());
            sheet.warnings.extend(
                (is_on && options.set_by(key) == SetBy::Flag).then(|| Warning::new(key.name(), message)),
            );
        }
        Ok(if frame.step.is_none() { self.sheet.get_or_init(|| sheet).clone() } else { sheet })
    }
}
