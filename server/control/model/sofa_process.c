#include "control/model/sofa_process.h"

#include "base/executable.h"
#include "child/child.h"

#include <stdlib.h>

static constexpr int TIMEOUT_MS = 60000;

// The child replies with an error_info, followed by the table if the code is ERROR_CODE_NONE.
static bool exchange_with_child(child_process *process, const byte_buffer *file, hrtf_table *table,
                                error_info *error)
{
    uint64_t size = file->size;
    error_info reply;
    child_set_deadline(process, TIMEOUT_MS, nullptr);
    if (!child_send(process, &size, sizeof size, error) ||
        !child_send(process, file->data, file->size, error) ||
        !child_receive(process, &reply, sizeof reply, error))
        return false;
    if (reply.code != ERROR_CODE_NONE)
        return set_error(error, ERROR_CODE_LOAD, "%.*s", ERROR_MESSAGE_SIZE - 1, reply.message);
    return child_receive(process, table, sizeof *table, error) &&
           hrtf_table_check(table, sizeof *table, error);
}

bool sofa_process_run(const byte_buffer *file, hrtf_table *table, error_info *error)
{
    if (file->size == 0)
        return set_error(error, ERROR_CODE_LOAD, "the file is empty");
    char *program = executable_get_sibling_path(SOFA_PROGRAM);
    if (!program)
        return set_error(error, ERROR_CODE_SYSTEM, "the daemon cannot find its own directory");
    child_process *process = child_create(program);
    bool ok = child_start(process, error) && exchange_with_child(process, file, table, error);
    child_destroy(process);
    free(program);
    return ok;
}
