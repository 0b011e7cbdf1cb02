//! A bare `tikzpicture` for `\input`: a scope and a named style for each layer, named colours, and
//! text in the document's own font.
//!
//! The manual lists styles that a document may define, such as `tromino tiles`. The file does not define
//! these, but applies any that exist after its own settings, so they override those. No style takes a parameter,
//! since `#1` breaks in a beamer frame.

use std::fmt::Write as _;
use std::io::Write;

use kurbo::{Affine, PathEl, Point, QuadBez, Rect};
use rustc_hash::FxHashSet;

use super::Job;
use super::decimal::{Decimal, coefficients, short};
use crate::color::{Color, Usage};
use crate::problem::{Result, bail};
use crate::scene::{Align, Item, Layer, Paint, Part, PlacedShape, Scene, Text};

/// TeX's arithmetic overflows past 16,383 pt.
const FARTHEST: f64 = 16_000.0;

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let (outer, points) = (scene.page.media(), scene.page.points_per_pixel());
    let to_points = Affine::scale(points) * Affine::translate((-outer.x0, -outer.y0));
    let mut picture = Picture {
        body: String::new(),
        styles: String::new(),
        colors: Vec::new(),
        filled: FxHashSet::default(),
        to_page: Affine::IDENTITY,
    };
    let page = picture.rect(to_points.transform_rect_bbox(outer))?;
    picture.body += &format!("\\useasboundingbox {page};\n");
    if scene.background.alpha > 0 {
        let fill = picture.fill(scene.background);
        picture.body += &format!("\\path[{fill}] {page};\n");
    }
    for (index, layer) in scene.layers.iter().enumerate() {
        let mut opened = false;
        job.items(scene, &scene.layers, index, &mut |item| {
            if !std::mem::replace(&mut opened, true) {
                picture.open(layer, to_points)?;
            }
            match item {
                Item::Shape(placed) => picture.shape(layer, &placed),
                Item::Text(text) => picture.text(layer, text),
            }
        })?;
        if opened {
            let is_grouped = layer.pen.is_some_and(|pen| !pen.color.is_opaque());
            picture.body += &"\\end{scope}\n".repeat(1 + usize::from(is_grouped));
        }
    }

    let boards = scene.boards.iter().map(|(prefix, from_cells)| (prefix, to_points * *from_cells));
    let mut boards =
        boards.filter(|(_, axes)| axes.as_coeffs().iter().all(|value| value.abs() < FARTHEST)).peekable();
    // With no board whose columns and rows fit TeX's arithmetic, the overlay is drawn in the page's points.
    if boards.peek().is_none() {
        picture.overlay("", Affine::IDENTITY);
    }
    boards.for_each(|(prefix, axes)| picture.overlay(prefix, axes));

    for line in scene.description.replace('×', "x").lines() {
        writeln!(out, "% {line}")?;
    }
    writeln!(out, "% \\usepackage{{tikz}}")?;
    writeln!(out, "\\begin{{tikzpicture}}[x=1bp, y=-1bp, every node/.append style={{inner sep=0pt}}]")?;
    for (index, color) in picture.colors.iter().enumerate() {
        let value = if let Some(press) = &scene.printing.press {
            format!(
                "{{cmyk}}{{{}}}",
                press
                    .inks(*color, if picture.filled.contains(color) { scene.areas } else { Usage::Line })
                    .map(|ink| short(ink.into()).to_string())
                    .join(",")
            )
        } else if color.is_gray() {
            format!("{{gray}}{{{}}}", short(f64::from(color.rgb[0]) / 255.0))
        } else {
            format!("{{HTML}}{{{}}}", color.to_string()[1..].to_uppercase())
        };
        writeln!(out, "\\definecolor{{tromino{}}}{value}", index + 1)?;
    }
    Ok(writeln!(out, "\\tikzset{{\n{}}}\n{}\\end{{tikzpicture}}%", picture.styles, picture.body)?)
}

struct Picture {
    body: String,
    styles: String,
    colors: Vec<Color>,
    /// The colours that fill something, and are not only those of lines and text.
    filled: FxHashSet<Color>,
    /// The transform from the open layer's units to points.
    to_page: Affine,
}

impl Picture {
    fn color(&mut self, color: Color) -> String {
        let known = self.colors.iter().position(|&known| known == color.opaque());
        let index = known.unwrap_or_else(|| {
            self.colors.push(color.opaque());
            self.colors.len() - 1
        });
        format!("tromino{}", index + 1)
    }

    fn fill(&mut self, color: Color) -> String {
        self.filled.insert(color.opaque());
        let opacity = if color.is_opaque() {
            String::new()
        } else {
            format!(", fill opacity={}", short(color.opacity()))
        };
        format!("fill={}{opacity}", self.color(color))
    }

    fn points(&self, length: f64) -> Decimal {
        Decimal(length * self.to_page.determinant().abs().sqrt(), 3)
    }

    /// Opens a layer's scope. It uses the layer's axes, so a tile's corners are written as whole cells.
    fn open(&mut self, layer: &Layer, to_points: Affine) -> Result {
        self.to_page = Affine::IDENTITY;
        let clip = layer.clip.map(|clip| self.rect(to_points.transform_rect_bbox(clip))).transpose()?;
        self.to_page = to_points * layer.transform;
        let mut scope = String::new();
        if let Some(pen) = layer.pen {
            let ends = if pen.round { ", line cap=round, line join=round" } else { "" };
            scope =
                format!("[draw={}, line width={}bp{ends}]", self.color(pen.color), self.points(pen.width));
            // A transparency group does not inherit the pen, so it goes around the scope that sets the pen.
            if !pen.color.is_opaque() {
                let opacity = short(pen.color.opacity());
                let _ = writeln!(self.body, "\\begin{{scope}}[transparency group, opacity={opacity}]");
            }
        }
        // Tiles that are stroked along with their fills are the outlines too.
        let outlines =
            (layer.role == "tiles" && layer.pen.is_some()).then(|| layer.name.replace("tiles", "outlines"));
        let mut names = vec![layer.role.as_str()];
        names.extend(
            outlines
                .as_ref()
                .map(|_| "outlines")
                .into_iter()
                .chain([layer.name.as_str()])
                .chain(outlines.as_deref()),
        );
        let mut seen = FxHashSet::default();
        let own: Vec<_> = names
            .iter()
            .filter(|name| seen.insert(**name))
            .map(|name| format!("tromino {name}/.try"))
            .collect();
        let _ = writeln!(self.styles, "  tromino {} layer/.style={{{}}},", layer.name, own.join(", "));
        let _ = writeln!(self.body, "\\begin{{scope}}{scope}");
        self.body.extend(clip.map(|clip| format!("\\clip {clip};\n")));
        self.body += &axes(self.to_page);
        match &layer.cover {
            Some(cover) if cover.underlay.is_some() => {
                self.unstyled(&PlacedShape::new(&cover.shape, Point::ZERO, cover.underlay))
            }
            _ => Ok(()),
        }
    }

    /// Applies the document's `tromino overlay` style, in the coordinates that `to_points` takes.
    fn overlay(&mut self, prefix: &str, to_points: Affine) {
        let own = if prefix.is_empty() { String::new() } else { format!(", tromino {prefix}overlay/.try") };
        let axes = axes(to_points);
        let _ = writeln!(
            self.body,
            "\\begin{{scope}}\n{axes}\\tikzset{{tromino overlay/.try{own}}}\n\\end{{scope}}"
        );
    }

    fn point(&self, point: Point) -> Result<String> {
        let on_page = self.to_page * point;
        let offset = on_page - self.to_page.translation();
        if [point, on_page, offset].iter().any(|point| point.x.abs().max(point.y.abs()) > FARTHEST) {
            bail!(
                "the picture is too large for TeX, which measures up to about 5.6 m";
                "lower ⟦size⟧, or write a PDF"
            );
        }
        Ok(format!("({},{})", short(point.x), short(point.y)))
    }

    fn rect(&self, rect: Rect) -> Result<String> {
        Ok(format!("{} rectangle {}", self.point(rect.origin())?, self.point((rect.x1, rect.y1).into())?))
    }

    fn path(&self, elements: impl Iterator<Item = PathEl>) -> Result<String> {
        let (mut words, mut here) = (Vec::new(), Point::ZERO);
        for element in elements {
            let curve = |first, second, to| -> Result<String> {
                Ok(format!(
                    ".. controls {} and {} .. {}",
                    self.point(first)?,
                    self.point(second)?,
                    self.point(to)?
                ))
            };
            let word = match element {
                PathEl::MoveTo(to) => self.point(to)?,
                PathEl::LineTo(to) => format!("-- {}", self.point(to)?),
                PathEl::QuadTo(handle, to) => {
                    let cubic = QuadBez::new(here, handle, to).raise();
                    curve(cubic.p1, cubic.p2, to)?
                }
                PathEl::CurveTo(first, second, to) => curve(first, second, to)?,
                PathEl::ClosePath => "-- cycle".into(),
            };
            // TeX reads lines of limited length.
            words.push(if words.len() % 16 == 15 { format!("\n  {word}") } else { word });
            here = element.end_point().unwrap_or(here);
        }
        Ok(words.join(" "))
    }

    fn shape(&mut self, layer: &Layer, placed: &PlacedShape) -> Result {
        let weight = layer.pen.filter(|_| placed.weight != 1.0);
        let weight = weight.map(|pen| format!("line width={}bp", self.points(pen.width * placed.weight)));
        let stroke = placed.stroke.map(|color| format!("draw={}", self.color(color)));
        self.draw(Some(layer), weight.into_iter().chain(stroke).collect(), placed)
    }

    fn unstyled(&mut self, placed: &PlacedShape) -> Result {
        self.draw(None, Vec::new(), placed)
    }

    fn draw(&mut self, layer: Option<&Layer>, mut options: Vec<String>, placed: &PlacedShape) -> Result {
        match placed.fill {
            Some(Paint::Flat(color)) => options.push(self.fill(color)),
            Some(Paint::Fade(_)) => {
                bail!("TikZ output has no gradients"; "use ⟦face flat⟧, or write a PDF for \\includegraphics")
            }
            None => {}
        }
        let name = placed.name.map(|name| format!(" % {name}")).unwrap_or_default();
        options.extend(layer.map(|layer| format!("tromino {} layer", layer.name)));
        let command = if layer.is_some_and(|layer| layer.pen.is_some()) { "draw" } else { "path" };
        let line = format!("\\{command}[{}] {};{name}\n", options.join(", "), self.path(placed.elements())?);
        self.body += &line;
        Ok(())
    }

    fn text(&mut self, layer: &Layer, text: &Text) -> Result {
        let part = |part| match part {
            Part::Prose(words) if text.words.bold => {
                escaped(words).map(|words| format!("\\textbf{{{words}}}"))
            }
            Part::Prose(words) => escaped(words),
            Part::Formula(formula) => formula
                .tex
                .as_ref()
                .map(|tex| if tex.is_empty() { String::new() } else { format!("${tex}$") }),
        };
        let content: Option<String> = text.words.parts().map(part).collect();
        // What a plain LaTeX document cannot set is drawn as outlines.
        let Some(content) = content else {
            return text.outlines().try_for_each(|glyph| self.unstyled(&glyph));
        };
        let anchor = match text.align {
            Align::Start => "base west",
            Align::Middle => "base",
            Align::End => "base east",
        };
        // Computer Modern comes in a few sizes only, so the nearest of them is scaled.
        let size = self.points(text.size).0.max(0.1);
        let design = if size < 11.0 { size.round().max(5.0) } else { 12.0 };
        let scale = if (size / design - 1.0).abs() > 0.002 {
            format!(", scale={}", short(size / design))
        } else {
            String::new()
        };
        let (color, at) = (self.color(text.color), self.point(text.at)?);
        let options = format!(
            "anchor={anchor}, text={color}, font=\\fontsize{{{design}}}{{{design}}}\\selectfont{scale}, tromino {} layer",
            layer.name
        );
        let _ = writeln!(self.body, "\\node[{options}] at {at} {{{content}}};");
        Ok(())
    }
}

/// The axes of a scope, from its transform to points, with y running down the page.
fn axes(to_points: Affine) -> String {
    let [a, b, c, d, x, y] =
        coefficients(Affine::FLIP_Y * to_points).map(|Decimal(value, _)| Decimal(value, 5));
    format!("\\tikzset{{shift={{({x}bp,{y}bp)}}, x={{({a}bp,{b}bp)}}, y={{({c}bp,{d}bp)}}}}\n")
}

/// The commands of the signs that LaTeX's default font encoding lacks, and that it can take from the encoding T1.
#[rustfmt::skip]
const ONLY_IN_T1: [(char, &str); 14] = [
    ('„', "quotedblbase"), ('‚', "quotesinglbase"), ('«', "guillemotleft"), ('»', "guillemotright"),
    ('‹', "guilsinglleft"), ('›', "guilsinglright"), ('Ð', "DH"), ('ð', "dh"), ('Þ', "TH"), ('þ', "th"),
    ('Đ', "DJ"), ('đ', "dj"), ('Ŋ', "NG"), ('ŋ', "ng"),
];

/// Text as LaTeX, if a document without any package can set all its characters.
fn escaped(text: &str) -> Option<String> {
    let mut latex = String::new();
    for character in text.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => latex.extend(['\\', character]),
            '\\' => latex += "\\textbackslash{}",
            '^' => latex += "\\textasciicircum{}",
            '~' => latex += "\\textasciitilde{}",
            '<' => latex += "\\textless{}",
            '>' => latex += "\\textgreater{}",
            '|' => latex += "\\textbar{}",
            '"' => latex += "\\texttt{\\char34}",
            '`' => latex += "\\textasciigrave{}",
            '×' => latex += "$\\times$",
            '−' => latex += "$-$",
            // Keeps `--` and `''` from becoming one sign.
            '-' | '\'' if latex.ends_with(character) => latex.extend(["\\kern0pt", &character.to_string()]),
            '\u{a0}' => latex.push('~'),
            '\u{2009}' | '\u{202f}' => latex += "\\,",
            '\u{ad}' | '\u{200b}' | '\u{2060}' => {}
            '‐' | '‑' => latex += "\\mbox{-}",
            'Ħ' | 'ħ' | 'ĸ' | 'Ŀ' | 'ŀ' | 'ŉ' | 'Ŧ' | 'ŧ' | 'ſ' => return None,
            _ if let Some((_, name)) = ONLY_IN_T1.iter().find(|known| known.0 == character) => {
                let _ = write!(latex, "\\UseTextSymbol{{T1}}{{\\{name}}}");
            }
            _ if let Some((_, base)) =
                "ĄąĘęĮįŲų".chars().zip("AaEeIiUu".chars()).find(|known| known.0 == character) =>
            {
                let _ = write!(latex, "{{\\fontencoding{{T1}}\\selectfont\\k{{{base}}}}}");
            }
            ' '..='~' | '¡'..='ž' | 'Ș'..='ț' => latex.push(character),
            _ if "–—‘’“”†‡•…‰€™".contains(character) => latex.push(character),
            _ => return None,
        }
    }
    Some(latex)
}
