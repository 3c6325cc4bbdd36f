#include "protocol/binary.h"

#include "protocol/reflect.h"

static inline bool write_bytes(byte_buffer *output, const void *data, size_t size)
{
    if (size > output->capacity - output->size &&
        (size > BINARY_MAX_FRAME || !voltex__buffer_reserve(output, size)))
        return false;
    memcpy(output->data + output->size, data, size);
    output->size += size;
    return true;
}

static inline bool write_count(byte_buffer *output, size_t count)
{
    uint32_t value = (uint32_t)count;
    return count <= BINARY_MAX_FRAME && write_bytes(output, &value, sizeof value);
}

// Overwrites the placeholder at `offset` with `size`.
static void patch_size(byte_buffer *output, size_t offset, size_t size)
{
    uint32_t value = (uint32_t)size;
    memcpy(output->data + offset, &value, sizeof value);
}

static bool write_text(byte_buffer *output, const char *text)
{
    const char *string = text ? text : "";
    size_t size = strlen(string);
    return write_count(output, size) && write_bytes(output, string, size + 1);
}

static bool write_ref(byte_buffer *output, const msg_ref *ref)
{
    size_t size = ref->name ? strlen(ref->name) : 0;
    uint8_t size_byte = (uint8_t)size;
    return size <= MSG_MAX_NAME && write_bytes(output, &ref->id, sizeof ref->id) &&
           write_bytes(output, &size_byte, 1) &&
           (size == 0 || write_bytes(output, ref->name, size + 1));
}

static bool write_record(byte_buffer *output, const msg_type *type, const void *record);

// The record's size comes first, so that a decoder can skip unknown fields.
static bool write_nested_record(byte_buffer *output, const msg_type *type, const void *record)
{
    size_t offset = output->size;
    if (!write_count(output, 0) || !write_record(output, type, record))
        return false;
    patch_size(output, offset, output->size - offset - sizeof(uint32_t));
    return true;
}

static bool write_value(byte_buffer *output, const msg_field *field, const void *value)
{
    switch (field->field_type) {
    case MSG_FIELD_TEXT:
    case MSG_FIELD_NAME:
        return write_text(output, *(const char *const *)value);
    case MSG_FIELD_BYTES: {
        const msg_bytes *bytes = value;
        return write_count(output, bytes->size) &&
               voltex__buffer_append(output, bytes->data, bytes->size);
    }
    case MSG_FIELD_REF:
        return write_ref(output, value);
    case MSG_FIELD_RECORD:
    case MSG_FIELD_GROUP:
        return write_nested_record(output, field->record_type, value);
    default:
        return write_bytes(output, value, field->size);
    }
}

static bool write_list(byte_buffer *output, const msg_field *field, msg_list list)
{
    if (!write_count(output, list.count))
        return false;
    if (field->field_type <= MSG_FIELD_QUAT)
        return voltex__buffer_append(output, list.items, list.count * field->size);
    for (size_t i = 0; i < list.count; i++) {
        if (!write_value(output, field, reflect_get_item(list, field, i)))
            return false;
    }
    return true;
}

static bool write_record(byte_buffer *output, const msg_type *type, const void *record)
{
    uint64_t present = type && record ? reflect_get_present_fields(type, record) : 0;
    bool ok = write_bytes(output, &present, sizeof present);
    while (ok && present) {
        const msg_field *field = reflect_pop_field(type, &present);
        ok = field->max_count
                 ? write_list(output, field, reflect_get_values(record, field))
                 : write_value(output, field, reflect_get_field_address(record, field));
    }
    return ok;
}

static bool write_frame(byte_buffer *output, binary_header header, double time,
                        const msg_type *type, const void *record)
{
    size_t start = output->size;
    if (!write_bytes(output, &header, sizeof header) ||
        (header.flags && !write_bytes(output, &time, sizeof time)) ||
        !write_record(output, type, record) || output->size - start > BINARY_MAX_FRAME) {
        output->size = start;
        return false;
    }
    patch_size(output, start, output->size - start);
    return true;
}

bool voltex__binary_encode_request(byte_buffer *output, const msg_method *method, uint32_t request,
                                   msg_timing timing, double time, const void *params)
{
    static const uint16_t flags[] = {[MSG_AT] = BINARY_FLAG_AT, [MSG_AFTER] = BINARY_FLAG_AFTER};
    binary_header header = {.opcode = method->opcode, .flags = flags[timing], .request = request};
    return write_frame(output, header, time, method->params, params);
}

bool voltex__binary_encode_command(byte_buffer *output, const msg_command *command)
{
    return voltex__binary_encode_request(output, command->method, command->request, command->timing,
                                         command->time, &command->params);
}

bool voltex__binary_encode_notification(byte_buffer *output, const msg_method *method,
                                        const void *params)
{
    return write_frame(output, (binary_header){.opcode = method->opcode}, 0, method->params,
                       params);
}

bool voltex__binary_encode_result(byte_buffer *output, uint32_t request, const msg_method *method,
                                  const void *result)
{
    binary_header header = {.opcode = method->opcode, .request = request};
    return write_frame(output, header, 0, method->result, result);
}

bool voltex__binary_encode_error(byte_buffer *output, uint32_t request, const msg_method *method,
                                 const error_info *error)
{
    msg_error body = {
        .present = MSG_ERROR_CODE | MSG_ERROR_MESSAGE | (method ? MSG_ERROR_METHOD : 0),
        .code = error->code,
        .message = error->message,
        .method = method ? method->name : NULL,
    };
    binary_header header = {.opcode = OP_ERROR, .request = request};
    return write_frame(output, header, 0, msg_get_method(OP_ERROR)->params, &body);
}
