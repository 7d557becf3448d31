//! How much main memory a field may take.

use crate::life::Size;
use crate::platform::files;

/// The largest square, in steps of 1024, that has at most this many cells.
pub fn largest_square(cells: u64) -> Size {
    Size::square((cells.isqrt().min(1 << 30) as u32 / 1024).max(1) * 1024)
}

/// What Linux says is available, within the container's limit if there is one.
pub fn free_bytes() -> Option<u64> {
    let table = files::read_to_string("/proc/meminfo").ok()?;
    let line = table.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    let free = line.split_whitespace().next()?.parse::<u64>().ok()? * 1024;
    let container = |file: &str| files::read_to_string(format!("/sys/fs/cgroup/memory.{file}")).ok();
    let left = container("max").and_then(|limit| left_in_container(&limit, &container("stat")?));
    Some(left.map_or(free, |left| free.min(left)))
}

/// The limit less what programs have taken. Cached files make way when they must.
fn left_in_container(limit: &str, statistics: &str) -> Option<u64> {
    let taken = statistics.lines().find_map(|line| line.strip_prefix("anon "))?.parse().ok()?;
    Some(limit.trim().parse::<u64>().ok()?.saturating_sub(taken))
}

#[test]
fn a_container_has_its_limit_less_what_is_in_use() {
    let statistics = "anon 300\nfile 500\nanon_thp 0\n";
    assert_eq!(["1000\n", "max\n"].map(|limit| left_in_container(limit, statistics)), [Some(700), None]);
}
