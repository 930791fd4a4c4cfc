//! Any text is refused, or gives a count that reads back from its decimals.
#![no_main]

use anyhanoi::Count;
use anyhanoi::notation::{Names, Pattern};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Printing a count of millions of bits is right, but slow.
    if let Ok(count) = text.parse::<Count>()
        && count.bits() < 10_000
    {
        assert_eq!(count.to_string().parse(), Ok(count));
    }
    let _ = text.parse::<Names>();
    if let Ok(pattern) = text.parse::<Pattern>() {
        assert_eq!(pattern.to_string().parse(), Ok(pattern));
    }
});
