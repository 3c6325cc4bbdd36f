#include "control/bank/parser.h"

#include "base/memory.h"
#include "base/paths.h"
#include "control/bank/bus_order.h"
#include "control/model/event.h"
#include "protocol/json/json_document.h"
#include "protocol/json/json_record.h"
#include "protocol/json/suggest.h"

#include <stdlib.h>
#include <string.h>

typedef struct section_rule {
    const char *key;
    uint16_t opcode;
    const char *name_field; // the parameter that an entry's key supplies; nullptr for an array
} section_rule;

static const section_rule rules[BANK_SECTION_COUNT] = {
    [BANK_CLIPS] = {"clips", 0, "clip"},
    [BANK_BUSES] = {"buses", OP_BUS_CREATE, "bus"},
    [BANK_SENDS] = {"sends", OP_SEND_SET, nullptr},
    [BANK_EFFECTS] = {"effects", OP_EFFECT_ADD, "effect"},
    [BANK_SNAPSHOTS] = {"snapshots", OP_SNAPSHOT_CREATE, "snapshot"},
    [BANK_EVENTS] = {"events", OP_EVENT_CREATE, "event"},
};

bool bank_file_add_error_context(const bank_file *self, const cJSON *entry, error_info *error)
{
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(entry, error->field);
    size_t line = json_document_get_line_number((const char *)self->text.data, self->text.size,
                                                self->root, member ? member : entry);
    if (entry->string)
        set_error(error, error->code, "\"%s\": %s", entry->string, error->message);
    return set_error(error, error->code, "%s: line %zu: %s", self->path, line, error->message);
}

static bool read_clip(bank_file *self, bank_entry *entry, bool is_lazy, error_info *error)
{
    msg_bank_clip *clip = &entry->clip;
    if (!json_decode_record(entry->source, &voltex__msg_bank_clip_type, clip, &self->arena, error))
        return false;
    if (!(clip->present & MSG_BANK_CLIP_LAZY))
        clip->lazy = is_lazy;
    char *path = voltex__msg_arena_alloc(&self->arena, strlen(clip->path) + 1, 1);
    if (!path)
        abort_out_of_memory();
    for (size_t offset = 0; (path[offset] = clip->path[offset]) != '\0'; offset++)
        path[offset] = (char)(path[offset] == '\\' ? '/' : path[offset]);
    if (!path_is_contained(path)) {
        set_error(error, ERROR_CODE_DENIED, "the path \"%s\" leaves the bank's directory",
                  clip->path);
        return voltex__set_error_field(error, "path");
    }
    clip->path = path;
    return true;
}

// Prepends the entry's key to a shallow copy of the object, so that it decodes as a complete
// command.
static bool read_command(bank_file *self, const section_rule *rule, bank_entry *entry,
                         error_info *error)
{
    if (!cJSON_IsObject(entry->source))
        return set_error(error, ERROR_CODE_PARAMS, "an entry must be an object");
    cJSON object = *entry->source;
    cJSON key = {.type = cJSON_String,
                 .string = (char *)rule->name_field,
                 .valuestring = (char *)entry->name,
                 .next = object.child};
    if (entry->name)
        object.child = &key;
    entry->command = (msg_command){.method = msg_get_method(rule->opcode)};
    return json_decode_record(&object, entry->command.method->params, &entry->command.params,
                              &self->arena, error) &&
           (rule->opcode != OP_EVENT_CREATE ||
            event_check(&entry->command.params.event_create, error));
}

static int compare_names(const void *a, const void *b)
{
    const bank_entry *first = *(const bank_entry *const *)a;
    const bank_entry *second = *(const bank_entry *const *)b;
    int order = strcmp(first->name, second->name);
    return order ? order : (first > second) - (first < second);
}

static int64_t get_numeric_id(const bank_entry *entry)
{
    return entry->command.method ? entry->command.params.event_create.event_settings.id
                                 : entry->clip.id;
}

static int compare_numbers(const void *a, const void *b)
{
    const bank_entry *first = *(const bank_entry *const *)a;
    const bank_entry *second = *(const bank_entry *const *)b;
    int64_t order = get_numeric_id(first) - get_numeric_id(second);
    return order ? (order > 0) - (order < 0) : (first > second) - (first < second);
}

static bool check_names(const bank_file *self, bank_section section, error_info *error)
{
    size_t count = self->counts[section];
    const bank_entry **sorted = (const bank_entry **)memory_allocate(count, sizeof(bank_entry *));
    for (size_t index = 0; index < count; index++)
        sorted[index] = &self->entries[section][index];
    qsort((void *)sorted, count, sizeof(bank_entry *), compare_names);
    bool is_valid = true;
    for (size_t index = 0; is_valid && index < count; index++) {
        size_t length = strlen(sorted[index]->name);
        if (length == 0 || length > MSG_MAX_NAME)
            is_valid =
                set_error(error, ERROR_CODE_PARAMS, "a name must be 1 to %d bytes", MSG_MAX_NAME);
        else if (index && strcmp(sorted[index - 1]->name, sorted[index]->name) == 0)
            is_valid = set_error(error, ERROR_CODE_PARAMS, "this name is given twice");
        if (!is_valid)
            bank_file_add_error_context(self, sorted[index]->source, error);
    }
    if (section == BANK_CLIPS || section == BANK_EVENTS) {
        qsort((void *)sorted, count, sizeof(bank_entry *), compare_numbers);
        for (size_t index = 1; is_valid && index < count; index++) {
            if (get_numeric_id(sorted[index]) &&
                get_numeric_id(sorted[index]) == get_numeric_id(sorted[index - 1])) {
                set_param_error(error, "id", "its \"id\" is also that of \"%s\"",
                                sorted[index - 1]->name);
                is_valid = bank_file_add_error_context(self, sorted[index]->source, error);
            }
        }
    }
    free((void *)sorted);
    return is_valid;
}

static bool read_section(bank_file *self, bank_section section, const cJSON *container,
                         bool is_lazy, error_info *error)
{
    const section_rule *rule = &rules[section];
    if (self->entries[section] ||
        !(rule->name_field ? cJSON_IsObject(container) : cJSON_IsArray(container))) {
        set_error(error, ERROR_CODE_PARAMS, "a section must be given once, as an %s",
                  rule->name_field ? "object" : "array");
        return bank_file_add_error_context(self, container, error);
    }
    int count = cJSON_GetArraySize(container);
    if (count > BANK_MAX_ENTRIES) {
        set_error(error, ERROR_CODE_LIMIT, "a section may have at most %d entries",
                  BANK_MAX_ENTRIES);
        return bank_file_add_error_context(self, container, error);
    }
    self->entries[section] = memory_allocate((size_t)count, sizeof(bank_entry));
    for (const cJSON *node = container->child; node; node = node->next) {
        bank_entry *entry = &self->entries[section][self->counts[section]++];
        entry->name = node->string;
        entry->source = node;
        if (!(section == BANK_CLIPS ? read_clip(self, entry, is_lazy, error)
                                    : read_command(self, rule, entry, error)))
            return bank_file_add_error_context(self, node, error);
    }
    if (rule->name_field && !check_names(self, section, error))
        return false;
    const bank_entry *cyclic_bus =
        section == BANK_BUSES ? bank_order_buses(self->entries[section], self->counts[section])
                              : nullptr;
    if (!cyclic_bus)
        return true;
    set_param_error(error, "parent", "\"parent\" is \"%s\", which makes a cycle",
                    cyclic_bus->command.params.bus_create.bus_settings.parent.name);
    return bank_file_add_error_context(self, cyclic_bus->source, error);
}

static bool check_version(const bank_file *self, error_info *error)
{
    const cJSON *version = cJSON_GetObjectItemCaseSensitive(self->root, "version");
    if (!cJSON_IsObject(self->root) || !version)
        set_error(error, ERROR_CODE_VERSION, "a bank is an object that has \"version\": %d",
                  BANK_FORMAT_VERSION);
    else if (!cJSON_IsNumber(version))
        set_error(error, ERROR_CODE_VERSION, "the value must be the number %d, without quotes",
                  BANK_FORMAT_VERSION);
    else if (cJSON_GetNumberValue(version) != BANK_FORMAT_VERSION)
        set_error(error, ERROR_CODE_VERSION, "this daemon reads only version %d",
                  BANK_FORMAT_VERSION);
    else
        return true;
    return bank_file_add_error_context(self, version ? version : self->root, error);
}

static bool read_member(bank_file *self, const cJSON *member, bool is_lazy, error_info *error)
{
    suggestion hint = {.input = member->string};
    for (bank_section section = 0; section < BANK_SECTION_COUNT; section++) {
        if (strcmp(member->string, rules[section].key) == 0)
            return read_section(self, section, member, is_lazy, error);
        suggest_add_candidate(&hint, rules[section].key);
    }
    bool is_lazy_key = strcmp(member->string, "lazy") == 0;
    if (strcmp(member->string, "version") == 0 || (is_lazy_key && cJSON_IsBool(member)))
        return true;
    if (is_lazy_key)
        set_error(error, ERROR_CODE_PARAMS, "the value must be true or false");
    else
        suggest_set_error(&hint, ERROR_CODE_PARAMS, "section", error);
    return bank_file_add_error_context(self, member, error);
}

static bool read_root(bank_file *self, error_info *error)
{
    if (self->text.size == 0)
        return set_error(error, ERROR_CODE_PARSE, "%s: the file is empty", self->path);
    self->root = json_document_parse((const char *)self->text.data, self->text.size, error);
    if (!self->root)
        return set_error(error, error->code, "%s: %s", self->path, error->message);
    if (!check_version(self, error))
        return false;
    bool is_lazy = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(self->root, "lazy"));
    for (const cJSON *member = self->root->child; member; member = member->next) {
        if (!read_member(self, member, is_lazy, error))
            return false;
    }
    return true;
}

bank_file *bank_file_parse(const char *path, byte_buffer text, error_info *error)
{
    bank_file *self = memory_allocate(1, sizeof *self);
    self->path = memory_copy_string(path);
    self->text = text;
    if (read_root(self, error))
        return self;
    bank_file_free(self);
    return nullptr;
}

void bank_file_free(bank_file *self)
{
    if (!self)
        return;
    for (size_t section = 0; section < BANK_SECTION_COUNT; section++)
        free(self->entries[section]);
    voltex__msg_arena_free(&self->arena);
    cJSON_Delete(self->root);
    voltex__buffer_free(&self->text);
    free(self->path);
    free(self);
}
