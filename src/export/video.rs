//! An MP4 video, which the user's `ffmpeg` encodes from frames that are piped to it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::{Frames, Job};
use crate::problem::{Error, Result, bail, excerpt};
use crate::raster::{Raster, on_white};

/// Steps are repeated to reach at least this many frames a second, since players seek badly in slower videos.
const RATE_OF_STEPS: f64 = 25.0;
/// Left alone, ffmpeg converts by BT.601 and writes no tag, and browsers then take a large video as BT.709.
const ENCODING: &str = "-vf scale=out_color_matrix=bt709:flags=bicubic+accurate_rnd,format=yuv420p,\
    setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -c:v libx264 -crf 16 -movflags +faststart";
const HINT: &str = "install an ffmpeg that has libx264 and put it on the PATH, or write an .apng";

pub(crate) fn write(frames: Frames, job: &Job, out: &mut dyn Write) -> Result {
    let first = (frames.scene)(0)?;
    let Raster { width, height, .. } = Raster::new(&first);
    let (rate, repeats) = at_one_rate(frames.delays, first.is_moving);
    // ffmpeg moves the video's index to its front, which it cannot do in a pipe.
    let folder = tempfile::tempdir()?;
    let (video, log) = (folder.path().join("video.mp4"), folder.path().join("log"));
    let [even_width, even_height] = [width, height].map(|side| side.next_multiple_of(2));
    let input = format!("-f rawvideo -pix_fmt rgb24 -s {even_width}x{even_height} -framerate {rate:.6} -i -");
    let mut ffmpeg = Command::new("ffmpeg")
        .args(["-v error", &input, ENCODING].iter().flat_map(|words| words.split(' ')))
        .arg(&video)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(File::create(&log)?)
        .spawn()
        .map_err(|error| {
            Error::new(format!("an MP4 needs ffmpeg, which cannot be run: {error}")).with_hint(HINT)
        })?;

    let mut pipe = ffmpeg.stdin.take().expect("the input is piped");
    let encode = |index: usize, raster: &Raster| Ok((even_frame(raster)?, repeats[index]));
    let sent = frames.encode(job, (width, height), encode, |(frame, repeats)| {
        (0..repeats).try_for_each(|_| Ok(pipe.write_all(frame.as_flattened())?))
    });
    drop(pipe);
    // A broken pipe is ffmpeg's failure, which its log explains. Any other failure is ours.
    let is_ours = sent.as_ref().is_err_and(|error| error.io_kind() != Some(io::ErrorKind::BrokenPipe));
    if is_ours {
        let _ = ffmpeg.kill();
    }
    let status = ffmpeg.wait()?;
    if is_ours {
        return sent;
    }
    if !status.success() || sent.is_err() || !video.exists() {
        let said = String::from_utf8_lossy(&fs::read(log)?).lines().next().map(excerpt);
        bail!("ffmpeg made no video: {}", said.unwrap_or(status.to_string()); "{HINT}");
    }
    io::copy(&mut File::open(video)?, out)?;
    Ok(())
}

/// A number of frames a second, and how often each picture is repeated to last for its delay.
fn at_one_rate(delays: &[Duration], is_moving: bool) -> (f64, Vec<usize>) {
    let first = delays[0].as_secs_f64();
    let rate = if is_moving { 1.0 } else { (first * RATE_OF_STEPS - 1e-6).ceil().max(1.0) } / first;
    (rate, delays.iter().map(|delay| (delay.as_secs_f64() * rate).round().max(1.0) as usize).collect())
}

/// The pixels on white. `yuv420p` needs even sides, so an odd side has its last row or column twice.
fn even_frame(raster: &Raster) -> Result<Vec<[u8; 3]>> {
    let (pixels, mut frame) = (raster.pixels(1, &|_| Ok(()))?, Vec::new());
    let rows = pixels.chunks(raster.width);
    for row in rows.clone().chain(rows.rev().take(raster.height % 2)) {
        frame.extend(row.iter().chain(&row[row.len() - row.len() % 2..]).map(|&pixel| on_white(pixel)));
    }
    Ok(frame)
}
