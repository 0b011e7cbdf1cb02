//! Times whole processes against plain tiny-skia and resvg, and prints the tables of
//! `docs/performance.md`. Run it with `cargo bench` on a quiet machine.

mod peers;

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use tromino::catalog;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const FLAT: &str =
    "--hole 1,1 --margin 0 --palette e69f00,56b4e9,009e73 --outline 12.5% --outline-color black";
/// Reports a process's peak memory. Without it, that column stays empty.
const GNU_TIME: &str = "/usr/bin/time";
const TROMINO: &str = env!("CARGO_BIN_EXE_tromino");

fn main() -> Fallible {
    // The peers are this program again, so that they too are timed as whole processes.
    match env::args().skip(1).collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["plain", order, side] => peers::plain_tiny_skia(order.parse()?, side.parse()?, "plain.png"),
        ["resvg"] => peers::resvg("ours.svg", "resvg.png"),
        ["decode"] => Ok(image::open("photo.jpg").map(drop)?),
        ["--bench"] => {
            let folder = tempfile::tempdir()?;
            env::set_current_dir(&folder)?;
            against_peers()?;
            motion()?;
            scaling()?;
            slow_corners()?;
            photograph()
        }
        _ => Ok(()),
    }
}

/// The shortest of several runs, in seconds.
fn seconds(program: impl AsRef<Path>, arguments: &str, runs: u32) -> Fallible<f64> {
    let mut best = f64::MAX;
    for _ in 0..runs {
        let start = Instant::now();
        let status =
            Command::new(program.as_ref()).args(arguments.split(' ')).stderr(Stdio::null()).status()?;
        if !status.success() {
            return Err(format!("`{arguments}` failed").into());
        }
        best = best.min(start.elapsed().as_secs_f64());
    }
    Ok(best)
}

fn megabytes(arguments: &str) -> Option<f64> {
    let output =
        Command::new(GNU_TIME).args(["-f", "%M", TROMINO]).args(arguments.split(' ')).output().ok()?;
    Some(String::from_utf8(output.stderr).ok()?.lines().last()?.parse::<f64>().ok()? / 1024.0)
}

fn against_peers() -> Fallible {
    println!("| picture | tromino | plain tiny-skia | resvg | file against resvg's |\n|---|---|---|---|---|");
    let flat = [(9, 8192), (8, 7016)].map(|(order, side)| {
        (
            format!("order {order}, {side}² px"),
            format!("--order {order} --size {side}px {FLAT}"),
            Some(format!("plain {order} {side}")),
        )
    });
    let looks = catalog::presets().into_iter().map(|preset| {
        (format!("`{}`, A2", preset.name()), format!("--preset {} --size 4961x7016px", preset.name()), None)
    });
    let mut of_presets = Vec::new();
    for (name, options, plain) in flat.into_iter().chain(looks) {
        seconds(TROMINO, &format!("draw {options} -o ours.svg"), 1)?;
        // They take turns, so that all meet the machine at its best.
        let (mut ours, mut plain_time, mut resvg_time) = (f64::MAX, f64::MAX, f64::MAX);
        for _ in 0..3 {
            ours = ours.min(seconds(TROMINO, &format!("draw {options} -o ours.png"), 5)?);
            resvg_time = resvg_time.min(seconds(env::current_exe()?, "resvg", 1)?);
            if let Some(arguments) = &plain {
                plain_time = plain_time.min(seconds(env::current_exe()?, arguments, 1)?);
            }
        }
        of_presets.extend(plain.is_none().then(|| (resvg_time / ours, name.clone())));
        let ratio = |time: f64| format!("{:.0}×", time / ours);
        let (plain, resvg) = (plain.map(|_| ratio(plain_time)).unwrap_or_default(), ratio(resvg_time));
        let weight = fs::metadata("ours.png")?.len() as f64 / fs::metadata("resvg.png")?.len() as f64;
        println!("| {name} | {ours:.2} s | {plain} | {resvg} | {weight:.2}× |");
    }
    of_presets.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ((slowest, name), count) = (&of_presets[0], of_presets.len());
    let median = (of_presets[(count - 1) / 2].0 + of_presets[count / 2].0) / 2.0;
    println!(
        "\nOf {count} presets against resvg, the slowest is {name}, at {slowest:.0}×. The median is {median:.0}×."
    );
    Ok(())
}

/// A frame of an APNG against resvg's time for the first frame's SVG.
fn motion() -> Fallible {
    const FRAMES: f64 = 60.0;
    println!("\n| zoom, 1920 × 1080 px | a frame | resvg | peak memory |\n|---|---|---|---|");
    for name in ["abyss", "vortex"] {
        let draw =
            |output| format!("draw --preset {name} --size 1920x1080px --duration 2s --fps 30 -o {output}");
        seconds(TROMINO, &draw("ours.svg"), 1)?;
        let (mut ours, mut resvg_time) = (f64::MAX, f64::MAX);
        for _ in 0..3 {
            ours = ours.min(seconds(TROMINO, &draw("ours.apng"), 1)? / FRAMES);
            resvg_time = resvg_time.min(seconds(env::current_exe()?, "resvg", 3)?);
        }
        let memory = megabytes(&draw("ours.apng")).map(|peak| format!("{peak:.0} MB")).unwrap_or_default();
        println!("| `{name}` | {:.1} ms | {:.0}× | {memory} |", 1000.0 * ours, resvg_time / ours);
    }
    Ok(())
}

fn scaling() -> Fallible {
    println!("\n| work | time | peak memory |\n|---|---|---|");
    let row = |name: &str, options: &str, runs| -> Fallible<f64> {
        let arguments = format!("draw {options}");
        let time = seconds(TROMINO, &arguments, runs)?;
        println!(
            "| {name} | {time:.3} s | {} |",
            megabytes(&arguments).map(|peak| format!("{peak:.0} MB")).unwrap_or_default()
        );
        Ok(time)
    };
    let small = row("order 9, 8192² px", &format!("--order 9 --size 8192px {FLAT} -o t.png"), 7)?;
    let large = row("order 11, 32768² px", &format!("--order 11 --size 32768px {FLAT} -o t.png"), 3)?;
    row("all of order 30, 1000 px", "--order 30 --size 1000px -o t.png", 3)?;
    row("numbered 8×8 figure, PDF", "--preset textbook --order 3 --labels number --axes -o t.pdf", 7)?;
    row("`frost`, A0, 300 dpi", "--preset frost --size a0 -o t.png", 2)?;
    let mut posters = Vec::new();
    for preset in catalog::presets() {
        let (start, options) =
            (Instant::now(), format!("draw --preset {} --size a0 --dpi 600 -o t.png", preset.name()));
        posters.extend(megabytes(&options).map(|peak| (start.elapsed().as_secs_f64(), peak)));
    }
    if let Some((time, peak)) = posters.into_iter().reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))) {
        println!("| every preset, A0, 600 dpi: the worst | {time:.1} s | {peak:.0} MB |");
    }
    let svg = row("order 10, SVG", "--order 10 -o t.svg", 5)?;
    let three = seconds(TROMINO, "draw --order 10 --palette e69f00,56b4e9,009e73 -o three.svg", 5)?;
    let copy = seconds("cp", "t.svg copy.svg", 5)?;
    println!("\n16 times the pixels and tiles take {:.1} times as long.", large / small);
    println!("The order-10 SVG takes {:.0} times as long as copying its bytes.", svg / copy);
    println!("Its five colours take {:.2} times as long as three.", svg / three);
    Ok(())
}

/// The options that cost most for their pixels, each against the plain picture of that size.
fn slow_corners() -> Fallible {
    const SIDES: [u32; 3] = [1024, 2048, 4096];
    println!("\n| against order 8 | 1024² px | 2048² px | 4096² px |\n|---|---|---|---|");
    for options in [
        "--order 30",
        "--order 30 --steps levels",
        "--order 30 --merge 0.002",
        "--preset cathedral --order 30",
        "--preset delta --order 30",
        "--order 8 --hatch",
        "--order 8 --steps tiles --until-tile 25",
        "--order K",
        "--order K --face bevel",
        "--order K --scheme tone",
        "--order K-1 --turn 20",
        "--preset cathedral --order K+1",
    ] {
        print!("| `{options}` |");
        for side in SIDES {
            // At order K a cell is one pixel.
            let order = side.ilog2();
            let orders = [("K+1", order + 1), ("K-1", order - 1), ("K", order)];
            let options =
                orders.iter().fold(options.to_owned(), |all, (name, k)| all.replace(name, &k.to_string()));
            let time = |options: &str| {
                seconds(TROMINO, &format!("draw {options} --margin 0 --size {side}x{side}px -o t.png"), 3)
            };
            print!(" {:.1}× |", time(&options)? / time("--order 8")?);
        }
        println!();
    }
    Ok(())
}

fn photograph() -> Fallible {
    let cat = image::load_from_memory(include_bytes!("../../examples/cat.jpg"))?;
    cat.resize_exact(6000, 4000, image::imageops::FilterType::Triangle).save("photo.jpg")?;
    let arguments = "draw --preset glass --image photo.jpg --size a2 -o t.png";
    let ratio = seconds(TROMINO, arguments, 5)? / seconds(env::current_exe()?, "decode", 5)?;
    let memory = megabytes(arguments).map(|peak| format!(", in {peak:.0} MB")).unwrap_or_default();
    println!(
        "\nA 24-megapixel JPEG becomes an A2 mosaic in {ratio:.1} times the time of decoding it{memory}."
    );
    Ok(())
}
