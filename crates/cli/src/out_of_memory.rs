//! Ends the run like any other limit when the system refuses memory that it cannot do without.
//!
//! The allocator only takes note of a refusal, because some callers, such as the search, can
//! recover from one. The others abort or panic, and the exit is made there.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_int;
use std::panic;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::failure::ERROR;

const MESSAGE: &str =
    "error: the system refused more memory: raise its limit, or use fewer disks\n";

static WAS_REFUSED: AtomicBool = AtomicBool::new(false);

#[global_allocator]
static ALLOCATOR: Watched = Watched;

pub(crate) fn exit_cleanly() {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        exit_if_refused();
        report_panic(panic);
    }));

    extern "C" fn on_abort(_: c_int) {
        exit_if_refused();
    }
    // SAFETY: the handler reads an atomic and calls `write` and `_exit`, as any handler may. If it
    // returns, the abort goes on.
    unsafe { libc::signal(libc::SIGABRT, on_abort as *const () as libc::sighandler_t) };
}

fn exit_if_refused() {
    if WAS_REFUSED.load(Relaxed) {
        // SAFETY: the pointer and the length are those of a constant.
        unsafe {
            libc::write(2, MESSAGE.as_ptr().cast(), MESSAGE.len() as _);
            libc::_exit(ERROR.into());
        }
    }
}

/// The system's allocator, with its refusals noted.
struct Watched;

#[inline]
fn noted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        WAS_REFUSED.store(true, Relaxed);
    }
    block
}

// SAFETY: every call goes to `System` as it came, and its result comes back unchanged.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        noted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        noted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract, and the block came from `System`.
        noted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract, and the block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}
