//! Counts as people write them: `1000`, `1_000`, `1e3`, `2.5e9`, `2^40`, `2^64-1`.

use std::str::FromStr;

use anyhanoi_answers::quoted;
use dashu_int::UBig;

use super::{ErrorKind, ParseError};
use crate::puzzle::{Count, MAX_DISKS};

/// Just past the longest route.
const MAX_BITS: usize = MAX_DISKS + 64;

impl FromStr for Count {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let plain = text.trim().to_ascii_lowercase().replace('_', "").replace("e+", "e");
        sum(&plain).map(Count).map_err(|kind| {
            let text = quoted(text.as_bytes());
            match kind {
                ErrorKind::TooLarge => {
                    ParseError::new(kind, format!("{text} is more than the length of any route"))
                }
                _ => ParseError::new(kind, format!("{text} is not a whole number of zero or more"))
                    .with_help("write one like 1000, 1e9, 2^40 or 2^64-1"),
            }
        })
    }
}

/// A term, or two with a sign between them.
fn sum(text: &str) -> Result<UBig, ErrorKind> {
    if let Some((left, right)) = text.split_once('+') {
        return Ok(term(left)? + term(right)?);
    }
    let Some((left, right)) = text.split_once('-') else { return term(text) };
    // `40-20` is more likely a range than a way to write 20.
    if !left.contains(['^', 'e']) {
        return Err(ErrorKind::Malformed);
    }
    let (left, right) = (term(left)?, term(right)?);
    if left < right { Err(ErrorKind::Malformed) } else { Ok(left - right) }
}

fn term(text: &str) -> Result<UBig, ErrorKind> {
    if let Some((base, exponent)) = text.split_once('^') {
        return power(digits(base)?, digits(exponent)?);
    }
    let Some((mantissa, exponent)) = text.split_once('e') else { return digits(text) };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (fraction, exponent) = (fraction.trim_end_matches('0'), digits(exponent)?);
    if exponent < UBig::from(fraction.len()) {
        return Err(ErrorKind::Malformed);
    }
    Ok(digits(&format!("{whole}{fraction}"))? * power(10u8.into(), exponent - fraction.len())?)
}

fn power(base: UBig, exponent: UBig) -> Result<UBig, ErrorKind> {
    let bits = base.to_f64().value().log2() * exponent.to_f64().value();
    match usize::try_from(exponent) {
        Ok(_) if bits > MAX_BITS as f64 => Err(ErrorKind::TooLarge),
        Ok(exponent) => Ok(base.pow(exponent)),
        Err(_) => Err(ErrorKind::TooLarge),
    }
}

fn digits(text: &str) -> Result<UBig, ErrorKind> {
    let text = text.trim();
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ErrorKind::Malformed);
    }
    // A decimal digit is worth more than three bits.
    if text.len() > MAX_BITS / 3 {
        return Err(ErrorKind::TooLarge);
    }
    UBig::from_str_radix(text, 10).map_err(|_| ErrorKind::Malformed)
}
