//! Wider pipes for long streams.

/// What a pipe holds by default. A transfer of this size shows that it is the bottleneck.
pub const USUAL_BYTES: usize = 1 << 16;

/// Lets a pipe hold whole chunks, so that the programs at its ends stop waiting for each other.
/// It does nothing to anything else.
#[cfg(target_os = "linux")]
pub fn widen(pipe: impl std::os::fd::AsFd) {
    const WIDE_BYTES: usize = 1 << 19;
    if rustix::pipe::fcntl_getpipe_size(&pipe).is_ok_and(|bytes| bytes < WIDE_BYTES) {
        _ = rustix::pipe::fcntl_setpipe_size(pipe, WIDE_BYTES);
    }
}

#[cfg(not(target_os = "linux"))]
pub fn widen<T>(_: T) {}
