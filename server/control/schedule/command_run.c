#include "control/schedule/command_run.h"

#include "protocol/reflect.h"

#include <string.h>

// A sort key, relative to the run's first.
typedef struct entry_header {
    uint32_t due;
    uint32_t serial;
    uint32_t line;
} entry_header;

static constexpr size_t WORD_BYTES = sizeof(uint32_t);

static_assert(sizeof(const char *) == sizeof(uint64_t), "a name pointer must fit a constant field");

static uint64_t read_constant(const msg_command *command, size_t offset)
{
    uint64_t value = 0;
    memcpy(&value, (const char *)&command->params + offset, sizeof value);
    return value;
}

static const char *read_name(const msg_command *command, size_t offset)
{
    return *(const char *const *)((const char *)&command->params + offset);
}

static bool add_constant(run_layout *layout, const msg_command *command, size_t offset)
{
    if (layout->constant_count == RUN_MAX_MARKS)
        return false;
    layout->constant_offsets[layout->constant_count] = (uint16_t)offset;
    layout->constant_values[layout->constant_count++] = read_constant(command, offset);
    return true;
}

static bool add_words(run_layout *layout, size_t offset, size_t size)
{
    for (size_t word = offset - offset % WORD_BYTES; word < offset + size; word += WORD_BYTES) {
        if (layout->word_count == RUN_MAX_WORDS)
            return false;
        layout->word_offsets[layout->word_count++] = (uint16_t)word;
    }
    return true;
}

static bool add_name(run_layout *layout, size_t offset)
{
    if (layout->name_count == RUN_MAX_NAMES)
        return false;
    layout->name_offsets[layout->name_count++] = (uint16_t)offset;
    return true;
}

static bool add_ref(run_layout *layout, const msg_command *command, size_t offset)
{
    size_t name = offset + offsetof(msg_ref, name);
    if (read_name(command, name))
        return add_constant(layout, command, offset) && add_name(layout, name);
    return add_constant(layout, command, name) && add_words(layout, offset, sizeof(uint64_t));
}

static bool add_record(run_layout *layout, const msg_command *command, const msg_type *type,
                       size_t record_offset)
{
    bool is_added = add_constant(layout, command, record_offset);
    for (uint64_t fields =
             (read_constant(command, record_offset) | type->group_mask) & type->known_mask;
         is_added && fields;) {
        const msg_field *field = reflect_pop_field(type, &fields);
        size_t offset = record_offset + field->offset;
        if (field->max_count || field->field_type == MSG_FIELD_BYTES)
            return false;
        if (field->field_type <= MSG_FIELD_QUAT)
            is_added = add_words(layout, offset, field->size);
        else if (field->field_type == MSG_FIELD_REF)
            is_added = add_ref(layout, command, offset);
        else if (field->record_type)
            is_added = add_record(layout, command, field->record_type, offset);
        else
            is_added = add_name(layout, offset);
    }
    return is_added;
}

bool command_run_compute_layout(const msg_command *command, run_layout *layout)
{
    *layout = (run_layout){.method = command->method};
    return add_record(layout, command, command->method->params, 0);
}

bool command_run_matches_layout(const command_run *self, const msg_command *command)
{
    const run_layout *layout = &self->layout;
    if (layout->method != command->method)
        return false;
    for (size_t index = 0; index < layout->constant_count; index++) {
        if (read_constant(command, layout->constant_offsets[index]) !=
            layout->constant_values[index])
            return false;
    }
    for (size_t index = 0; index < layout->name_count; index++) {
        if (!read_name(command, layout->name_offsets[index]))
            return false;
    }
    return true;
}

size_t command_run_get_entry_size(const run_layout *layout, const msg_command *command)
{
    size_t size = sizeof(entry_header) + (size_t)layout->word_count * WORD_BYTES;
    for (size_t index = 0; index < layout->name_count; index++)
        size += strlen(read_name(command, layout->name_offsets[index])) + 1;
    return size;
}

static uint8_t *write_word(uint8_t *out, uint64_t value)
{
    memcpy(out, &(uint32_t){(uint32_t)value}, WORD_BYTES);
    return out + WORD_BYTES;
}

bool command_run_append(command_run *self, const msg_command *command, const run_sort_key *sort_key)
{
    const run_layout *layout = &self->layout;
    run_sort_key delta = {sort_key->due - self->first_key.due,
                          sort_key->serial - self->first_key.serial,
                          sort_key->line - self->first_key.line};
    size_t size = command_run_get_entry_size(layout, command);
    if (sort_key->due < self->last_due_frame || size > self->capacity_bytes - self->used_bytes ||
        ((uint64_t)delta.due | delta.serial | delta.line) > UINT32_MAX)
        return false;
    uint8_t *out = self->entries + self->used_bytes;
    self->last_due_frame = sort_key->due;
    self->used_bytes += (uint32_t)size;
    self->count++;

    out = write_word(write_word(write_word(out, delta.due), delta.serial), delta.line);
    for (size_t index = 0, count = layout->word_count; index < count; index++, out += WORD_BYTES)
        memcpy(out, (const char *)&command->params + layout->word_offsets[index], WORD_BYTES);
    for (size_t index = 0; index < layout->name_count; index++) {
        for (const char *name = read_name(command, layout->name_offsets[index]);
             (*out++ = (uint8_t)*name);)
            name++;
    }
    return true;
}

run_sort_key command_run_peek_key(const command_run *self)
{
    entry_header header;
    memcpy(&header, self->entries + self->read_offset, sizeof header);
    return (run_sort_key){self->first_key.due + header.due, self->first_key.serial + header.serial,
                          self->first_key.line + header.line};
}

void command_run_pop(command_run *self, msg_command *command)
{
    const run_layout *layout = &self->layout;
    const msg_type *type = layout->method->params;
    char *params = memcpy(&command->params, type->defaults, type->size);
    command->method = layout->method;
    command->request = 0;
    command->timing = MSG_NOW;
    command->time = 0;
    for (size_t index = 0, count = layout->constant_count; index < count; index++)
        memcpy(params + layout->constant_offsets[index], &layout->constant_values[index],
               sizeof(uint64_t));
    const uint8_t *in = self->entries + self->read_offset + sizeof(entry_header);
    for (size_t index = 0, count = layout->word_count; index < count; index++, in += WORD_BYTES)
        memcpy(params + layout->word_offsets[index], in, WORD_BYTES);
    for (size_t index = 0; index < layout->name_count; index++) {
        memcpy(params + layout->name_offsets[index], (const void *)&in, sizeof in);
        while (*in++) {
        }
    }
    self->read_offset = (uint32_t)(in - self->entries);
    self->count--;
}
