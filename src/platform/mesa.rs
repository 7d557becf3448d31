//! Settings for Linux's free graphics drivers.

/// Leaves alone what the user has set. No other thread may have been started yet.
pub fn set_up_mesa() {
    let set_unless = |others: &[&str], name: &str, value: &str| {
        if others.iter().all(|other| std::env::var_os(other).is_none_or(|value| value.is_empty())) {
            // SAFETY: there is no other thread.
            unsafe { std::env::set_var(name, value) };
        }
    };
    // Outside a desktop session, the layer that sorts graphics cards prints errors about Wayland on every
    // start. There it has no screen to sort them by, so it is left out unless a variable asks it for a certain card.
    set_unless(&["XDG_RUNTIME_DIR", "MESA_VK_DEVICE_SELECT", "DRI_PRIME"], "NODEVICE_SELECT", "1");
    if is_memory_capped() {
        // Each of a driver's threads would set 64 MiB of addresses aside, and a compiler that then gets none crashes.
        // SAFETY: there is no other thread.
        #[cfg(target_env = "gnu")]
        unsafe {
            libc::mallopt(libc::M_ARENA_MAX, 1)
        };
    } else {
        // The software driver gives each of its threads an equal part of a dispatch, and Linux often wakes two of
        // them on one core. With more threads than cores, no core stays idle.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        set_unless(&["LP_NUM_THREADS"], "LP_NUM_THREADS", &cores.max(8).to_string());
    }
}

/// By `ulimit -v` or `ulimit -d`.
fn is_memory_capped() -> bool {
    [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().any(|resource| {
        let mut cap = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: it only writes `cap`.
        unsafe { libc::getrlimit(resource, &mut cap) };
        cap.rlim_cur != libc::RLIM_INFINITY
    })
}
