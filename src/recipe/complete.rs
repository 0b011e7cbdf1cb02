//! Writes a resolved recipe as a file that names every option and leaves nothing to chance.

use super::file;
use super::groups::OptionReader;
use super::positions::Hole;
use super::resolve::ResolvedRecipe;

impl ResolvedRecipe {
    /// A photograph must have become a mosaic by now.
    pub fn to_toml(&self) -> String {
        let mut options = self.options.clone();
        // A word that made no mosaic had no effect, but reading it again would imply other options.
        options.word = options.word.filter(|_| options.mosaic.is_some());
        options.blend = options.blend.or(options.palette.ramp.then_some(true));
        if let Hole::Random = options.hole {
            let reader = OptionReader::new(self);
            if let Ok(hole) = reader.board_size().and_then(|board| reader.final_hole(board)) {
                options.hole = hole.map_or(Hole::None, Hole::At);
            }
        }
        file::write(&options)
    }
}
