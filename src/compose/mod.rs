//! Makes scenes from recipes: what to show, where on the page, and in which marks.

mod advice;
mod annotations;
mod axes;
mod bleed;
mod camera;
mod captions;
mod contour;
mod describe;
mod faces;
mod fit;
mod hatch;
mod ink;
mod join;
mod labels;
mod lattice;
mod layout;
mod legend;
mod plate;
mod rules;
mod sample;
pub(crate) mod sheet;
mod stage;
mod subject;
mod tiles;
mod view;

use std::sync::{Arc, OnceLock};

use kurbo::Size;

use crate::error::{Result, bail};
use crate::recipe::{Labels, Options, Recipe, Steps, Wish};
use crate::scene::Scene;
use crate::text::Typesetter;
use crate::tiling::read::Check;
use camera::Camera;
use captions::Captions;
use fit::Contents;
use ink::Ink;
use plate::Plate;
use stage::Stage;

const MOST_PANELS: usize = 100;

/// A recipe worked out as far as it can be before the output is known.
pub(crate) struct Design {
    options: Options,
    setter: Typesetter,
    captions: Captions,
    /// The boards to show: one, the panels of a proof figure, or the steps.
    plates: Vec<Plate>,
    description: String,
    pub warnings: Vec<String>,
    /// With its warnings. It is asked for once to check it, and then for every file.
    overview: OnceLock<Result<(Scene, Vec<String>)>>,
}

impl Design {
    /// With `faults`, shows that grid in place of the recipe's board.
    pub fn new(recipe: &Recipe, faults: Option<Arc<Check>>) -> Result<Self> {
        let mut warnings = recipe.notes.clone();
        let mut options = recipe.options.clone();
        let plates = subject::plates(recipe, &mut options, faults, &mut warnings)?;
        warnings.extend(plates[0].painter.warning());
        advice::idle_options(recipe, &options, &plates[0], &mut warnings);

        let caption = match &options.caption {
            Wish::Auto => Some(describe::caption(&options, &plates[0])),
            caption => caption.clone().given(),
        };
        let words = [&options.title, &caption].map(|text| text.as_deref().unwrap_or_default()).concat();
        let setter = Typesetter::new(recipe.font.clone(), &(words + &plates[0].note.words()), &mut warnings)?;
        let captions = Captions::new(&options, caption, || plates[0].key(), &setter);
        let description = describe::alt_text(&options, &plates[0]);
        Ok(Self { options, setter, captions, plates, description, warnings, overview: OnceLock::new() })
    }

    /// How many frames there are to show one after another.
    pub fn frames(&self) -> usize {
        if self.has_steps() { self.plates.len() } else { 1 }
    }

    pub fn has_steps(&self) -> bool {
        self.options.steps != Steps::None
    }

    pub fn has_pages(&self) -> bool {
        self.options.pages
    }

    /// One step alone. One past the last is the result, with nothing highlighted.
    pub fn frame(&self, index: usize, warnings: &mut Vec<String>) -> Result<Scene> {
        match self.plates.get(index) {
            _ if !self.has_steps() => self.overview(warnings),
            Some(step) => self.scene(std::slice::from_ref(step), warnings),
            None => self.scene(&[self.plates[self.plates.len() - 1].at_rest()], warnings),
        }
    }

    /// Everything on one page.
    pub fn overview(&self, warnings: &mut Vec<String>) -> Result<Scene> {
        if self.plates.len() > MOST_PANELS {
            bail!(
                "{} steps are too many for panels: the limit is {MOST_PANELS}", self.plates.len();
                "use --steps levels or --until-tile, or write frames: -o step-{{n}}.png, a .gif, or --pages"
            );
        }
        let make = || {
            let mut warnings = Vec::new();
            Ok((self.scene(&self.plates, &mut warnings)?, warnings))
        };
        let (scene, own) = self.overview.get_or_init(make).clone()?;
        warnings.extend(own);
        Ok(scene)
    }

    fn scene(&self, plates: &[Plate], warnings: &mut Vec<String>) -> Result<Scene> {
        let (options, first) = (&self.options, &plates[0]);
        let lettered = plates.len() > 1 && first.note.is_lettered();
        let camera = Camera::new(options, first);
        let extent: Size = camera.extent();
        let contents = Contents {
            extent,
            panels: plates.len(),
            fills_page: camera.is_view(),
            heaviest_line: tiles::heaviest_line(options, first),
            padding: axes::padding(options, first, lettered, &self.setter),
            captions: &self.captions,
        };
        let layout = fit::layout(options, &contents)?;

        let (mut layers, mut tiles) = (Vec::new(), 0);
        for (index, (plate, &slot)) in plates.iter().zip(&layout.slots).enumerate() {
            let shot = Camera::new(options, plate).shoot(slot, &layout, warnings);
            let ink = Ink::new(options, &layout, shot.cell, warnings);
            let stage = Arc::new(Stage::new(plate, options, shot, ink)?);
            let mut own = bleed::continued(&stage, tiles::layers(&stage)?);
            own.extend(annotations::layers(&stage, &self.setter));
            own.extend(rules::window(&stage)?);
            own.extend(labels::layers(&stage, &self.setter, &layout, warnings)?);
            own.extend(axes::layers(&stage, &self.setter, lettered.then_some(index)));
            if plates.len() > 1 {
                own.iter_mut()
                    .for_each(|layer| layer.name = format!("{}-{}", axes::letter(index), layer.name));
            }
            layers.extend(own);
            tiles += stage.tiles;
        }
        // To PDF and TikZ a width of zero means the thinnest line, not none.
        layers.iter_mut().for_each(|layer| layer.pen = layer.pen.filter(|pen| pen.width > 0.0));
        let ink = Ink::new(options, &layout, layout.cell, &mut Vec::new());
        layers.extend(self.captions.layers(&layout, &ink, &self.setter));
        Ok(Scene {
            page: layout.page,
            background: options.background,
            gray: ink::is_gray(options) && !first.note.is_colored(),
            title: options.title.clone().unwrap_or_else(|| describe::title(options).into()),
            description: self.description.clone(),
            tiles,
            labelled: options.labels != Labels::None,
            layers,
        })
    }
}
