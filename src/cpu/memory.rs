//! How much main memory a field may take.

use crate::life::Size;
use crate::platform::files;

/// What a field may take where the system does not tell its free memory.
pub const MOST_TRIED_BYTES: u64 = if crate::platform::IS_BROWSER { 1 << 30 } else { 64 << 30 };

/// The largest square, in steps of 1024, that has at most this many cells.
pub fn largest_square(cells: u64) -> Size {
    Size::square((cells.isqrt().min(1 << 30) as u32 / 1024).max(1) * 1024)
}

/// What Linux says is available, within the container's limit and the process's caps.
pub fn free_bytes() -> Option<u64> {
    let read = |path: &str| files::read_to_string(path).ok();
    let free = number_after(&read("/proc/meminfo")?, "MemAvailable:")? * 1024;
    let container = |file: &str| read(&format!("/sys/fs/cgroup/memory.{file}"));
    let in_container = container("max").and_then(|limit| left_in_container(&limit, &container("stat")?));
    let under_caps =
        read("/proc/self/limits").and_then(|caps| left_under_caps(&caps, &read("/proc/self/status")?));
    [Some(free), in_container, under_caps].into_iter().flatten().min()
}

fn number_after(table: &str, label: &str) -> Option<u64> {
    table.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

/// What `ulimit -v` and `ulimit -d` leave, less a quarter for the stacks and heaps of threads yet to start.
fn left_under_caps(caps: &str, status: &str) -> Option<u64> {
    let left =
        |(cap, taken)| Some(number_after(caps, cap)?.saturating_sub(number_after(status, taken)? * 1024));
    let least =
        [("Max address space", "VmSize:"), ("Max data size", "VmData:")].into_iter().filter_map(left).min();
    least.map(|bytes| bytes / 4 * 3)
}

/// The limit less what programs have taken. Cached files make way when they must.
fn left_in_container(limit: &str, statistics: &str) -> Option<u64> {
    let taken = number_after(statistics, "anon ")?;
    Some(limit.trim().parse::<u64>().ok()?.saturating_sub(taken))
}

#[test]
fn a_container_has_its_limit_less_what_is_in_use() {
    let statistics = "anon 300\nfile 500\nanon_thp 0\n";
    assert_eq!(["1000\n", "max\n"].map(|limit| left_in_container(limit, statistics)), [Some(700), None]);
}
