//! Drawing, decoding and running the command.

use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use resvg::{tiny_skia, usvg};
use tromino::{Board, Error, Format, Recipe, TextFormat};

use crate::reference::{self, Piece};

pub type Rgb = [u8; 3];

/// A recipe from words such as `preset=sun order=3`.
pub fn recipe(options: &str) -> Recipe {
    let words = shlex::split(&options.replace('#', "\\#")).unwrap();
    Recipe::new().set_all(words.iter().map(|word| word.split_once('=').unwrap_or((word, "on")))).unwrap()
}

pub fn try_draw(recipe: &Recipe, format: Format) -> Result<(Vec<u8>, Vec<String>), Error> {
    let mut bytes = Vec::new();
    let warnings = recipe.figure()?.export_to(format, &mut bytes)?;
    Ok((bytes, warnings.iter().map(ToString::to_string).collect()))
}

pub fn draw(options: &str, format: Format) -> Vec<u8> {
    try_draw(&recipe(options), format).unwrap_or_else(|error| panic!("{options}: {error}")).0
}

pub fn svg_text(options: &str) -> String {
    String::from_utf8(draw(options, Format::Svg)).unwrap()
}

pub fn parse_svg(svg: &[u8]) -> usvg::Tree {
    usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default()).unwrap()
}

pub fn print(options: &str, format: TextFormat) -> String {
    let mut text = Vec::new();
    recipe(options).print(format, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

pub fn pieces(board: &Board) -> Vec<Piece> {
    board.tiles().map(piece).collect()
}

pub fn piece(tile: tromino::Tile) -> Piece {
    Piece {
        number: tile.number(),
        level: tile.level(),
        cells: tile.cells().map(|cell| (cell.row(), cell.col())).into(),
    }
}

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Not premultiplied.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn png(options: &str) -> Self {
        Self::decode(&draw(options, Format::Png))
    }

    /// Our SVG, as resvg draws it.
    pub fn svg(options: &str) -> Self {
        Self::of_svg(&draw(options, Format::Svg))
    }

    pub fn of_svg(svg: &[u8]) -> Self {
        let tree = parse_svg(svg);
        let size = tree.size().to_int_size();
        let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
        let pixels = pixmap
            .pixels()
            .iter()
            .map(|pixel| pixel.demultiply())
            .map(|c| [c.red(), c.green(), c.blue(), c.alpha()]);
        Self { width: size.width() as usize, height: size.height() as usize, pixels: pixels.collect() }
    }

    pub fn decode(png: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        reader.finish().unwrap();
        let pixels = bytes.chunks(info.color_type.samples()).map(|pixel| match *pixel {
            [gray] => [gray, gray, gray, 255],
            [gray, alpha] => [gray, gray, gray, alpha],
            [red, green, blue] => [red, green, blue, 255],
            _ => pixel.try_into().unwrap(),
        });
        Self { width: info.width as usize, height: info.height as usize, pixels: pixels.collect() }
    }

    pub fn at(&self, x: usize, y: usize) -> Rgb {
        let [red, green, blue, _] = self.pixels[y * self.width + x];
        [red, green, blue]
    }

    pub fn crop(&self, x: usize, y: usize, width: usize, height: usize) -> Self {
        let pixels =
            (y..y + height).flat_map(|y| &self.pixels[y * self.width + x..][..width]).copied().collect();
        Self { width, height, pixels }
    }

    /// Each piece's colour, on a picture without margins. Its three cells must agree.
    pub fn fills(&self, cell: usize, pieces: &[Piece]) -> Vec<Rgb> {
        let fill = |piece: &Piece| {
            let mut colors: Vec<_> = piece
                .cells
                .iter()
                .map(|&(row, col)| self.at(col as usize * cell + cell / 2, row as usize * cell + cell / 2))
                .collect();
            colors.dedup();
            assert_eq!(colors.len(), 1, "{piece:?} has several colors");
            colors[0]
        };
        pieces.iter().map(fill).collect()
    }

    /// Averages squares of this side.
    pub fn reduced(&self, side: usize) -> Self {
        let (width, height) = (self.width / side, self.height / side);
        let mean = |at: usize| {
            let block = self.crop(at % width * side, at / width * side, side, side).pixels;
            [0, 1, 2, 3].map(|c| {
                (block.iter().map(|pixel| usize::from(pixel[c])).sum::<usize>() as f64 / block.len() as f64)
                    .round() as u8
            })
        };
        Self { width, height, pixels: (0..width * height).map(mean).collect() }
    }

    /// The mean difference out of 255, after a blur that forgives where edges fall.
    pub fn difference(&self, other: &Self) -> f64 {
        assert_eq!((self.width, self.height), (other.width, other.height));
        let (a, b) = (self.reduced(4).pixels, other.reduced(4).pixels);
        a.iter().zip(&b).flat_map(|(a, b)| (0..3).map(|c| f64::from(a[c].abs_diff(b[c])))).sum::<f64>()
            / (3 * a.len()) as f64
    }
}

pub fn least_contrast(pieces: &[Piece], fills: &[Rgb]) -> f64 {
    let apart = |(a, b): (usize, usize)| {
        reference::distance(reference::linear(fills[a]), reference::linear(fills[b]))
    };
    reference::neighbors(pieces).into_iter().map(apart).fold(f64::MAX, f64::min)
}

pub struct Ran {
    pub status: Option<i32>,
    pub out: Vec<u8>,
    pub err: String,
}

impl Ran {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.out).into()
    }
}

/// A temporary folder to run commands in.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<_> = std::fs::read_dir(&self.0)
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// A command line whose first word is `tromino`, or any other program.
    pub fn command(&self, line: &str) -> Command {
        let ours = env!("CARGO_BIN_EXE_tromino");
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(if words[0] == "tromino" { ours } else { &words[0] });
        command.args(&words[1..]).env("TROMINO", ours).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, line: &str, input: &[u8]) -> Ran {
        let mut child = self.command(line).spawn().unwrap_or_else(|error| panic!("{line}: {error}"));
        // A command may end without reading.
        let _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        Ran {
            status: output.status.code(),
            out: output.stdout,
            err: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    /// The command must succeed.
    pub fn run(&self, line: &str) -> Ran {
        let ran = self.feed(line, b"");
        assert_eq!(ran.status, Some(0), "{line}: {}{}", ran.err, ran.text());
        ran
    }

    /// The command must exit with 2, and give a hint and a message that holds `mention`.
    pub fn refuses(&self, line: &str, mention: &str) {
        let ran = self.feed(line, b"");
        assert_eq!(ran.status, Some(2), "{line}: {}", ran.err);
        assert!(
            ran.err.starts_with("error: ") && ran.err.contains("hint: ") && ran.err.contains(mention),
            "{line}: {}",
            ran.err
        );
    }
}

pub fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// With line breaks as git has them, wherever it was checked out.
pub fn project_text(path: &str) -> String {
    std::fs::read_to_string(in_project(path))
        .unwrap_or_else(|error| panic!("{path}: {error}"))
        .replace("\r\n", "\n")
}
