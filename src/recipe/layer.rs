//! Lays one layer of options over a recipe, and reads the files that it names.

use std::path::Path;

use super::file::Entry;
use super::options::RIVALS;
use super::syntax::UNSET;
use super::{Recipe, Setting};
use crate::error::{Error, Result, bail};
use crate::input;
use crate::text::Font;
use crate::tiling::read::Check;

/// Where a layer comes from, which decides the files that it may name.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Flags,
    File {
        folder: &'a Path,
    },
    /// A preset, a picture or bytes in memory. None of them may make us read a file.
    Sealed,
}

impl Recipe {
    pub(super) fn layer(mut self, mut entries: Vec<Entry>, origin: Origin) -> Result<Self> {
        if let Some(at) = entries.iter().position(|entry| entry.name == "preset") {
            let entry = entries.remove(at);
            self = self.with_preset(&entry.value).map_err(|error| entry.blame(error))?;
        }
        let settings = settings_of(&entries)?;
        let entry =
            |name: &str| settings.iter().position(|known| known.name() == name).map(|at| &entries[at]);

        for rivals in RIVALS {
            let present: Vec<_> = rivals.iter().filter_map(|name| entry(name)).collect();
            if let [first, second, ..] = present[..] {
                let error = Error::new(format!("cannot be given together with `{}`", first.name));
                return Err(second.blame(error.with_hint("they replace each other: keep one")));
            }
            for name in rivals.iter().filter(|_| !present.is_empty()) {
                (Setting::find(name)?.read)(&mut self.options, UNSET, 0)?;
            }
        }
        let base = entry("index-base").and_then(|entry| entry.value.trim().parse::<u8>().ok()).unwrap_or(1);
        for (setting, entry) in settings.iter().zip(&entries) {
            let value = if entry.value == UNSET { "" } else { &entry.value };
            (setting.read)(&mut self.options, value, base.into()).map_err(|error| entry.blame(error))?;
        }
        if matches!(origin, Origin::Flags) {
            self.given.extend(settings.iter().map(|setting| setting.name()));
        }
        self.read_files(origin)
    }

    /// Replaces the names of files by what is in them.
    fn read_files(mut self, origin: Origin) -> Result<Self> {
        let locate = |name: &str| match origin {
            Origin::Flags => Ok(Path::new(name).to_owned()),
            Origin::File { folder } => Ok(folder.join(name)),
            Origin::Sealed => {
                bail!("an embedded recipe may not name a file"; "give --from or --font as a flag")
            }
        };
        match self.options.font.take().as_deref() {
            Some("none") => (self.font, self.options.font_name) = (None, None),
            Some(name) => {
                let font = input::open(&locate(name)?, |file| Font::new(input::read(file)?, 0))?;
                Setting::find("font-name")
                    .and_then(|name| (name.read)(&mut self.options, &font.name(), 0))?;
                self.font = Some(font);
            }
            None => {}
        }
        if let Some(name) = self.options.from.take() {
            let mark = self.options.hole_mark.as_deref();
            let check = match (origin, name.as_str()) {
                (Origin::Flags, "-") => Check::read(std::io::stdin(), mark)?,
                _ => Check::open(locate(&name)?, mark)?,
            };
            let board = check.require_board(self.options.index_base).map_err(|error| error.within(&name))?;
            self.notes.extend(check.notes().iter().cloned());
            self = self.with_tiling(board);
        }
        Ok(self)
    }
}

fn settings_of(entries: &[Entry]) -> Result<Vec<&'static Setting>> {
    let mut settings: Vec<&Setting> = Vec::new();
    for entry in entries {
        let setting = match entry.line {
            Some(line) => {
                Setting::find(&entry.name).map_err(|error| error.within(format_args!("line {line}")))?
            }
            None => Setting::find(&entry.name)?,
        };
        if entry.line.is_some() && settings.iter().any(|earlier| earlier.name() == setting.name()) {
            return Err(
                entry.blame(Error::new("this key stands twice, in two spellings").with_hint("keep one"))
            );
        }
        settings.push(setting);
    }
    Ok(settings)
}
