#include "marshal/result_export.h"

#include "client/generated/struct_maps.h"

bool voltex__result_export_error(voltex_error *error, const char *function_name,
                                 const msg_method *method, const error_info *cause)
{
    if (!error)
        return false;
    error_info named;
    set_error(&named, cause->code, "%s: %s", function_name, cause->message);
    error->code = named.code;
    voltex__struct_map_copy_text(error->message, named.message);
    voltex__struct_map_copy_text(error->method, method ? method->name : NULL);
    return false;
}

bool voltex__result_export_frame(const binary_frame *frame, const msg_type *type,
                                 const struct_map *map, void *result, error_info *error)
{
    union msg_any message;
    msg_arena arena = {0};
    bool ok = voltex__binary_decode_reply(frame, type, &message, &arena, error) &&
              (voltex__struct_map_export(map, type, &message, result) ||
               set_error(error, ERROR_CODE_SYSTEM, "out of memory"));
    voltex__msg_arena_free(&arena);
    return ok;
}

bool voltex__result_decode_error(const binary_frame *frame, error_info *error)
{
    voltex_error reply;
    return voltex__result_export_frame(frame, msg_get_method(OP_ERROR)->params, &voltex__error_map,
                                       &reply, error) &&
           set_error(error, (error_code)reply.code, "%s", reply.message);
}
