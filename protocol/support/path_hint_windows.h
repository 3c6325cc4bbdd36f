// The comparison of file names that the daemon and the client library share on Windows.
#ifndef VOLTEX_PROTOCOL_SUPPORT_PATH_HINT_WINDOWS_H
#define VOLTEX_PROTOCOL_SUPPORT_PATH_HINT_WINDOWS_H

// An implementation of path_hint_rules.compare_names. `user_data` is unused.
unsigned voltex__path_hint_compare_windows_names(const void *user_data, const char *requested,
                                                 const char *existing);

#endif
