// Compares file names under Unicode case folding and canonical equivalence. Keeps no memory. Any
// thread may call.
#ifndef VOLTEX_BASE_NAME_COMPARE_POSIX_H
#define VOLTEX_BASE_NAME_COMPARE_POSIX_H

// Implements path_hint_rules.compare_names. `user` is unused.
unsigned name_compare_spellings(const void *user, const char *requested, const char *existing);

#endif
