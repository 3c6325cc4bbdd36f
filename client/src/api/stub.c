#include "api/stub.h"

#include "api/command.h"
#include "api/query.h"
#include "api/upload.h"
#include "platform/file.h"
#include "protocol/reflect.h"

#include <stdlib.h>

typedef struct command_builder {
    client_command command;
    msg_arena arena;
    union msg_any params;
} command_builder;

// The caller frees `builder->arena`.
static void build_command(command_builder *builder, const stub_descriptor *stub, const void *args,
                          const void *options)
{
    const msg_method *method = voltex__msg_methods_by_opcode[stub->opcode];
    builder->command = (client_command){
        .function_name = stub->function_name, .opcode = stub->opcode, .params = &builder->params};
    builder->arena = (msg_arena){0};
    memset(&builder->params, 0, method->params->size);
    if (options)
        voltex__struct_map_import(stub->options_map, options, method->params, &builder->params,
                                  &builder->arena);
    if (args)
        voltex__struct_map_import(stub->args_map, args, method->params, &builder->params,
                                  &builder->arena);
    const msg_field *created = voltex__msg_get_created_field(method);
    if (created) {
        builder->command.created = (msg_ref *)reflect_get_field_address(&builder->params, created);
        *(uint64_t *)&builder->params |= reflect_get_bit(method->params, created);
    }
}

// Makes the command's path absolute, because the daemon opens it from another working directory.
// Returns the new string for the caller to free, or NULL if there is none.
static char *make_path_absolute(command_builder *builder)
{
    const msg_type *type = command_get_method(&builder->command)->params;
    for (uint64_t bits = *(uint64_t *)&builder->params; bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        const char **path = (const char **)reflect_get_field_address(&builder->params, field);
        if (field->role == MSG_ROLE_PATH && *path) {
            char *absolute_path = voltex__file_get_absolute_path(*path);
            *path = absolute_path ? absolute_path : *path;
            return absolute_path;
        }
    }
    return NULL;
}

uint64_t voltex__stub_send(voltex_client *client, const stub_descriptor *stub, const void *args,
                           const void *options)
{
    command_builder builder;
    build_command(&builder, stub, args, options);
    char *absolute_path = make_path_absolute(&builder);
    uint64_t id = voltex__command_send(client, &builder.command);
    free(absolute_path);
    voltex__msg_arena_free(&builder.arena);
    return id;
}

uint64_t voltex__stub_upload_file(voltex_client *client, const stub_descriptor *stub,
                                  const void *args, const void *options, const char *path)
{
    command_builder builder;
    build_command(&builder, stub, args, options);
    uint64_t id = voltex__upload_file(client, &builder.command, path);
    voltex__msg_arena_free(&builder.arena);
    return id;
}

uint64_t voltex__stub_upload_memory(voltex_client *client, const stub_descriptor *stub,
                                    const void *args, const void *options, const void *data,
                                    size_t size)
{
    command_builder builder;
    build_command(&builder, stub, args, options);
    uint64_t id = voltex__upload_memory(client, &builder.command, data, size);
    voltex__msg_arena_free(&builder.arena);
    return id;
}

uint64_t voltex__stub_find_name(voltex_client *client, const stub_descriptor *stub,
                                const void *args, const void *options, const char *name)
{
    command_builder builder;
    build_command(&builder, stub, args, options);
    uint64_t id = voltex__command_find_name(client, &builder.command, name);
    voltex__msg_arena_free(&builder.arena);
    return id;
}

bool voltex__stub_query(voltex_client *client, const stub_descriptor *stub, const void *args,
                        const void *options, void *result, voltex_error *error)
{
    command_builder builder;
    build_command(&builder, stub, args, options);
    bool ok = voltex__query_run(client, &builder.command, stub->result_map, result, error);
    voltex__msg_arena_free(&builder.arena);
    return ok;
}

void voltex__stub_read_cache(voltex_client *client, const stub_descriptor *stub, uint64_t id,
                             void *result)
{
    memset(result, 0, stub->result_map->size);
    if (!client)
        return;
    const msg_method *method = voltex__msg_methods_by_opcode[stub->opcode];
    voltex__os_lock(&client->lock);
    const cached_status *status =
        voltex__status_cache_find(&client->cache, method->params->fields->object_type, id);
    if (status)
        voltex__struct_map_export(stub->result_map, method->result, status, result);
    voltex__os_unlock(&client->lock);
}
