// Accesses the fields of a message through its descriptor. The caller owns the message. Any thread
// may call.
#ifndef VOLTEX_PROTOCOL_REFLECT_H
#define VOLTEX_PROTOCOL_REFLECT_H

#include "protocol/descriptor.h"
#include "protocol/support/error.h"

#include <string.h>

#ifdef _MSC_VER
#include <intrin.h>
#endif

// Clears the lowest set bit of `*bits`, which must not be 0, and returns its field.
static inline const msg_field *reflect_pop_field(const msg_type *type, uint64_t *bits)
{
#ifdef _MSC_VER
    unsigned long index = 0;
    if (!_BitScanForward(&index, (unsigned long)*bits)) {
        _BitScanForward(&index, (unsigned long)(*bits >> 32U));
        index += 32;
    }
#else
    int index = __builtin_ctzll(*bits);
#endif
    *bits &= *bits - 1;
    return &type->fields[index];
}

static inline uint64_t reflect_get_bit(const msg_type *type, const msg_field *field)
{
    return UINT64_C(1) << (size_t)(field - type->fields);
}

static inline const void *reflect_get_field_address(const void *record, const msg_field *field)
{
    return (const uint8_t *)record + field->offset;
}

// Returns the mask of present fields, including each group that has a present field.
static inline uint64_t reflect_get_present_fields(const msg_type *type, const void *record)
{
    uint64_t present = *(const uint64_t *)record & type->known_mask & ~type->group_mask;
    for (uint64_t groups = type->group_mask; groups;) {
        uint64_t lowest = groups & (~groups + 1);
        if (*(const uint64_t *)reflect_get_field_address(record, reflect_pop_field(type, &groups)))
            present |= lowest;
    }
    return present;
}

// Returns the items of a list field, or a list with the one value of any other field.
static inline msg_list reflect_get_values(const void *record, const msg_field *field)
{
    msg_list list = {reflect_get_field_address(record, field), 1};
    if (field->max_count)
        memcpy(&list, reflect_get_field_address(record, field), sizeof list);
    return list;
}

static inline const void *reflect_get_item(msg_list list, const msg_field *field, size_t index)
{
    return (const uint8_t *)list.items + index * field->size;
}

// Copies one field between two records of the same type. The items of a list are not copied.
static inline void reflect_copy_field(void *destination, const void *source, const msg_field *field)
{
    memcpy((uint8_t *)destination + field->offset, reflect_get_field_address(source, field),
           field->max_count ? sizeof(msg_list) : field->size);
}

// Prefixes the message of `error` with the field's name, and with `index` for a list. A message
// from set_value_error() follows the name directly, and any other follows a colon. Returns false.
bool voltex__reflect_add_error_context(const msg_field *field, size_t index, error_info *error);

#endif
