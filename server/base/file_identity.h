// Identifies a file independently of the links and spellings in its path. Allocates nothing. Any
// thread may call; the functions block.
#ifndef VOLTEX_BASE_FILE_IDENTITY_H
#define VOLTEX_BASE_FILE_IDENTITY_H

#include <stdint.h>

// The struct is all zeros except for an existing regular file, the only type that writing destroys.
typedef struct file_identity {
    bool is_regular_file;
    uint64_t device;
    uint64_t inode;
} file_identity;

// `path` may be nullptr.
file_identity file_identity_from_path(const char *path);
file_identity file_identity_from_descriptor(int descriptor);

// Returns false unless both are regular files.
bool file_identity_is_same(file_identity first, file_identity second);

#endif
