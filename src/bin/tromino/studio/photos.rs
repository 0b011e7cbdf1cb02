//! Builds recipes with a photograph without decoding it every time.
//!
//! What `--image` implies for other options depends on the flags beside it, so laying flags over a
//! recipe that already has the photograph can give another picture than the command would. Both
//! ways are therefore tried with a stand-in of one pixel, and the quick way is taken if they agree.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tromino::{Error, Recipe, Setting};

use super::document::Document;
use super::uploads::Folder;

const MAX_DECODED: usize = 8;
/// A GIF of one black pixel.
const STAND_IN: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

#[derive(Clone)]
struct Decoded {
    /// The document with no option but `image`.
    origin: Document,
    real: Recipe,
    /// The same, with the stand-in.
    model: Recipe,
}

/// The last decoded comes first.
#[derive(Default)]
pub struct Photos(Mutex<VecDeque<Decoded>>);

impl Photos {
    /// The same as `base.set_all(document.flags())`. `name` is the document's `image`.
    pub fn recipe(
        &self,
        base: &Recipe,
        document: &Document,
        name: &str,
        folder: &Folder,
    ) -> Result<Recipe, Error> {
        let model_base = base.clone().resources(folder.with(name, STAND_IN));
        let model_of = |document: &Document| model_base.clone().set_all(document.flags());
        let wanted = model_of(document)?;
        let others = document.filtered(|name| name != "image");
        let suits = |model: &Recipe| {
            let quick = model.clone().set_all(others.flags());
            quick.is_ok_and(|quick| {
                Setting::all().all(|setting| setting.value(&quick) == setting.value(&wanted))
            })
        };

        let origin = document.filtered(|name| name == "image");
        let known = self.lock().iter().find(|known| known.origin == origin && suits(&known.model)).cloned();
        if let Some(known) = known {
            return known.real.set_all(others.flags());
        }
        // The fewer flags it is decoded with, the more documents it will suit. Lists would double.
        let without_lists = document.filtered(|name| !Setting::named(name).is_some_and(Setting::repeats));
        for first_layer in [&origin, &without_lists] {
            if let Some(model) = model_of(first_layer).ok().filter(suits) {
                let real = base.clone().set_all(first_layer.flags())?;
                let mut decoded = self.lock();
                decoded.push_front(Decoded { origin: origin.clone(), real: real.clone(), model });
                decoded.truncate(MAX_DECODED);
                return real.set_all(others.flags());
            }
        }
        base.clone().set_all(document.flags())
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Decoded>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};
    use std::path::Path;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use tromino::Resources;

    use super::super::uploads::Uploads;
    use super::*;

    struct Counting(Arc<AtomicUsize>);

    impl Resources for Counting {
        fn open(&self, _: &Path) -> io::Result<Box<dyn Read>> {
            self.0.fetch_add(1, Ordering::Relaxed);
            Ok(Box::new(STAND_IN))
        }
    }

    #[test]
    fn a_photograph_is_read_again_only_when_it_implies_something_else() {
        let (photos, reads) = (Photos::default(), Arc::new(AtomicUsize::new(0)));
        let base = Recipe::new().resources(Counting(reads.clone()));
        let folder = Uploads::default().folder(&[].into());
        let reads_after = |(name, value): (&str, &str)| {
            let options = [("image".into(), vec!["a.gif".into()]), (name.into(), vec![value.into()])].into();
            photos.recipe(&base, &Document { options, ..Document::default() }, "a.gif", &folder).unwrap();
            reads.load(Ordering::Relaxed)
        };
        let flags = [("seed", "1"), ("turn", "9"), ("palette", "ember"), ("palette", "magma"), ("seed", "2")];
        assert_eq!(flags.map(reads_after), [1, 1, 2, 2, 2]);
    }
}
