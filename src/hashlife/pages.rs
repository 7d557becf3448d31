//! Large pages of memory. HashLife reads all over its tables, and with small pages each read has two waits.

/// Asks for them for a list's whole capacity. Linux may give them only to those who ask.
#[cfg(target_os = "linux")]
pub fn ask_for_huge_pages<T>(list: &mut Vec<T>) {
    const HUGE_PAGE: usize = 1 << 21;
    let start = list.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = (list.capacity() * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within the list's memory, and this advice changes no byte of it.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn ask_for_huge_pages<T>(_: &mut Vec<T>) {}
