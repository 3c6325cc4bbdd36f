// Locates the running executable. The caller frees each result, which is nullptr if the system does
// not report the path. Any thread may call.
#ifndef VOLTEX_BASE_EXECUTABLE_H
#define VOLTEX_BASE_EXECUTABLE_H

char *executable_get_path(void);

// Returns the path of `file_name` in the executable's directory.
char *executable_get_sibling_path(const char *file_name);

#endif
