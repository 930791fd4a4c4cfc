//! Where results go, and how they get there.

mod destination;
mod guard;
mod meter;
mod picture;
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod splice;

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhanoi::notation::RouteText;
use serde::Serialize;

pub(crate) use destination::Destination;
use destination::Medium;
pub(crate) use guard::{MOST_BYTES, refuse_flood};
pub(crate) use meter::Meter;
pub(crate) use picture::for_stdout;

/// Runs `write` on buffered standard output. What it wrote is kept even if it then fails.
pub(crate) fn to_stdout<T, E: From<io::Error>>(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> Result<T, E>,
) -> Result<T, E> {
    let mut stdout = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let (result, flushed) = (write(&mut stdout), stdout.flush());
    let value = result?;
    flushed?;
    Ok(value)
}

/// Writes a value as one line of JSON.
pub(crate) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes a route by the fastest means that the destination allows, showing progress.
pub(crate) fn write_route(text: RouteText, destination: &Destination) -> io::Result<()> {
    let meter = match destination.medium() {
        Medium::Terminal => Meter::hidden(),
        _ => Meter::bytes(text.estimated_bytes().to_u64()),
    };
    #[cfg(target_os = "linux")]
    if destination.medium() == Medium::Pipe {
        return splice::write(Box::leak(Box::new(text)), destination.file(), &meter);
    }
    text.write_to(meter.counting(destination.file()))
}
