//! Whole numbers as people type them.

/// Reads 5000, 1e18, 2.5e6 or 2^40, exactly. What is not whole or not below 2⁶⁴ gives `None`.
pub fn parse_count(text: &str) -> Option<u64> {
    let text = text.trim();
    if let Some((base, exponent)) = text.split_once('^') {
        return base.trim().parse::<u64>().ok()?.checked_pow(exponent.trim().parse().ok()?);
    }
    let Some((factor, exponent)) = text.split_once(['e', 'E']) else { return text.parse().ok() };
    let (whole, fraction) = factor.split_once(['.', ',']).unwrap_or((factor, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    format!("{whole}{fraction}").parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

#[test]
fn a_count_is_exact_or_refused() {
    let counts = ["5000", " 1E18", "2,50e6", "2^40", "10 ^ 15", "1.8446744073709551615e19"].map(parse_count);
    assert_eq!(counts, [5000, 10_u64.pow(18), 2_500_000, 1 << 40, 10_u64.pow(15), u64::MAX].map(Some));
    assert_eq!(
        ["", "-1", "1.5", "1.25e1", "1e-3", "2^64", "2e19", "e5", "1e", "1.000"].map(parse_count),
        [None; 10]
    );
}
