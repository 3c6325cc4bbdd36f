#include "tests/unit/protocol/message_generator.h"

#include "protocol/reflect.h"
#include "protocol/support/macros.h"

static void fill_fields(const message_generator *self, const msg_type *type, void *record);

static void fill_value(const message_generator *self, const msg_field *field, void *value)
{
    switch ((msg_field_type)field->field_type) {
    case MSG_FIELD_BOOL:
        *(bool *)value = self->generate_index(self->user, 2);
        break;
    case MSG_FIELD_ENUM:
        *(uint32_t *)value = self->generate_index(self->user, (uint32_t)field->max + 1);
        break;
    case MSG_FIELD_INT:
        *(int64_t *)value = (int64_t)self->generate_number(self->user, field);
        break;
    case MSG_FIELD_DOUBLE:
        *(double *)value = self->generate_number(self->user, field);
        break;
    case MSG_FIELD_FLOAT:
    case MSG_FIELD_VEC3:
    case MSG_FIELD_QUAT:
        for (size_t i = 0; i < field->size / sizeof(float); i++)
            ((float *)value)[i] = (float)self->generate_number(self->user, field);
        break;
    case MSG_FIELD_TEXT:
    case MSG_FIELD_NAME:
        *(const char **)value = self->generate_text(self->user, field);
        break;
    case MSG_FIELD_BYTES:
        *(msg_bytes *)value = self->generate_bytes(self->user, field);
        break;
    case MSG_FIELD_REF:
        *(msg_ref *)value = self->generate_ref(self->user, field);
        break;
    case MSG_FIELD_RECORD:
        message_generator_fill(self, field->record_type, value);
        break;
    case MSG_FIELD_GROUP: // the parent's defaults include the group's
        fill_fields(self, field->record_type, value);
        break;
    }
}

static void fill_fields(const message_generator *self, const msg_type *type, void *record)
{
    uint64_t present =
        (self->generate_field_mask(self->user, type) & type->known_mask) | type->required_mask;
    *(uint64_t *)record = present;
    while (present) {
        const msg_field *field = reflect_pop_field(type, &present);
        uint8_t *values = (uint8_t *)record + field->offset;
        size_t count = 1;
        if (field->max_count) {
            uint32_t max_count = MIN(field->max_count, self->max_list_length);
            count = self->generate_index(self->user, max_count + 1);
            uint8_t *items = voltex__msg_arena_alloc(self->arena, count, field->size);
            memcpy(values, &(msg_list){items, count}, sizeof(msg_list));
            values = items;
        }
        for (size_t i = 0; i < count; i++)
            fill_value(self, field, values + i * field->size);
    }
}

void message_generator_fill(const message_generator *self, const msg_type *type, void *record)
{
    memcpy(record, type->defaults, type->size);
    fill_fields(self, type, record);
}
