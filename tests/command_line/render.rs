//! Decodes what `render` writes, with ffprobe and ffmpeg.

use std::fs;

use crate::support::{Scratch, refusal, stderr};

const SOUP: &str = "--size 48x32 --random 0.35 --seed 1";

struct Film {
    size: [usize; 2],
    seconds: f64,
    /// The brightness of each pixel.
    frames: Vec<Vec<u8>>,
}

impl Film {
    fn render(scratch: &Scratch, name: &str, flags: &str) -> Self {
        let output = scratch.vivarium(&format!("render --output={name} {flags}")).output().unwrap();
        assert!(output.status.success(), "{flags}: {}", stderr(&output));
        let decode = |program, flags: &str| {
            let mut command = scratch.program(program);
            command.args(["-v", "error", "-i"]).arg(scratch.path(name)).args(flags.split(' '));
            let output = command.output().expect("these tests need the package ffmpeg");
            assert!(output.status.success() && output.stderr.is_empty(), "{name}: {}", stderr(&output));
            output.stdout
        };
        let facts =
            decode("ffprobe", "-show_entries stream=width,height:format=duration -of default=nw=1:nk=1");
        let facts: Vec<f64> =
            str::from_utf8(&facts).unwrap().lines().map(|it| it.parse().unwrap_or(0.0)).collect();
        let size = [facts[0] as usize, facts[1] as usize];
        let pixels = decode("ffmpeg", "-fps_mode passthrough -f rawvideo -pix_fmt gray -");
        Self { size, seconds: facts[2], frames: pixels.chunks(size[0] * size[1]).map(Vec::from).collect() }
    }
}

fn difference(a: &[u8], b: &[u8]) -> f64 {
    a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[test]
fn every_film_has_its_size_and_length_and_shows_what_the_pictures_show() {
    let scratch = Scratch::new();
    let flags = format!("{SOUP} --resolution 241x161");
    let last = Film::render(&scratch, "last.PNG", &format!("{flags} --generations 12"));
    assert_eq!((last.size, last.frames.len()), ([241, 161], 1));
    for (name, size) in [("a.Gif", [241, 161]), ("-a:b.MP4", [242, 162]), ("pipe:%d.webm", [241, 161])] {
        let film = Film::render(
            &scratch,
            name,
            &format!("{flags} --generations 3 --seconds 0.5 --fps 20 --speed 20"),
        );
        assert_eq!((film.size, film.frames.len(), film.seconds), (size, 10, 0.5), "{name}");
        assert!(film.frames.windows(2).all(|pair| difference(&pair[0], &pair[1]) > 1.0), "{name}");
        let cropped =
            |frame: &[u8]| frame.chunks(size[0]).flat_map(|row| &row[..241]).copied().collect::<Vec<_>>();
        let [first, end] = [0, 9].map(|at| difference(&cropped(&film.frames[at]), &last.frames[0]));
        assert!(end < first, "{name}: {first} {end}");
    }
    assert_eq!(scratch.file_count(), 4);
}

#[test]
fn a_region_is_in_gollys_coordinates_and_the_camera_flies_from_one_to_another() {
    let scratch = Scratch::new();
    scratch.write("block.rle", "#CXRLE Pos=-70,-40\nx = 2, y = 2, rule = B3/S23\n2o$2o!");
    for field in ["", "--size 200"] {
        let flags = format!("block.rle {field} --resolution 80x80 --palette Chalk --region -71,-41,8,8");
        let film = Film::render(&scratch, "a.gif", &format!("{flags} --to-region -72,-42,4,4 --seconds 1"));
        let is_lit = |frame: usize, at: usize| film.frames[frame][at * 80 + at] > 60;
        assert_eq!([5, 15, 25, 35, 70].map(|at| is_lit(1, at)), [false, true, true, false, false], "{field}");
        assert_eq!([10, 30, 50, 70].map(|at| is_lit(23, at)), [false, false, true, true], "{field}");
        assert!(difference(&film.frames[12], &film.frames[13]) > 1.0);
    }
}

#[test]
fn a_racing_field_is_drawn_anew_in_every_frame() {
    let flags = "--size 512 --random 0.35 --seed 1 --resolution 128 --seconds 0.2 --speed 500 --to-speed 900";
    let film = Film::render(&Scratch::new(), "a.gif", flags);
    assert!(film.frames.len() == 5 && film.frames.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn more_tolerance_gives_a_smaller_gif() {
    let scratch = Scratch::new();
    let flags = format!("{SOUP} --resolution 240x160 --seconds 0.4 --to-region 0,0,12,8 --gif-tolerance");
    let [best, small] = [0, 12].map(|tolerance| {
        let film = Film::render(&scratch, "a.gif", &format!("{flags} {tolerance}"));
        (film.frames.concat(), fs::read(scratch.path("a.gif")).unwrap().len())
    });
    assert!(small.1 < best.1 * 2 / 3 && difference(&best.0, &small.0) < 8.0, "{} {}", small.1, best.1);
}

#[test]
fn what_cannot_be_done_is_refused_before_the_work() {
    let scratch = Scratch::new();
    let endless = format!("render {SOUP} --generations 999999999999");
    for (flags, words) in [
        ("--output a.avi", ".png, .gif, .mp4 or .webm"),
        ("--output missing/a.png", "missing/a.png"),
        ("--output missing/a.mp4", "missing/a.mp4"),
        ("--output a.gif --fps 60", "at most 50"),
        ("--output a.png --region 24,0,5,5", "-24,-16,48,32"),
        ("--output a.gif --to-region -1000000000000,0,5,5", "outside"),
    ] {
        let message = refusal(scratch.vivarium(&format!("{endless} {flags}")));
        assert!(message.contains(words), "{message}");
    }
    let wrong = "resolution=0x5 resolution=8193 region=1,2,3 region=0,0,0,5 region=-9223372036854775808,0,5,5 \
                 seconds=0 seconds=NaN seconds=3601 \
                 speed=-1 to-speed=inf fps=0 fps=121 palette=pink gif-tolerance=31";
    for flag in wrong.split(' ') {
        let output = scratch.vivarium(&format!("{endless} --output a.mp4 --{flag}")).output().unwrap();
        assert!(output.status.code() == Some(2) && stderr(&output).contains("It takes"), "{flag}");
    }
    for (lang, words) in [("en", "ffmpeg, which was not found"), ("de", "ffmpeg nötig")] {
        let mut command = scratch.vivarium(&format!("{endless} --output a.webm --lang {lang}"));
        command.env("PATH", scratch.path(""));
        assert!(refusal(command).contains(words));
    }
    assert_eq!(scratch.file_count(), 0);
}

#[test]
#[cfg(unix)]
fn an_ffmpeg_that_fails_midway_is_quoted_and_the_old_file_stays() {
    let scratch = Scratch::new();
    scratch.write("a.mp4", "old");
    let script =
        "#!/bin/sh\n[ $(head -c 9000 | wc -c) -lt 9000 ] && exit\necho half; echo out of ink >&2; exit 1\n";
    scratch.write("ffmpeg", script);
    assert!(scratch.program("chmod").args(["+x", "ffmpeg"]).status().unwrap().success());
    let mut command = scratch.vivarium(&format!("render {SOUP} --resolution 200 --output a.mp4"));
    command
        .env("PATH", format!("{}:/usr/bin:/bin", scratch.path("").display()))
        .env("TMPDIR", scratch.path(""));
    assert!(refusal(command).contains("out of ink"));
    assert_eq!((fs::read(scratch.path("a.mp4")).unwrap(), scratch.file_count()), (b"old".into(), 2));
}

#[test]
fn a_playlist_is_filmed_once_through_with_its_captions_whatever_the_hours() {
    let scratch = Scratch::new();
    let film = |title: &str| {
        let scenes = "[[scene]]\ntext = 'A'\nhold_seconds = 1\nseconds = 2\n[[scene]]\npattern = 'pulsar'\nseconds = 2";
        fs::write(scratch.path("hall.toml"), format!("hours = 'closed'\n{scenes}\ntitle = '{title}'"))
            .unwrap();
        Film::render(&scratch, "hall.gif", "--config hall.toml --resolution 320x240 --fps 4")
    };
    let (plain, titled) = (film(""), film("WWWWWWWW"));
    assert_eq!((plain.size, plain.frames.len()), ([320, 240], 20));
    let changed = |frame: usize| difference(&plain.frames[frame], &titled.frames[frame]) > 1.0;
    assert_eq!([changed(6), changed(16)], [false, true]);
    assert!(difference(&plain.frames[3], &plain.frames[10]) > 1.0, "the letter has come to life");
}

#[test]
fn each_option_of_the_look_changes_the_picture() {
    let scratch = Scratch::new();
    let picture = |flags: &str| {
        let flags =
            format!("--size 480x320 --random 0.35 --seed 1 --generations 40 --resolution 240x160 {flags}");
        Film::render(&scratch, "look.png", flags.trim()).frames.remove(0)
    };
    let (far, close) = ("", "--region -12,-8,24,16");
    let plain = [far, close].map(picture);
    assert!(picture("--no-cooling-map") != plain[0]);
    for flag in
        ["--shape dots", "--no-colour-by-age", "--trails", "--preview", "--activity", "--reduced-motion"]
    {
        assert!(picture(&format!("{close} {flag}")) != plain[1], "{flag}");
    }
}
