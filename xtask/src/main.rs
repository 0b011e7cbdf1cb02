//! `cargo xtask page` builds the studio as one file. `cargo xtask notices` gathers the licences of what is
//! bundled. `cargo xtask check` finds crates that those lack, and type-checks for other systems.

mod notices;
mod page;
mod toolchain;

use std::path::Path;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match std::env::args().nth(1).as_deref() {
        Some("page") => page::build(),
        Some("notices") => notices::write(),
        Some("check") => {
            notices::check()?;
            ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"]
                .into_iter()
                .try_for_each(|target| toolchain::cargo(target, &["check", "--bins"]))
        }
        _ => bail!("the tasks are `page`, `notices` and `check`"),
    }
}
