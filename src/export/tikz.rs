//! A bare `tikzpicture` for `\input`: a scope and a named style for each layer, named colours, and
//! text in the document's own font.

use std::fmt::Write as _;
use std::io::Write;

use kurbo::{Affine, PathEl, Point, QuadBez, Rect};

use super::Job;
use super::decimal::{Decimal, coefficients, short};
use crate::color::Color;
use crate::error::{Result, bail};
use crate::scene::{Align, Item, Layer, Paint, Placed, Scene, Text, Words};

/// TeX's arithmetic overflows past 16,383 pt.
const FARTHEST: f64 = 16_000.0;

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let (outer, points) = (scene.page.with_bleed(), scene.page.points_per_pixel());
    let to_points = Affine::scale(points) * Affine::translate((-outer.x0, -outer.y0));
    let mut picture =
        Picture { body: String::new(), styles: String::new(), colors: Vec::new(), to_page: Affine::IDENTITY };
    let page = picture.rect(to_points.transform_rect_bbox(outer))?;
    picture.body += &format!("\\useasboundingbox {page};\n");
    if scene.background.alpha > 0 {
        let fill = picture.fill(scene.background);
        picture.body += &format!("\\path[{fill}] {page};\n");
    }
    for (index, layer) in scene.layers.iter().enumerate() {
        let mut opened = false;
        job.items(scene, index, &mut |item| {
            if !std::mem::replace(&mut opened, true) {
                picture.open(layer, to_points)?;
            }
            match item {
                Item::Shape(placed) => picture.shape(layer, &placed),
                Item::Text(text) => picture.text(layer, text),
            }
        })?;
        picture.body += if opened { "\\end{scope}\n" } else { "" };
    }

    writeln!(out, "% {}\n% Needs \\usepackage{{tikz}}.", scene.description.replace('×', "x"))?;
    writeln!(out, "\\begin{{tikzpicture}}[x=1bp, y=-1bp, every node/.append style={{inner sep=0pt}}]")?;
    for (index, color) in picture.colors.iter().enumerate() {
        let value = if scene.gray {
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
    /// From the open layer's units to points.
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

    /// The scope's axes are the layer's, so a tile's corners read as whole cells.
    fn open(&mut self, layer: &Layer, to_points: Affine) -> Result {
        self.to_page = Affine::IDENTITY;
        let clip = layer.clip.map(|clip| self.rect(to_points.transform_rect_bbox(clip))).transpose()?;
        self.to_page = to_points * layer.transform;
        let mut style = String::new();
        let mut scope = String::new();
        if let Some(pen) = layer.pen {
            style = format!("draw={}, line width={}bp", self.color(pen.color), self.points(pen.width));
            style += if pen.round { ", line cap=round, line join=round" } else { "" };
            if !pen.color.is_opaque() {
                scope = format!("[transparency group, opacity={}]", short(pen.color.opacity()));
            }
        }
        let _ = writeln!(self.styles, "  tromino {}/.style={{{style}}},", layer.name);
        let _ = writeln!(self.body, "\\begin{{scope}}{scope}");
        self.body.extend(clip.map(|clip| format!("\\clip {clip};\n")));
        let [a, b, c, d, x, y] =
            coefficients(Affine::FLIP_Y * self.to_page).map(|Decimal(value, _)| Decimal(value, 5));
        let _ = writeln!(
            self.body,
            "\\tikzset{{shift={{({x}bp,{y}bp)}}, x={{({a}bp,{b}bp)}}, y={{({c}bp,{d}bp)}}}}"
        );
        match &layer.cover {
            Some(cover) if cover.underlay.is_some() => {
                self.unstyled(&Placed::new(&cover.shape, Point::ZERO, cover.underlay))
            }
            _ => Ok(()),
        }
    }

    fn point(&self, point: Point) -> Result<String> {
        let on_page = self.to_page * point;
        let offset = on_page - self.to_page.translation();
        if [point, on_page, offset].iter().any(|point| point.x.abs().max(point.y.abs()) > FARTHEST) {
            bail!(
                "the picture is too large for TeX, which measures up to about 5.6 m";
                "lower --size, or write a PDF"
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

    fn shape(&mut self, layer: &Layer, placed: &Placed) -> Result {
        let weight = layer.pen.filter(|_| placed.weight != 1.0);
        let weight = weight.map(|pen| format!("line width={}bp", self.points(pen.width * placed.weight)));
        self.draw([format!("tromino {}", layer.name)].into_iter().chain(weight).collect(), placed)
    }

    fn unstyled(&mut self, placed: &Placed) -> Result {
        self.draw(Vec::new(), placed)
    }

    fn draw(&mut self, mut options: Vec<String>, placed: &Placed) -> Result {
        match placed.fill {
            Some(Paint::Flat(color)) => options.push(self.fill(color)),
            Some(Paint::Fade(_)) => {
                bail!("TikZ output has no gradients"; "use --face flat, or write a PDF for \\includegraphics")
            }
            None => {}
        }
        let name = placed.name.map(|name| format!(" % {name}")).unwrap_or_default();
        let line = format!("\\path[{}] {};{name}\n", options.join(", "), self.path(placed.elements())?);
        self.body += &line;
        Ok(())
    }

    fn text(&mut self, layer: &Layer, text: &Text) -> Result {
        let content = match &text.words {
            Words::Regular(words) => escaped(words),
            Words::Bold(words) => escaped(words).map(|words| format!("\\textbf{{{words}}}")),
            Words::PowerOfTwo(exponent) => Some(format!("$2^{{{exponent}}}$")),
        };
        // What a plain LaTeX document cannot set is drawn as outlines.
        let Some(content) = content else {
            return text.outlines().try_for_each(|glyph| self.unstyled(&glyph));
        };
        let anchor = match text.align {
            Align::Start => "base west",
            Align::Middle => "base",
            Align::End => "base east",
        };
        let size = Decimal(self.points(text.size).0.max(0.1), 1);
        let (color, at) = (self.color(text.color), self.point(text.at)?);
        let options = format!(
            "tromino {}, anchor={anchor}, text={color}, font=\\fontsize{{{size}}}{{{size}}}\\selectfont",
            layer.name
        );
        let _ = writeln!(self.body, "\\node[{options}] at {at} {{{content}}};");
        Ok(())
    }
}

/// Text as LaTeX, if every font encoding has all its characters.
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
            'Ð' | 'Þ' | 'ð' | 'þ' | '÷' => return None,
            ' '..='~' | 'À'..='ÿ' | '–' | '—' | '‘' | '’' | '“' | '”' | '…' => {
                latex.push(character)
            }
            _ => return None,
        }
    }
    Some(latex)
}
