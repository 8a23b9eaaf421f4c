//! Timing, peak memory and random numbers.

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use arithmaze_search::{Job, TransitionTable, Watch};
use arithmaze_solver::Maze;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub const PEAK_FLAG: &str = "--peak-memory-of";

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("this crate is in the workspace")
}

pub fn maze(text: &str) -> Maze {
    text.parse().expect("the benchmark's mazes are valid")
}

/// Does with a maze what a macro would.
pub fn with_job<T>(maze: &Maze, work: impl FnOnce(&Job<'_>) -> T) -> T {
    let (raw, watch) = (maze.raw().unwrap(), Watch::default());
    work(&Job::new(
        TransitionTable::new(&raw.board, raw.rules.u_turns, None).graph(&raw),
        None,
        &watch,
    ))
}

pub fn once<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The median time of each job. They take turns, so that a busy spell hits all alike,
/// for three rounds or a second, whichever is more.
pub fn in_turns<const N: usize>(jobs: [&dyn Fn(); N]) -> [Duration; N] {
    let (began, mut times) = (Instant::now(), [const { Vec::new() }; N]);
    while times[0].len() < 3 || began.elapsed().as_secs() < 1 {
        for (job, times) in jobs.iter().zip(&mut times) {
            // A short job runs a few times in a row, so that it is not always timed on a cold cache.
            let turn = Instant::now();
            while times.is_empty() || turn.elapsed().as_millis() < 10 {
                times.push(once(job));
            }
        }
    }
    times.map(median)
}

/// What a process and its children have used.
pub struct Usage {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_megabytes: u64,
}

/// Runs a command under GNU `time`, and discards its output.
pub fn usage(command: &Command) -> Usage {
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%U %S %M"]).arg(command.get_program()).args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    timed.current_dir(command.get_current_dir().unwrap_or(root())).stdout(Stdio::null());
    let began = Instant::now();
    let output = timed.output().expect("GNU time is installed");
    let wall = began.elapsed();
    let report = String::from_utf8(output.stderr).unwrap();
    // The lab's status is 1 for a table that has an impossible entry.
    assert!(matches!(output.status.code(), Some(0 | 1)), "{report}");
    let figures = report.lines().last().unwrap().split(' ').map(|figure| figure.parse().unwrap());
    let [user, system, kibibytes] = figures.collect::<Vec<f64>>()[..] else { panic!("{report}") };
    let peak_megabytes = (kibibytes * 1024.0 / 1e6).ceil() as u64;
    Usage { wall, cpu: Duration::from_secs_f64(user + system), peak_megabytes }
}

/// A time to three figures.
pub fn show(time: Duration) -> String {
    let milliseconds = time.as_secs_f64() * 1e3;
    match milliseconds {
        1000.0.. => format!("{:.2} s", milliseconds / 1e3),
        100.0.. => format!("{milliseconds:.0} ms"),
        10.0.. => format!("{milliseconds:.1} ms"),
        1.0.. => format!("{milliseconds:.2} ms"),
        _ => format!("{milliseconds:.3} ms"),
    }
}

/// The peak resident memory, in MB, of a process that solves a maze. It needs Linux.
pub fn peak_megabytes(maze: &str) -> Option<u64> {
    peak_of("solve", maze)
}

/// The same for any job that `main` knows by name.
pub fn peak_of(job: &str, maze: &str) -> Option<u64> {
    let output =
        Command::new(std::env::current_exe().ok()?).args([PEAK_FLAG, job, maze]).output().ok()?;
    String::from_utf8(output.stdout)
        .ok()?
        .trim()
        .parse::<u64>()
        .ok()
        .map(|kibibytes| (kibibytes * 1024).div_ceil(1_000_000))
}

/// Prints this process's peak memory in kibibytes, for [`peak_of`] to read.
pub fn print_peak() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{}", peak.unwrap_or_default());
}

/// Seeded random starts and targets with the given number of digits.
pub fn pairs(digits: u32) -> impl Iterator<Item = String> {
    let mut random = ChaCha8Rng::seed_from_u64(digits.into());
    let least = 10_u64.pow(digits - 1);
    let mut number = move || least + random.next_u64() % (9 * least);
    std::iter::repeat_with(move || format!("{} => {}", number(), number()))
}
