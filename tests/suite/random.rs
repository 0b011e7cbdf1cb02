//! Random recipes: each gives a clear error, or a file that an outside reader accepts.

use fastrand::Rng;
use tromino::{Format, Recipe, Setting, catalog};

use crate::support::{Picture, parse_svg, try_draw};

/// Values to try for an option, extremes among them.
pub fn values(setting: &Setting) -> Vec<&'static str> {
    let words = match (setting.name(), setting.placeholder()) {
        ("order", _) => "0 1 2 3 5 6 20 62",
        ("board", _) => "1 2x3 7 9x5 20x29 2x200 4611686018427387904",
        ("hole", _) => "1,1 2,3 center random distinct none 100%,0%",
        ("window", _) => "1,1,1x1 2,2,3x5 1,3,2x1 1,1,16x9 1000000,1000000,12x12 4611686018427387900,7,5x5",
        ("size", _) => "1px 7x300px 211px 120x90px 2cm 150x150px",
        ("cell", _) => "0.01px 1px 3.7px 1pt",
        ("dpi", _) => "1 72 150",
        ("seed" | "until-tile", _) => "0 1 7 18446744073709551615",
        ("palette", _) => "grays okabe-ito red black,white,black 000,010101,020202",
        ("view" | "merge-cap", _) => "1 2.5 10 0.001% 30% 100%",
        ("focus", _) => "0%,0% 30%,80% 100%,100%",
        ("turn", _) => "45 90 -17 180 0.001 360",
        ("merge", _) => "0 0.05 0.3 100",
        ("title" | "caption", _) => "auto x <&>\\{% Ωж \u{301}\u{200d} \n",
        ("from" | "font" | "image" | "cmyk", _) => "",
        ("remove", _) => "1,1 top-right tile-1 hole 2,2,3x1 dark",
        ("fill", _) => "1,1=red dark=#0008 level-1=gold hole=tan top-left=navy",
        ("text", _) => "hole=B 1,1,2x2=$x^2$ level-1=a\nb light=<",
        ("frame", _) => "hole tile-1=red bottom-right level-2",
        ("arrow", _) => "hole..1,1 top-left..tile-1=red",
        ("dimensions" | "letters" | "legend-words" | "alt", _) => "auto none n,2^k {n} ,",
        ("word", _) => "L Ωж",
        ("tiles", _) => "1 50 900",
        ("vary", _) => "none turn=0..90 face=flat|bevel order=2..4 palette=ocean|red,white hole=1,1|center",
        ("animate", _) => "none zoom turn=0..90 shade=0..0.5",
        ("duration", _) => "0.2s 1s",
        ("fps", _) => "2 5",
        ("seeds", _) => "none 1..2 7,3,5",
        ("crop", _) => "none 50%",
        (_, None) => "on off",
        (_, Some("COLOR")) => "transparent black white #f008 teal",
        (_, Some("LENGTH" | "WIDTH")) => "0 1e-9 0.4 3px 1mm 10% 49% 900% none",
        (_, Some("N" | "L" | "BASE")) => "0 1 2 3 16 62",
        _ if setting.choices().is_empty() => "0 0.01 0.3 0.5 1 -1",
        _ => return setting.choices().into(),
    };
    words.split_terminator(' ').collect()
}

pub fn random_recipe(random: &mut Rng) -> (String, Recipe) {
    let (presets, settings) = (catalog::presets(), Setting::all().collect::<Vec<_>>());
    let preset = random.choice(&presets).filter(|_| random.bool()).map(|preset| preset.name());
    let mut recipe =
        preset.map_or(Recipe::new(), |name| Recipe::preset(name).unwrap()).set("size", "140x180px").unwrap();
    let mut flags =
        format!("{} --size 140x180px", preset.map(|name| format!("--preset {name}")).unwrap_or_default());
    for _ in 0..random.usize(1..14) {
        let setting = settings[random.usize(..settings.len())];
        let Some(value) = random.choice(values(setting)) else { continue };
        match recipe.clone().set(setting.name(), value) {
            Ok(changed) => (recipe, flags) = (changed, format!("{flags} --{} {value:?}", setting.name())),
            Err(error) => assert!(error.hint().is_some(), "{error}"),
        }
    }
    (flags, recipe)
}

/// Set `RECIPES` to try more than the first 400.
#[test]
fn any_recipe_gives_an_error_or_a_sound_file() {
    let count = std::env::var("RECIPES").map_or(400, |count| count.parse().unwrap());
    let mut drawn = 0;
    for seed in 0..count {
        let (flags, recipe) = random_recipe(&mut Rng::with_seed(seed));
        let format = [Format::Png, Format::Svg, Format::Png, Format::Pdf, Format::Tikz, Format::Gif]
            [seed as usize % 6];
        println!("{seed} {format:?} {flags}");
        let bytes = match try_draw(&recipe, format) {
            Ok((bytes, _)) => bytes,
            Err(error) => {
                assert!(error.hint().is_some(), "{flags}: {error}");
                continue;
            }
        };
        match format {
            Format::Png => assert!(!Picture::decode(&bytes).pixels.is_empty()),
            Format::Svg => drop(parse_svg(&bytes)),
            Format::Gif => {
                assert!(gif::Decoder::new(&bytes[..]).unwrap().into_iter().all(|frame| frame.is_ok()))
            }
            Format::Pdf => assert!(bytes.ends_with(b"%%EOF")),
            _ => assert!(bytes.ends_with(b"\\end{tikzpicture}%\n")),
        }
        if !matches!(format, Format::Gif | Format::Tikz) && !flags.contains("--embed \"off") {
            assert_eq!(
                Recipe::new().load_from(&bytes[..]).unwrap().figure().unwrap().to_toml(),
                recipe.figure().unwrap().to_toml(),
                "{flags}"
            );
        }
        drawn += 1;
    }
    assert!(drawn > count / 2, "only {drawn} were drawn");
}
