// Preserves the text of numeric request ids, which cJSON would round to a double. The cJSON tree
// owns the copies. Any thread may call.
#ifndef VOLTEX_PROTOCOL_JSON_JSON_ID_H
#define VOLTEX_PROTOCOL_JSON_JSON_ID_H

#include <cjson/cJSON.h>

// `root` is a request or a batch that was parsed from `text`. Each numeric "id" becomes a cJSON_Raw
// item that holds the number's source text. Returns false if memory runs out.
[[nodiscard]] bool json_id_preserve_numbers(cJSON *root, const char *text, size_t size);

#endif
