#include "protocol/json/json_id.h"

#include "protocol/json/json_document.h"

#include <string.h>

static bool skip_digits(const char **text)
{
    const char *start = *text;
    while (**text >= '0' && **text <= '9')
        (*text)++;
    return *text > start;
}

// Returns the length of the number at `start`, or 0 for a form that only cJSON accepts, such as 01
// or 1., which would be invalid in a reply. The closing brace of the request bounds the scan.
static size_t measure_number(const char *start)
{
    const char *end = start + (*start == '-');
    const char *first_digit = end;
    if (!skip_digits(&end) || (*first_digit == '0' && end > first_digit + 1))
        return 0;
    if (*end == '.') {
        end++;
        if (!skip_digits(&end))
            return 0;
    }
    if (*end == 'e' || *end == 'E') {
        end += 1 + (end[1] == '+' || end[1] == '-');
        skip_digits(&end);
    }
    return (size_t)(end - start);
}

// `key` points to the opening quote of the member's key, which contains no colon.
static bool preserve_number(cJSON *id, const char *key, const char *end)
{
    const char *start = (const char *)memchr(key, ':', (size_t)(end - key)) + 1;
    while ((unsigned char)*start <= ' ')
        start++;
    size_t size = measure_number(start);
    char *copy = size ? cJSON_malloc(size + 1) : nullptr;
    if (!copy)
        return size == 0;
    memcpy(copy, start, size);
    copy[size] = '\0';
    id->type = cJSON_Raw;
    id->valuestring = copy;
    return true;
}

bool json_id_preserve_numbers(cJSON *root, const char *text, size_t size)
{
    const char *end = text + size;
    size_t string_count = 0; // strings between `text` and the current member
    for (cJSON *request = cJSON_IsArray(root) ? root->child : root; request;
         request = request->next) {
        if (!cJSON_IsObject(request)) {
            string_count += json_document_count_strings(request);
            continue;
        }
        for (cJSON *member = request->child; member; member = member->next) {
            if (cJSON_IsNumber(member) && strcmp(member->string, "id") == 0) {
                text += json_document_find_string(text, (size_t)(end - text), string_count);
                string_count = 0;
                if (!preserve_number(member, text, end))
                    return false;
            }
            string_count += json_document_count_strings(member);
        }
    }
    return true;
}
