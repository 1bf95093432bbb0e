//! Rounding a verdict's figures, alike in every language.

/// A share in whole percent. Only none is 0, and only all is 100.
pub fn percent(share: f64) -> i64 {
    let rounded = (100.0 * share).round() as i64;
    if share > 0.0 && share < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// A mean, to one decimal if it is small and otherwise whole.
pub fn figure(mean: f64) -> f64 {
    if mean.abs() < 10.0 { (mean * 10.0).round() / 10.0 } else { mean.round() }
}

/// Seconds as `1:23`.
pub fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as i64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The least of 1, 2, 5, 10, 20... of which fewer than `most` make up the span of an axis.
pub fn round_step(span: f64, most: f64) -> f64 {
    let mut steps =
        (0..f64::MAX_10_EXP).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    steps.find(|step| span / step < most).unwrap_or(span)
}
