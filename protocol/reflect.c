#include "protocol/reflect.h"

bool voltex__reflect_add_error_context(const msg_field *field, size_t index, error_info *error)
{
    if (field->field_type == MSG_FIELD_GROUP && !error->is_value_error)
        return false;
    const char *separator = error->is_value_error ? " " : ": ";
    if (field->max_count)
        set_error(error, error->code, "\"%s\"[%u]%s%s", field->name, (unsigned)index, separator,
                  error->message);
    else
        set_error(error, error->code, "\"%s\"%s%s", field->name, separator, error->message);
    return voltex__set_error_field(error, field->name);
}
