//! Which vector instructions are used.

use std::sync::LazyLock;

use fearless_simd::Level;

/// The instruction sets of this machine, the best one first.
pub fn instruction_sets() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let sets = [
        ("AVX-512", best.as_avx512().map(Level::Avx512)),
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        ("SSE2", best.as_sse2().map(Level::Sse2)),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let sets = [(if cfg!(target_arch = "aarch64") { "NEON" } else { "generic" }, Some(best))];
    let mut sets = Vec::from_iter(sets.into_iter().filter_map(|(name, level)| Some((name, level?))));
    let wanted = std::env::var("VIVARIUM_INSTRUCTIONS").unwrap_or_default();
    sets.drain(..sets.iter().position(|(name, _)| name.eq_ignore_ascii_case(&wanted)).unwrap_or(0));
    sets
}

pub fn best_level() -> Level {
    static BEST: LazyLock<Level> =
        LazyLock::new(|| instruction_sets().first().map_or_else(Level::new, |set| set.1));
    *BEST
}
