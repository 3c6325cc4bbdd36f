#include "ctl/support/value.h"

#include <string.h>

cJSON *value_make_object(const value_member *members)
{
    cJSON *object = cJSON_CreateObject();
    for (; members->key; members++)
        cJSON_AddItemToObject(object, members->key, members->value);
    return object;
}

cJSON *value_copy(const cJSON *value)
{
    return cJSON_Duplicate(value, true);
}

cJSON *value_get(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

const char *value_get_string(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(value_get(object, key));
    return text ? text : "";
}

double value_get_number(const cJSON *object, const char *key)
{
    const cJSON *item = value_get(object, key);
    return cJSON_IsNumber(item) ? item->valuedouble : 0;
}

bool value_get_bool(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(value_get(object, key));
}

bool value_has_string(const cJSON *object, const char *key, const char *text)
{
    return strcmp(value_get_string(object, key), text) == 0;
}

cJSON *value_find(const cJSON *array, const char *key, const char *text)
{
    cJSON *item = array ? array->child : nullptr;
    while (item && !value_has_string(item, key, text))
        item = item->next;
    return item;
}

void value_replace(cJSON **slot, cJSON *value)
{
    cJSON_Delete(*slot);
    *slot = value;
}
