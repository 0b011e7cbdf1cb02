//! Options that the seed chooses, and a photograph's crop.

use std::collections::BTreeMap;

use tromino::{Format, Recipe, Setting};

use crate::support::{Desk, Picture, draw, recipe, try_draw};

fn chosen(recipe: &Recipe, name: &str, seed: u64) -> String {
    recipe.clone().seed(seed).figure().unwrap().value(Setting::named(name).unwrap()).unwrap().to_string()
}

/// How often the seeds below 600 choose each value.
fn tally(options: &str, name: &str) -> BTreeMap<String, u32> {
    let (recipe, mut tally) = (recipe(options), BTreeMap::new());
    (0..600).for_each(|seed| *tally.entry(chosen(&recipe, name, seed)).or_default() += 1);
    tally
}

#[test]
fn a_value_is_as_likely_as_it_is_listed() {
    let faces = tally("vary=face=flat|bevel|flat", "face");
    assert_eq!(Vec::from_iter(faces), [("bevel".into(), 200), ("flat".into(), 400)]);
    let bands = tally("vary=bands=2..4", "bands");
    assert_eq!(Vec::from_iter(bands.keys()), ["2", "3", "4"]);
    assert!(bands.values().all(|count| (160..240).contains(count)), "{bands:?}");
    assert_eq!(tally("order=2 vary=hole=1,1..2,3", "hole").len(), 6);
}

#[test]
fn a_rule_goes_with_another_until_that_one_is_overridden() {
    let rules = [("vary", "face=flat|bevel|fade"), ("vary", "round with face=0|0.25|0.3..0.4")];
    let paired = Recipe::new().set_all(rules).unwrap();
    let stored = Recipe::new().load_from(paired.figure().unwrap().to_toml().as_bytes()).unwrap();
    for (recipe, seed) in
        [&paired, &stored].into_iter().flat_map(|recipe| (0..30).map(move |seed| (recipe, seed)))
    {
        let round: f64 = chosen(recipe, "round", seed).parse().unwrap();
        let face = ["flat", "bevel", "fade"][usize::from(round > 0.0) + usize::from(round > 0.25)];
        assert_eq!(chosen(recipe, "face", seed), face);
    }
    for later in [("face", "stripes"), ("vary", "face=flat|bevel")] {
        let overridden = paired.clone().set_all([later]).unwrap();
        assert!((0..9).all(|seed| chosen(&overridden, "round", seed) == "0"));
    }
    for (rule, cause) in
        [("bands with face=1|2", "has 2 values"), ("bands with round=1|2|3", "itself goes with")]
    {
        let error = paired.clone().set_all([("vary", rule)]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_range_spans_numbers_lengths_and_percentages() {
    for (rule, unit, ends) in [
        ("merge=0,2..0,6", "", [0.2, 0.6]),
        ("turn=-10..10", "", [-10.0, 10.0]),
        ("margin=2..8%", "%", [2.0, 8.0]),
        ("margin=5mm..2cm", "cm", [0.5, 2.0]),
        ("view=48…96", "", [48.0, 96.0]),
    ] {
        let values = tally(&format!("vary={rule}"), rule.split('=').next().unwrap());
        let mut values = Vec::from_iter(
            values.keys().map(|value| value.strip_suffix(unit).unwrap().parse::<f64>().unwrap()),
        );
        values.sort_by(f64::total_cmp);
        let slack = (ends[1] - ends[0]) / 30.0;
        assert!(values.len() > 80, "{rule}");
        assert!((ends[0]..ends[0] + slack).contains(&values[0]), "{rule}");
        assert!((ends[1] - slack..=ends[1]).contains(values.last().unwrap()), "{rule}");
    }
}

#[test]
fn another_rule_changes_no_choice_and_keys_are_independent() {
    let (one, two) = (recipe("vary=face=flat|bevel"), recipe("vary=cross=on|off vary=face=flat|bevel"));
    let mut pairs = BTreeMap::<_, u32>::new();
    for seed in 0..400 {
        assert_eq!(chosen(&one, "face", seed), chosen(&two, "face", seed));
        *pairs.entry([chosen(&two, "face", seed), chosen(&two, "cross", seed)]).or_default() += 1;
    }
    assert!(pairs.len() == 4 && pairs.values().all(|&count| count > 70), "{pairs:?}");
}

#[test]
fn a_rule_beats_its_own_layer_and_a_later_value_pins_it() {
    assert_eq!(tally("face=fade vary=face=flat|bevel", "face").len(), 2);
    assert_eq!(tally("preset=terrain face=fade", "face").len(), 1);
    assert_eq!(tally("preset=terrain vary=none", "face").len(), 1);
    // A file's rules add to its preset's.
    let file = "version = 1\npreset = 'terrain'\nvary = ['face=hatch']";
    let both = Recipe::new().load_from(file.as_bytes()).unwrap();
    assert!(
        chosen(&both, "face", 1) == "hatch" && chosen(&both, "palette", 1) != chosen(&both, "palette", 2)
    );
}

#[test]
fn a_pictures_recipe_draws_itself_and_the_rest_of_its_edition() {
    for look in [
        "preset=terrain",
        "preset=vortex",
        "order=3 scheme=level vary=palette=viridis|red,teal,gold,navy",
        "order=3 index-base=0 vary=hole=0,0..7,7",
        "order=3 hole=random vary=shade=0..1",
        "preset=sun vary=motif=hole|halo",
        "word=A vary=tiles=100|300",
    ] {
        let of_seed = |seed: u64| format!("{look} size=64x80px seed={seed}");
        let stored = Recipe::new().load_from(&draw(&of_seed(4), Format::Png)[..]).unwrap();
        for seed in 4..8 {
            let again = Picture::decode(&try_draw(&stored.clone().seed(seed), Format::Png).unwrap().0);
            assert!(again == Picture::png(&of_seed(seed)), "{look}, seed {seed}");
        }
    }
}

#[test]
fn files_can_vary_and_no_stored_recipe_names_them() {
    let desk = Desk::new();
    desk.write("warm.hex", "ff0000\nff8800\nffff00\n");
    desk.write("grid.txt", "1 1 2\n1 2 2\n");
    let stored = desk.run("tromino recipe --vary palette=warm.hex|ocean --vary from=grid.txt").text();
    assert!(stored.contains(r#"vary = ["palette=#ff0000,#ff8800,#ffff00|ocean"]"#), "{stored}");
    desk.refuses("tromino draw --vary palette=ocean|ocean|absent.hex -o t.png", "absent.hex");
}

#[test]
fn an_embedded_rule_may_not_name_a_file_for_any_seed() {
    for palettes in ["ocean|mine.gpl", "mine.gpl|ocean"] {
        let toml = format!("version = 1\nvary = ['palette={palettes}']");
        let stored = Recipe::new().load_from(toml.as_bytes()).unwrap();
        assert!((0..2).all(|seed| stored.clone().seed(seed).figure().is_err()), "{palettes}");
    }
}

#[test]
fn every_value_and_end_is_checked_before_anything_is_drawn() {
    let desk = Desk::new();
    for (rule, mention) in [
        ("face=flat|bevle", "bevel"),
        ("mrege=0..1", "merge"),
        ("round=0..9", "0.5"),
        ("merge=0.6..0.2", "backwards"),
        ("margin=1px..5mm", "unit"),
        ("face=flat||bevel", "missing"),
        ("face", "KEY=A|B|C"),
        ("seed=1..3", "cannot be ruled"),
        ("hole=1,1|1,1|1,1|99,1", "outside"),
        ("margin=0..60%", "whole page"),
        ("bands=2 --vary bands=3", "two rules"),
    ] {
        desk.refuses(&format!("tromino draw --vary {rule} -o t.png"), mention);
    }
    assert!(desk.files().is_empty());
}

#[test]
fn every_seed_of_the_edition_presets_draws_without_a_warning() {
    for preset in ["terrain", "nocturne", "breeze", "abyss", "vortex"] {
        for seed in 0..48 {
            assert_eq!(
                recipe(&format!("preset={preset}")).seed(seed).figure().unwrap().warnings(),
                [],
                "{preset} {seed}"
            );
        }
    }
}

#[test]
fn a_flat_edition_shows_the_hole_on_any_board_and_page() {
    let others =
        ["", "order=2", "order=7", "order=12", "board=13x10", "hole=3,3", "hole=random", "size=840x600px"];
    for (preset, other) in
        ["meander", "blocks", "thread"].into_iter().flat_map(|preset| others.map(|other| (preset, other)))
    {
        let size = if other.starts_with("size") { "" } else { "size=600x840px" };
        let picture = Picture::png(&format!("preset={preset} hole-color=00ff00 seed=5 {size} {other}"));
        assert!(picture.pixels.contains(&[0, 255, 0, 255]), "{preset} {other}");
    }
}

#[test]
fn a_flat_edition_lies_down_on_a_wide_page_and_its_ls_end_on_one_line() {
    for size in ["1000x1400px", "1400x1000px"] {
        let picture = Picture::png(&format!("preset=blocks seed=3 size={size}"));
        let (width, paper) = (picture.width, picture.pixels[0]);
        let inked_in = |row: &[[u8; 4]]| row.iter().filter(|&&pixel| pixel != paper).count();
        let rows = Vec::from_iter(picture.pixels.chunks(width).map(inked_in).filter(|&count| count > 0));
        assert!(rows.iter().max().unwrap() * 10 > width * 7, "{size}: the picture does not fill its page");
        // Were the cut Ls longer than the whole ones, the outermost rows would hold them alone.
        for (outer, inner) in [(rows[1], rows[3]), (rows[rows.len() - 2], rows[rows.len() - 4])] {
            assert!(outer * 10 > inner * 8, "{size}: {outer} pixels of ink in a row, and then {inner}");
        }
    }
}

#[test]
fn titles_count_the_seeds_outside_formulas() {
    let desk = Desk::new();
    desk.run("tromino draw -k 2 --math --title '{n} of 3: $2^{n}$' --seeds 301..303 -o {seed}.svg");
    let stored = desk.run("tromino recipe --recipe 302.svg").text();
    assert!(stored.contains(r#"title = "2 of 3: $2^{n}$""#), "{stored}");
}

#[test]
fn a_crop_is_that_part_of_the_upright_photograph() {
    let desk = Desk::new();
    // Large enough to be reduced, were it not cropped first.
    let upright = image::RgbImage::from_fn(2400, 1600, |x, y| {
        image::Rgb([(x / 3) as u8, (y / 2) as u8, ((x ^ y) / 8 % 2 * 200) as u8])
    });
    image::imageops::crop_imm(&upright, 600, 400, 120, 80).to_image().save(desk.path("part.png")).unwrap();
    desk.run("tromino draw --image part.png --size 90px -o want.png");
    let expected = Picture::decode(&desk.read("want.png"));
    for (exif, crop) in
        (1..=8).zip(["120x80+600+400", "5%x5%+600+400", "5x5%+25%+25%", "5%+600+400"].iter().cycle())
    {
        // Each orientation undoes itself, but for the two quarter turns.
        let mut stored = image::DynamicImage::from(upright.clone());
        stored.apply_orientation(
            image::metadata::Orientation::from_exif([0, 1, 2, 3, 4, 5, 8, 7, 6][exif]).unwrap(),
        );
        let mut info = png::Info::with_size(stored.width(), stored.height());
        let tag = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[exif as u8, 0, 0, 0, 0, 0, 0][..]]
            .concat();
        (info.color_type, info.exif_metadata) = (png::ColorType::Rgb, Some(tag.into()));
        let mut encoder =
            png::Encoder::with_info(std::fs::File::create(desk.path("photo.png")).unwrap(), info).unwrap();
        encoder.set_compression(png::Compression::Fastest);
        encoder.write_header().unwrap().write_image_data(stored.as_bytes()).unwrap();
        desk.run(&format!("tromino draw --image photo.png --crop {crop} --size 90px -o got.png"));
        assert!(Picture::decode(&desk.read("got.png")) == expected, "orientation {exif}, {crop}");
    }
    desk.refuses("tromino draw --image part.png --crop 9x9+120+0 -o t.png", "120 × 80");
    desk.refuses("tromino draw --image part.png --crop 0x9 -o t.png", "WxH+X+Y");
}
