// Helpers that build and read cJSON trees. A getter accepts a nullptr `object`, and returns an
// empty value for a missing member. The caller owns each tree. Only the main thread calls.
#ifndef VOLTEX_CTL_SUPPORT_VALUE_H
#define VOLTEX_CTL_SUPPORT_VALUE_H

#include <cjson/cJSON.h>

typedef struct value_member {
    const char *key;
    cJSON *value; // nullptr omits the member
} value_member;

// Example: OBJECT({"voice", STRING(name)}, {"fade", NUMBER(1)}). The object owns its members.
#define OBJECT(...) value_make_object((const value_member[]){__VA_ARGS__, {0}})
#define STRING(text) cJSON_CreateString(text)
#define NUMBER(number) cJSON_CreateNumber(number)
#define FLAG(flag) cJSON_CreateBool(flag)

cJSON *value_make_object(const value_member *members);
cJSON *value_copy(const cJSON *value);

cJSON *value_get(const cJSON *object, const char *key);
const char *value_get_string(const cJSON *object, const char *key);
double value_get_number(const cJSON *object, const char *key);
bool value_get_bool(const cJSON *object, const char *key);
bool value_has_string(const cJSON *object, const char *key, const char *text);

// Returns the first object in `array` whose member `key` is the string `text`, or nullptr.
cJSON *value_find(const cJSON *array, const char *key, const char *text);

// Deletes `*slot`, and replaces it with `value`.
void value_replace(cJSON **slot, cJSON *value);

#endif
