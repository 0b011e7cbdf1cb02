//! SVG, PDF and PNG show the same picture.

use fastrand::Rng;
use tromino::Format;

use crate::support::{Desk, Picture, draw, recipe, try_draw};

/// Options that decide how things lie on each other, each with the values to try.
const CHOICES: [(&str, &str); 20] = [
    ("order", "2 3"),
    ("face", "flat fade stripes bevel halftone contours hatch"),
    ("inks", "on on off"),
    ("palette", "frost 264653,e9c46a,e76f51 ocean"),
    ("scheme", "tone level none"),
    ("grid", "on"),
    ("frame", "1,1,2x2 top-right=e76f51"),
    ("fill", "dark=264653 2,2,2x2=gold"),
    ("text", "2,2=A"),
    ("arrow", "1,1..4,3=e9c46a"),
    ("window", "2,2,2x3"),
    ("view", "3.5 6"),
    ("outline", "20% 3px none"),
    ("outline-color", "264653 #0008"),
    ("background", "wheat 123"),
    ("margin", "10%"),
    ("round", "0.3"),
    ("join", "on"),
    ("merge", "0.6"),
    ("turn", "45 20"),
];

/// Looks that once differed between formats, and then seeded random ones.
fn looks(count: u64) -> impl Iterator<Item = String> {
    let known = [
        "order=2 face=bevel inks grid frame=1,1,2x2",
        "order=2 window=2,2,2x3 fill=dark=264653 inks palette=frost seed=50",
        "order=3 face=hatch fill=2,2,4x4=gold text=2,2=A grid",
        "order=3 view=6 face=contours outline=20% margin=10%",
        "order=3 face=hatch background=wheat",
    ];
    let random = (0..count).map(|seed| {
        let mut random = Rng::with_seed(seed);
        let mut look = format!("order=3 seed={seed}");
        for (name, values) in CHOICES {
            let value = random.choice(Vec::from_iter(values.split(' '))).unwrap();
            look.extend((random.u8(..3) == 0).then(|| format!(" {name}={value}")));
        }
        look
    });
    let looks = known.map(String::from).into_iter().chain(random).map(|look| look + " size=384x384px");
    looks.filter(|look| try_draw(&recipe(look), Format::Svg).is_ok())
}

/// Single pixels may differ, since we snap edges and other programs do not. Parts may not.
///
/// Where a cell is no whole number of pixels wide, as with `view=3.5`, we round an outline's position and its
/// width to quarter pixels, and resvg rounds its edges the other way. An edge can then differ by more than half a
/// pixel, which in a block two pixels wide is up to 80 levels between a dark line and a light tile.
fn assert_alike(ours: &Picture, theirs: &Picture, look: &str) {
    let on_white = |picture: &Picture| {
        let blend = |[r, g, b, alpha]: [u8; 4]| {
            [r, g, b, 255].map(|value| 255 - ((255 - u32::from(value)) * u32::from(alpha) / 255) as u8)
        };
        Picture { pixels: picture.pixels.iter().copied().map(blend).collect(), ..*picture }.reduced(2).pixels
    };
    let differs = |(a, b): &([u8; 4], [u8; 4])| a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > 80);
    let wrong = on_white(ours).into_iter().zip(on_white(theirs)).filter(differs).count();
    assert!(wrong <= 12, "{look}: {wrong} blocks differ");
}

#[test]
fn an_svg_shows_what_the_png_shows() {
    let checked =
        looks(150).map(|look| assert_alike(&Picture::png(&look), &Picture::svg(&look), &look)).count();
    assert!(checked > 120, "{checked}");
}

#[test]
#[ignore = "needs Poppler"]
fn a_pdf_shows_what_the_png_shows() {
    let desk = Desk::new();
    for look in looks(50) {
        desk.write("t.pdf", draw(&look, Format::Pdf));
        desk.run("pdftoppm -r 384 -png -singlefile t.pdf page");
        assert_alike(&Picture::png(&look), &Picture::decode(&desk.read("page.png")).reduced(4), &look);
    }
}
