//! The structure that a screen reader follows: on each page the title, a figure with its alternative text, and
//! the captions.

use kurbo::Vec2;
use pdf_writer::types::StructRole;
use pdf_writer::writers::StructTreeRoot;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::objects::Objects;
use crate::scene::{Glyph, Layer, Text};

/// What a piece of a page belongs to, in reading order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tag {
    Title,
    Figure,
    Caption,
}

impl Tag {
    pub fn of(layer: &Layer) -> Self {
        match layer.role.as_str() {
            "title" => Self::Title,
            "caption" => Self::Caption,
            _ => Self::Figure,
        }
    }

    fn role(self) -> StructRole {
        if self == Self::Figure { StructRole::Figure } else { StructRole::P }
    }
}

/// A line of several words with a space after it, so that its last word is not read together with the next line's
/// first.
pub(super) fn with_a_space(line: &Text) -> Text {
    let space = line.glyphs.iter().find(|glyph| &*glyph.text == " ");
    let mut line = line.clone();
    line.glyphs.extend(space.map(|space| Glyph { offset: Vec2::new(line.width, 0.0), ..space.clone() }));
    line
}

pub(super) struct Tags {
    root: Ref,
    document: Ref,
    /// The document's children, in reading order.
    elements: Vec<Ref>,
    /// For each finished page, the list of the elements that its pieces belong to.
    parents: Vec<Ref>,
    /// The pieces of the page that is being drawn.
    pieces: Vec<Tag>,
}

impl Tags {
    pub fn new(objects: &mut Objects) -> Self {
        let (root, document) = (objects.next(), objects.next());
        Self { root, document, elements: Vec::new(), parents: Vec::new(), pieces: Vec::new() }
    }

    /// Begins a piece of marked content, which the caller ends.
    pub fn begin(&mut self, tag: Tag, content: &mut Content) {
        let mut marked = content.begin_marked_content_with_properties(tag.role().to_name());
        marked.properties().identify(self.pieces.len() as i32);
        self.pieces.push(tag);
    }

    /// Writes the elements of a page, and returns its key in the tree of parents.
    pub fn end_page(&mut self, page: Ref, bounds: Rect, alt: &str, objects: &mut Objects) -> i32 {
        let pieces = std::mem::take(&mut self.pieces);
        let mut parents = vec![self.document; pieces.len()];
        for tag in [Tag::Title, Tag::Figure, Tag::Caption].into_iter().filter(|tag| pieces.contains(tag)) {
            let id = objects.next();
            let mut element = objects.pdf.struct_element(id);
            element.kind(tag.role()).parent(self.document).page(page);
            if tag == Tag::Figure {
                element.attributes().push().layout().bbox(bounds);
                if !alt.is_empty() {
                    element.alt(TextStr(alt));
                }
            }
            let mut children = element.children();
            for index in (0..pieces.len()).filter(|&index| pieces[index] == tag) {
                children.marked_content_id(index as i32);
                parents[index] = id;
            }
            self.elements.push(id);
        }
        let list = objects.next();
        objects.pdf.indirect(list).array().items(parents);
        self.parents.push(list);
        self.parents.len() as i32 - 1
    }

    /// Writes the tree, and returns its root.
    pub fn write(self, pdf: &mut Pdf) -> Ref {
        let mut document = pdf.struct_element(self.document);
        document.kind(StructRole::Document).parent(self.root);
        document.insert(Name(b"K")).array().items(self.elements);
        document.finish();
        let mut root = pdf.indirect(self.root).start::<StructTreeRoot>();
        root.child(self.document).parent_tree_next_key(self.parents.len() as i32);
        let mut tree = root.parent_tree();
        let mut numbers = tree.nums();
        for (key, list) in (0..).zip(self.parents) {
            numbers.insert(key, list);
        }
        self.root
    }
}
