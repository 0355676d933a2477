// Names that the C++ library takes from a new C library, and that glibc 2.28 lacks.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): they are the C library's.
extern "C" {

unsigned long plainStrtoul(const char* text, char** end, int base) asm("strtoul");

/// 0 is always safe: reference counts are then atomic.
[[gnu::visibility("hidden")]] char __libc_single_threaded = 0;

[[gnu::visibility("hidden")]] unsigned long __isoc23_strtoul(const char* text, char** end, int base) {
    return plainStrtoul(text, end, base);
}

} // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
