#include "control/include/bank_paths.h"

#include "base/files.h"
#include "base/paths.h"
#include "control/bank/parser.h"

#include <stdlib.h>

static bank_file *read_bank(const char *path)
{
    peer_credentials *credentials = credentials_get_self();
    byte_buffer text = {};
    error_info ignored_error;
    bool ok = file_read_all(credentials, path, BANK_MAX_BYTES, &text, &ignored_error);
    credentials_release(credentials);
    if (ok)
        return bank_file_parse(path, text, &ignored_error);
    voltex__buffer_free(&text);
    return nullptr;
}

void bank_visit_clip_paths(const char *bank_path, void (*visit)(void *user, const char *path),
                           void *user)
{
    bank_file *bank = read_bank(bank_path);
    char *directory = path_get_directory(bank_path);
    for (size_t index = 0; bank && index < bank->counts[BANK_CLIPS]; index++) {
        char *path = path_join(directory, bank->entries[BANK_CLIPS][index].clip.path);
        visit(user, path);
        free(path);
    }
    free(directory);
    bank_file_free(bank);
}
