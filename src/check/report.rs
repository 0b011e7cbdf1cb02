//! Formats a verdict as text.

use super::Check;
use crate::problem::counted;

const MAX_FAULTS_DESCRIBED: usize = 20;

impl Check {
    /// The verdict in words, with rows and columns counted from `index_base`.
    pub fn report(&self, index_base: u64) -> String {
        let (board, base) = (self.valid_part(), index_base.min(1) as i64);
        let hole = board.hole_at().map_or("no hole".into(), |hole| format!("hole at {}", hole.name(base)));
        let size = format!("{}×{} board, {hole}", board.rows(), board.cols());
        let mut lines = Vec::new();
        if self.faults().is_empty() {
            lines.push(format!("valid tiling: {size}, {}", counted(board.tile_count(), "tile")));
            lines.push(match (self.is_standard(), board.dyadic()) {
                (true, Some(_)) => "it is the standard divide-and-conquer tiling".into(),
                (true, None) => {
                    "it is the standard divide-and-conquer tiling, numbered in another order".into()
                }
                (false, _) => "it is not the standard divide-and-conquer tiling".into(),
            });
        } else {
            lines.push(format!("not a tiling: {size}, {}", counted(self.fault_count(), "fault")));
            let described = self.faults().iter().take(MAX_FAULTS_DESCRIBED);
            lines.extend(described.map(|fault| format!("  {}", fault.describe(base))));
            let more = self.fault_count().saturating_sub(MAX_FAULTS_DESCRIBED);
            lines.extend((more > 0).then(|| format!("  and {more} more")));
        }
        lines.extend(self.assumptions().iter().map(|note| format!("note: {note}")));
        lines.join("\n") + "\n"
    }
}
