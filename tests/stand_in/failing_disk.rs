//! A library for `LD_PRELOAD` that counts a process's steps on the disk, and makes one of them go wrong.
//!
//! At step number `FAULT_AT` the process is killed if `FAULT` is `kill`. If it is `full`, that step
//! and all after it fail as on a full disk, but for those that free room. The tests build it with `rustc`.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::atomic::{AtomicU32, Ordering};

const ENOSPC: c_int = 28;
const SIGKILL: c_int = 9;
const RTLD_NEXT: *mut c_void = usize::MAX as *mut c_void;

unsafe extern "C" {
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
    fn __errno_location() -> *mut c_int;
    safe fn raise(signal: c_int) -> c_int;
}

static STEPS: AtomicU32 = AtomicU32::new(0);

/// Counts a step, and returns whether the disk is full by now.
fn is_full() -> bool {
    let step = STEPS.fetch_add(1, Ordering::SeqCst);
    let fault_at = std::env::var("FAULT_AT").ok().and_then(|number| number.parse().ok());
    if Some(step) == fault_at {
        // The test goes on until a run ends without this file.
        let _ = std::fs::File::create("fault-reached");
        if std::env::var("FAULT").is_ok_and(|fault| fault == "kill") {
            raise(SIGKILL);
        }
    }
    fault_at.is_some_and(|fault_at| step >= fault_at)
}

macro_rules! steps {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty, needs_room: $needs_room:literal;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $type),*) -> $result {
            let name = concat!(stringify!($name), "\0").as_bytes();
            // SAFETY: the C library has a function of this name and this type, which gets its caller's own arguments.
            unsafe {
                if is_full() && $needs_room {
                    *__errno_location() = ENOSPC;
                    return -1;
                }
                let real = dlsym(RTLD_NEXT, CStr::from_bytes_with_nul_unchecked(name).as_ptr());
                std::mem::transmute::<*mut c_void, unsafe extern "C" fn($($type),*) -> $result>(real)($($argument),*)
            }
        }
    )*};
}

steps! {
    pwrite64(file: c_int, bytes: *const c_void, count: usize, offset: i64) -> isize, needs_room: true;
    copy_file_range(from: c_int, at: *mut i64, to: c_int, to_at: *mut i64, count: usize, flags: c_uint) -> isize, needs_room: true;
    fsync(file: c_int) -> c_int, needs_room: true;
    fdatasync(file: c_int) -> c_int, needs_room: true;
    mkdir(path: *const c_char, mode: c_uint) -> c_int, needs_room: true;
    rename(from: *const c_char, to: *const c_char) -> c_int, needs_room: true;
    ftruncate64(file: c_int, length: i64) -> c_int, needs_room: false;
    unlink(path: *const c_char) -> c_int, needs_room: false;
}
