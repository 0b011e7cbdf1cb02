//! The numbered objects of a PDF, and the resources that its pages share.

use pdf_writer::writers::Resources;
use pdf_writer::{Finish, Name, Pdf, Ref};

use crate::export::deflate::Deflater;

pub(super) const CATALOG: Ref = Ref::new(1);
pub(super) const PAGES: Ref = Ref::new(2);
pub(super) const RESOURCES: Ref = Ref::new(3);
pub(super) const METADATA: Ref = Ref::new(4);
pub(super) const INFO: Ref = Ref::new(5);
pub(super) const PROFILE: Ref = Ref::new(6);

/// The kinds of resource, by their keys in a PDF.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    ColorSpace,
    Font,
    Shading,
    ExtGState,
    XObject,
}

pub(super) struct Objects {
    pub pdf: Pdf,
    last: Ref,
    /// The resources that all pages share.
    named: Vec<(Kind, Ref)>,
}

impl Objects {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), last: PROFILE, named: Vec::new() }
    }

    pub fn next(&mut self) -> Ref {
        self.last = self.last.next();
        self.last
    }

    pub fn resource(&mut self, kind: Kind) -> Ref {
        let id = self.next();
        self.named.push((kind, id));
        id
    }

    pub fn finish(mut self) -> Vec<u8> {
        use Kind::*;
        let mut resources = self.pdf.indirect(RESOURCES).start::<Resources>();
        let keys = [
            (ColorSpace, "ColorSpace"),
            (Font, "Font"),
            (Shading, "Shading"),
            (ExtGState, "ExtGState"),
            (XObject, "XObject"),
        ];
        for (kind, key) in keys {
            let mut entries = resources.insert(Name(key.as_bytes())).dict();
            for &(_, id) in self.named.iter().filter(|entry| entry.0 == kind) {
                entries.pair(Name(name_of(id).as_bytes()), id);
            }
        }
        resources.finish();
        self.pdf.finish()
    }
}

/// What a resource is called in a content stream.
pub(super) fn name_of(id: Ref) -> String {
    format!("R{}", id.get())
}

pub(super) fn compressed(bytes: &[u8]) -> Vec<u8> {
    let (mut deflater, mut compressed) = (Deflater::zlib(), Vec::new());
    deflater.add(bytes, &mut compressed);
    deflater.end(&mut compressed);
    compressed
}
