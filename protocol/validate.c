#include "protocol/validate.h"

#include "protocol/reflect.h"
#include "protocol/support/text.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

static bool is_in_range(const msg_field *field, double value)
{
    return value >= field->min && value <= field->max; // false for NaN
}

enum {
    NUMBER_SIZE = 32,
    FLOAT_ROUND_TRIP_DIGITS = 9,
    DOUBLE_ROUND_TRIP_DIGITS = 17
};

static void format_number(char text[NUMBER_SIZE], double value, int digits)
{
    if (!isfinite(value))
        snprintf(text, NUMBER_SIZE, "not finite");
    else if (value > -1e16 && value < 1e16 && value == (double)(int64_t)value)
        snprintf(text, NUMBER_SIZE, "%.0f", value);
    else
        snprintf(text, NUMBER_SIZE, "%.*g", digits, value);
}

bool voltex__validate_set_range_error(const msg_field *field, double value, error_info *error)
{
    bool is_float = field->field_type >= MSG_FIELD_FLOAT;
    int digits = is_float ? FLT_DIG + 1 : DBL_DIG;
    char value_text[NUMBER_SIZE];
    char min[NUMBER_SIZE];
    char max[NUMBER_SIZE];
    format_number(value_text, value, digits);
    format_number(min, field->min, digits);
    format_number(max, field->max, digits);
    if (strcmp(value_text, min) == 0 ||
        strcmp(value_text, max) == 0) // Rounding made it look in range.
        format_number(value_text, value,
                      is_float ? FLOAT_ROUND_TRIP_DIGITS : DOUBLE_ROUND_TRIP_DIGITS);
    if (field->field_type == MSG_FIELD_VEC3 || field->field_type == MSG_FIELD_QUAT)
        return set_value_error(error, "is %s in one component; each must be %s to %s", value_text,
                               min, max);
    return set_value_error(error, "is %s; it must be %s to %s", value_text, min, max);
}

static inline bool check_number(const msg_field *field, double value, error_info *error)
{
    return is_in_range(field, value) || voltex__validate_set_range_error(field, value, error);
}

static bool check_text(const char *text, unsigned min, unsigned max, error_info *error)
{
    if (!text)
        return set_value_error(error, "is null");
    size_t size = strlen(text);
    if (size < min || size > max)
        return set_value_error(error, "is %zu bytes long; it must be %u to %u", size, min, max);
    return voltex__text_get_valid_size(text, size) == size ||
           set_value_error(error, "is not valid UTF-8");
}

static inline bool check_ref(const msg_ref *ref, error_info *error)
{
    if (ref->name)
        return check_text(ref->name, 1, MSG_MAX_NAME, error);
    return ref->id != 0 || set_value_error(error, "is null; it needs an id or a name");
}

static inline bool check_value(const msg_field *field, const void *value, error_info *error)
{
    switch ((msg_field_type)field->field_type) {
    case MSG_FIELD_BOOL:
        return *(const uint8_t *)value <= 1 || set_value_error(error, "is neither 0 nor 1");
    case MSG_FIELD_ENUM:
        return check_number(field, *(const uint32_t *)value, error);
    case MSG_FIELD_INT:
        return check_number(field, (double)*(const int64_t *)value, error);
    case MSG_FIELD_DOUBLE:
        return check_number(field, *(const double *)value, error);
    case MSG_FIELD_FLOAT:
    case MSG_FIELD_VEC3:
    case MSG_FIELD_QUAT:
        for (size_t i = 0; i < field->size / sizeof(float); i++) {
            if (!check_number(field, ((const float *)value)[i], error))
                return false;
        }
        return true;
    case MSG_FIELD_TEXT:
        return check_text(*(const char *const *)value, 0, MSG_MAX_TEXT, error);
    case MSG_FIELD_NAME:
        return check_text(*(const char *const *)value, 1, MSG_MAX_NAME, error);
    case MSG_FIELD_BYTES: {
        const msg_bytes *bytes = value;
        return bytes->data || bytes->size == 0 || set_value_error(error, "is null");
    }
    case MSG_FIELD_REF:
        return check_ref(value, error);
    case MSG_FIELD_RECORD:
    case MSG_FIELD_GROUP:
        break;
    }
    return voltex__validate_record(field->record_type, value, error);
}

bool voltex__validate_count(const msg_field *field, size_t count, error_info *error)
{
    return count <= field->max_count ||
           set_error(error, ERROR_CODE_PARAMS, "\"%s\" has %zu items; the maximum is %lu",
                     field->name, count, (unsigned long)field->max_count);
}

static bool check_list(const msg_field *field, msg_list list, error_info *error)
{
    if (!voltex__validate_count(field, list.count, error))
        return false;
    if (list.count > 0 && !list.items)
        return set_error(error, ERROR_CODE_PARAMS, "\"%s\" is null", field->name);
    for (size_t i = 0; i < list.count; i++) {
        if (!check_value(field, reflect_get_item(list, field, i), error))
            return voltex__reflect_add_error_context(field, i, error);
    }
    return true;
}

bool voltex__validate_record(const msg_type *type, const void *record, error_info *error)
{
    uint64_t present = (*(const uint64_t *)record | type->group_mask) & type->known_mask;
    uint64_t missing = type->required_mask & ~present;
    if (missing)
        return set_error(error, ERROR_CODE_PARAMS, "\"%s\" is missing",
                         reflect_pop_field(type, &missing)->name);
    while (present) {
        const msg_field *field = reflect_pop_field(type, &present);
        if (field->max_count) {
            if (!check_list(field, reflect_get_values(record, field), error))
                return false;
        } else if (!check_value(field, reflect_get_field_address(record, field), error)) {
            return voltex__reflect_add_error_context(field, 0, error);
        }
    }
    return true;
}

const msg_field *voltex__validate_get_time_field(msg_timing timing)
{
    static const msg_field fields[] = {
        [MSG_AT] = {.name = "at", .field_type = MSG_FIELD_DOUBLE, .max = 1e9},
        [MSG_AFTER] = {.name = "after", .field_type = MSG_FIELD_DOUBLE, .max = 1e9},
    };
    return timing == MSG_NOW ? NULL : &fields[timing];
}

bool voltex__validate_time(msg_timing timing, double time, error_info *error)
{
    const msg_field *field = voltex__validate_get_time_field(timing);
    return !field || check_number(field, time, error) ||
           voltex__reflect_add_error_context(field, 0, error);
}
