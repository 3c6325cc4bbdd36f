#include "protocol/binary.h"

#include "protocol/reflect.h"
#include "protocol/validate.h"

typedef struct frame_reader {
    const uint8_t *cursor, *end;
    bool should_skip_unknown;
    msg_arena *arena;
    error_info *error;
} frame_reader;

binary_parse_result voltex__binary_parse_frame(const uint8_t *data, size_t size,
                                               binary_frame *frame, error_info *error)
{
    binary_header header;
    if (size < sizeof header.size)
        return BINARY_PARTIAL;
    memcpy(&header.size, data, sizeof header.size);
    if (header.size < sizeof header || header.size > BINARY_MAX_FRAME) {
        set_error(error, header.size < sizeof header ? ERROR_CODE_PARSE : ERROR_CODE_LIMIT,
                  "a frame's length is %lu; it must be %d to %d", (unsigned long)header.size,
                  (int)sizeof header, BINARY_MAX_FRAME);
        return BINARY_INVALID;
    }
    if (size < header.size)
        return BINARY_PARTIAL;
    memcpy(&header, data, sizeof header);
    *frame = (binary_frame){.opcode = header.opcode,
                            .flags = header.flags,
                            .request = header.request,
                            .body = data + sizeof header,
                            .body_size = header.size - sizeof header,
                            .size = header.size};
    return BINARY_COMPLETE;
}

static inline bool check_available(frame_reader *reader, uint64_t size)
{
    if (size <= (uint64_t)(reader->end - reader->cursor))
        return true;
    set_error(reader->error, ERROR_CODE_PARSE, "the frame is truncated");
    return false;
}

static inline bool read_bytes(frame_reader *reader, void *value, size_t size)
{
    if (!check_available(reader, size))
        return false;
    memcpy(value, reader->cursor, size);
    reader->cursor += size;
    return true;
}

// Reads a size, and checks that the frame has that many more bytes.
static inline bool read_size(frame_reader *reader, uint32_t *size)
{
    return read_bytes(reader, size, sizeof *size) && check_available(reader, *size);
}

static bool read_text(frame_reader *reader, size_t size, const char **text)
{
    if (!check_available(reader, size + 1))
        return false;
    if (memchr(reader->cursor, '\0', size + 1) != reader->cursor + size)
        return set_error(reader->error, ERROR_CODE_PARSE, "text must end with its only NUL");
    *text = (const char *)reader->cursor;
    reader->cursor += size + 1;
    return true;
}

static inline bool read_ref(frame_reader *reader, msg_ref *ref)
{
    uint8_t size = 0;
    return read_bytes(reader, &ref->id, sizeof ref->id) && read_bytes(reader, &size, 1) &&
           (size == 0 || read_text(reader, size, &ref->name));
}

static bool read_record(frame_reader *reader, const msg_type *type, void *record);

static inline bool read_value(frame_reader *reader, const msg_field *field, void *value)
{
    uint32_t size = 0;
    switch (field->field_type) {
    case MSG_FIELD_FLOAT: // The most common sizes are constants, so that the copy is inlined.
        return read_bytes(reader, value, sizeof(float));
    case MSG_FIELD_VEC3:
        return read_bytes(reader, value, sizeof(float[3]));
    case MSG_FIELD_TEXT:
    case MSG_FIELD_NAME:
        return read_size(reader, &size) && read_text(reader, size, value);
    case MSG_FIELD_BYTES:
        if (!read_size(reader, &size))
            return false;
        *(msg_bytes *)value = (msg_bytes){reader->cursor, size};
        reader->cursor += size;
        return true;
    case MSG_FIELD_REF:
        return read_ref(reader, value);
    case MSG_FIELD_RECORD:
    case MSG_FIELD_GROUP: {
        if (!read_size(reader, &size))
            return false;
        const uint8_t *end = reader->end;
        reader->end = reader->cursor + size;
        bool ok = read_record(reader, field->record_type, value);
        reader->end = end;
        return ok;
    }
    default:
        return read_bytes(reader, value, field->size);
    }
}

static bool read_list(frame_reader *reader, const msg_field *field, void *field_address)
{
    // A count that exceeds the frame's remaining bytes is rejected before any allocation.
    bool is_packed = field->field_type <= MSG_FIELD_QUAT;
    uint64_t min_item_size = is_packed ? field->size : sizeof(uint32_t);
    uint32_t count = 0;
    if (!read_bytes(reader, &count, sizeof count) ||
        !check_available(reader, count * min_item_size))
        return set_error(reader->error, ERROR_CODE_PARSE, "\"%s\": %s", field->name,
                         reader->error->message);
    if (!reader->should_skip_unknown && !voltex__validate_count(field, count, reader->error))
        return false;
    uint8_t *items = voltex__msg_arena_alloc(reader->arena, count, field->size);
    if (!items)
        return set_error(reader->error, ERROR_CODE_SYSTEM, "out of memory");
    memcpy(field_address, &(msg_list){items, count}, sizeof(msg_list));
    if (is_packed)
        return read_bytes(reader, items, (size_t)count * field->size);
    for (size_t i = 0; i < count; i++) {
        void *item = items + i * field->size;
        if (field->field_type == MSG_FIELD_RECORD)
            memcpy(item, field->record_type->defaults, field->size);
        if (!read_value(reader, field, item))
            return voltex__reflect_add_error_context(field, i, reader->error);
    }
    return true;
}

// Reads up to `reader->end` into `record`, which must contain its defaults.
static bool read_record(frame_reader *reader, const msg_type *type, void *record)
{
    uint64_t present = 0;
    if (!read_bytes(reader, &present, sizeof present))
        return false;
    if (present & ~type->known_mask && !reader->should_skip_unknown)
        return set_error(reader->error, ERROR_CODE_PARAMS,
                         "unknown field; the client may be newer than the daemon");
    present &= type->known_mask;
    *(uint64_t *)record = present;
    while (present) {
        const msg_field *field = reflect_pop_field(type, &present);
        void *field_address = (uint8_t *)record + field->offset;
        if (field->max_count) {
            if (!read_list(reader, field, field_address))
                return false;
        } else if (!read_value(reader, field, field_address)) {
            return voltex__reflect_add_error_context(field, 0, reader->error);
        }
    }
    if (reader->cursor != reader->end && !reader->should_skip_unknown)
        return set_error(reader->error, ERROR_CODE_PARSE, "%d bytes follow the last field",
                         (int)(reader->end - reader->cursor));
    reader->cursor = reader->end;
    return true;
}

static bool read_time(frame_reader *reader, uint16_t flags, msg_command *command)
{
    if (flags == (BINARY_FLAG_AT | BINARY_FLAG_AFTER))
        return set_error(reader->error, ERROR_CODE_PARAMS, "give \"at\" or \"after\", not both");
    if (flags != BINARY_FLAG_AT && flags != BINARY_FLAG_AFTER)
        return set_error(reader->error, ERROR_CODE_REQUEST, "unknown flags 0x%x", flags);
    command->timing = flags == BINARY_FLAG_AT ? MSG_AT : MSG_AFTER;
    return read_bytes(reader, &command->time, sizeof command->time) &&
           voltex__validate_time(command->timing, command->time, reader->error);
}

bool voltex__binary_decode_command(const binary_frame *frame, msg_command *command,
                                   msg_arena *arena, error_info *error)
{
    const msg_method *method = msg_get_method(frame->opcode);
    command->method = NULL;
    command->request = frame->request;
    command->timing = MSG_NOW;
    command->time = 0;
    if (frame->opcode == BINARY_OP_BATCH)
        return set_error(error, ERROR_CODE_REQUEST, "a batch cannot contain a batch");
    if (!method || method->is_notification)
        return set_error(error, ERROR_CODE_METHOD, "no method has the opcode %u", frame->opcode);

    command->method = method;
    memcpy(&command->params, method->params->defaults, method->params->size);
    frame_reader reader = {frame->body, frame->body + frame->body_size, false, arena, error};
    if ((!frame->flags || read_time(&reader, frame->flags, command)) &&
        read_record(&reader, method->params, &command->params) &&
        voltex__validate_record(method->params, &command->params, error))
        return true;
    return set_error(error, error->code, "%s: %s", method->name, error->message);
}

bool voltex__binary_decode_reply(const binary_frame *frame, const msg_type *type, void *record,
                                 msg_arena *arena, error_info *error)
{
    memcpy(record, type->defaults, type->size);
    frame_reader reader = {frame->body, frame->body + frame->body_size, true, arena, error};
    return read_record(&reader, type, record);
}
