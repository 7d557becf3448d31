//! Commands under the caps that `ulimit` sets.
#![cfg(target_os = "linux")]

use crate::support::{Scratch, refusal};

fn refusal_under(cap: &str, scratch: &Scratch, arguments: &str) -> String {
    let mut command = scratch.program("prlimit");
    command.args([cap, env!("CARGO_BIN_EXE_vivarium")]).args(arguments.split(' '));
    // Each thread takes its share of the cap, and the driver's cache would meet that on files.
    command.env("RAYON_NUM_THREADS", "2").env("MESA_SHADER_CACHE_DISABLE", "true");
    refusal(command)
}

#[test]
fn a_field_beyond_the_cap_on_memory_is_refused_with_a_size_that_fits() {
    for cap in ["--as=1073741824", "--data=1073741824"] {
        for command in ["run", "census", "run --engine cpu"] {
            let message =
                refusal_under(cap, &Scratch::new(), &format!("{command} --size 100000 --random 0.5"));
            assert!(message.contains("100000x100000 cells does not fit in memory"), "{message}");
        }
    }
}

#[test]
fn a_small_field_runs_on_the_gpu_under_a_cap_on_memory() {
    let scratch = Scratch::new();
    for megabytes in (550..=750).step_by(50) {
        let mut command = scratch.program("prlimit");
        command.args([&format!("--as={megabytes}000000"), env!("CARGO_BIN_EXE_vivarium")]);
        command.args("run --engine gpu --size 64 --random 0.5 --generations 8".split(' '));
        // Each thread takes its share of the cap.
        let output = command.env("RAYON_NUM_THREADS", "2").env("LP_NUM_THREADS", "2").output().unwrap();
        assert!(output.status.success(), "{megabytes} MB: {output:?}");
    }
}

#[test]
fn memory_that_runs_out_beside_the_engine_gives_a_message() {
    let scratch = Scratch::new();
    scratch.write("far.rle", format!("{}!", "4000000o64$".repeat(40)));
    for command in ["run far.rle", "census far.rle", "render far.rle --output a.png"] {
        assert!(refusal_under("--as=1073741824", &scratch, command).contains("not enough memory"));
    }
}

#[test]
fn a_disk_that_takes_no_more_is_named_and_the_old_file_stays() {
    let film = "render --size 128 --random 0.5 --resolution 128 --seconds 2";
    for (command, name) in [("run --size 512 --random 0.5", "a.rle"), (film, "a.mp4"), (film, "a.gif")] {
        let scratch = Scratch::new();
        scratch.write(name, "old");
        let message = refusal_under("--fsize=20000", &scratch, &format!("{command} --output {name}"));
        assert!(message.contains("The disk is full"), "{message}");
        assert_eq!((scratch.read(name).as_str(), scratch.file_count()), ("old", 1));
    }
}
