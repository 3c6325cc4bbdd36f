#include "app/input_guard.h"

#include "base/paths.h"
#include "control/include/bank_paths.h"

#include <stdlib.h>

input_guard input_guard_create(const char *output_path)
{
    return (input_guard){.output_path = output_path,
                         .output = file_identity_from_path(output_path),
                         .standard_output = file_identity_from_descriptor(1)};
}

bool input_guard_check_file(input_guard *guard, file_identity input, const char *role,
                            const char *path)
{
    if (guard->error.code)
        return false;
    if (file_identity_is_same(input, guard->output))
        return set_error(
            &guard->error, ERROR_CODE_PARAMS,
            "the output \"%s\" would overwrite the %s \"%s\"; choose another output file",
            guard->output_path, role, path);
    if (file_identity_is_same(input, guard->standard_output))
        return set_error(
            &guard->error, ERROR_CODE_PARAMS,
            "standard output would overwrite the %s \"%s\"; redirect it to another file", role,
            path);
    return true;
}

static void check_path(input_guard *guard, const char *directory, const char *path,
                       const char *role)
{
    char *resolved_path = path_join(directory, path);
    input_guard_check_file(guard, file_identity_from_path(resolved_path), role, resolved_path);
    free(resolved_path);
}

static void check_clip(void *guard, const char *path)
{
    input_guard_check_file(guard, file_identity_from_path(path), "clip", path);
}

// An unreadable bank loads no clips, so its error is left for bank.load to report.
static void check_bank_clips(input_guard *guard, const char *directory, const char *path)
{
    char *bank_path = path_join(directory, path);
    bank_visit_clip_paths(bank_path, check_clip, guard);
    free(bank_path);
}

void input_guard_check_command(input_guard *guard, const char *directory,
                               const msg_command *command)
{
    uint16_t opcode = command->method->opcode;
    if (opcode == OP_CLIP_LOAD && command->params.clip_load.path) {
        check_path(guard, directory, command->params.clip_load.path, "clip");
    } else if (opcode == OP_HRTF_LOAD && command->params.hrtf_load.path) {
        check_path(guard, directory, command->params.hrtf_load.path, "SOFA file");
    } else if (opcode == OP_BANK_LOAD) {
        check_path(guard, directory, command->params.bank_load.path, "bank");
        if (guard->output.is_regular_file || guard->standard_output.is_regular_file)
            check_bank_clips(guard, directory, command->params.bank_load.path);
    }
}
