#include "ctl/input/script.h"

#include "ctl/support/allocator.h"
#include "platform/file.h"
#include "protocol/json/json_document.h"
#include "protocol/json/json_id.h"
#include "protocol/json/json_multiline.h"

#include <stdlib.h>
#include <string.h>
#include <uthash.h>

static constexpr size_t READ_SIZE = 64 << 10;
static constexpr size_t MAX_SCRIPT_SIZE = 1 << 30;
static constexpr size_t MAX_MEMBER_SIZE = 64;

static constexpr double MAX_TIME_SECONDS = 1e9;

typedef struct clip_name {
    UT_hash_handle hh;
    char text[];
} clip_name;

typedef struct script_parser {
    script *script;
    size_t line;
    clip_name *clips; // the set of clip names seen so far
    bool is_past_preamble;
    bool has_changed_scene; // after the preamble
    error_info *error;
} script_parser;

static bool read_text(const char *path, byte_buffer *text, error_info *error)
{
    uint64_t size = 0;
    FILE *file = strcmp(path, "-") == 0 ? stdin : voltex__file_open(path, &size, error);
    if (!file)
        return set_error(error, ERROR_CODE_LOAD, "%s: %s", path, error->message);
    size_t chunk_size = 0;
    do {
        allocator_check(voltex__buffer_reserve(text, READ_SIZE));
        chunk_size = fread(text->data + text->size, 1, READ_SIZE, file);
        text->size += chunk_size;
    } while (chunk_size && text->size <= MAX_SCRIPT_SIZE);
    bool is_complete = feof(file);
    if (file != stdin)
        fclose(file);
    if (!is_complete)
        return set_error(error, ERROR_CODE_LOAD, "%s cannot be read, or is over 1 GiB", path);
    if (memchr(text->data, '\0', text->size))
        return set_error(error, ERROR_CODE_PARSE, "%s is not a script of JSON lines in UTF-8",
                         path);
    allocator_append(text, "", 1);
    return true;
}

// Adds `name` to the set of clip names. Returns false if it was already there.
static bool add_clip_name(script_parser *self, const char *name)
{
    clip_name *clip = nullptr;
    HASH_FIND_STR(self->clips, name, clip);
    if (clip)
        return false;
    size_t size = strlen(name);
    clip = allocator_calloc(sizeof *clip + size + 1);
    memcpy(clip->text, name, size + 1);
    HASH_ADD(hh, self->clips, text, size, clip);
    return true;
}

static void free_clip_names(script_parser *self)
{
    clip_name *first = self->clips;
    HASH_CLEAR(hh, self->clips);
    for (clip_name *clip = first, *next = nullptr; clip; clip = next) {
        next = clip->hh.next;
        free(clip);
    }
}

// Returns whether `request` can run before time 0. That is true in the preamble: the leading
// untimed requests that open a scene or load a file. It is also true of a later untimed clip.load,
// if the clip's name is new and the scene has not changed.
static bool is_preload_request(script_parser *self, const cJSON *request)
{
    const cJSON *params = value_get(request, "params");
    const char *clip = value_get_string(params, "clip");
    bool is_new_clip = *clip && add_clip_name(self, clip);
    bool is_untimed = !value_get(params, "at") && !value_get(params, "after");
    bool is_load = is_untimed && value_get(params, "path");
    bool is_opening = value_has_string(request, "method", "scene.open");
    if (!self->is_past_preamble && (is_load || (is_untimed && is_opening)))
        return true;
    self->is_past_preamble = true;
    self->has_changed_scene |= is_opening || value_has_string(request, "method", "scene.close");
    return is_load && is_new_clip && !self->has_changed_scene &&
           value_has_string(request, "method", "clip.load");
}

// Sets step->time and step->time_offset. An invalid time is left unchanged, for the daemon to
// reject.
static void find_time(const cJSON *request, const char *text, size_t size, script_step *step)
{
    const cJSON *at = value_get(value_get(request, "params"), "at");
    const cJSON *after = value_get(value_get(request, "params"), "after");
    const cJSON *time_member = at ? at : after;
    double time = cJSON_IsNumber(time_member) ? cJSON_GetNumberValue(time_member) : -1;
    step->time = time > MAX_TIME_SECONDS || (at && after) ? -1 : time;
    if (step->time >= 0)
        step->time_offset = json_document_get_offset(text, size, request, time_member);
}

void script_write_step(const script *self, size_t index, const char *time_key, double time,
                       byte_buffer *buffer)
{
    const script_step *step = script_get_step(self, index);
    const char *text = script_get_text(self, step);
    const char *rest = strchr(text, '{') + 1;
    char member[MAX_MEMBER_SIZE];
    const char *comma = strchr(rest, '"') ? "," : "";
    allocator_append(buffer, member,
                     (size_t)snprintf(member, sizeof member, "{\"id\":%zu%s", index, comma));
    if (step->time >= 0) {
        const char *time_text = text + step->time_offset;
        allocator_append(buffer, rest, (size_t)(time_text - rest));
        allocator_append(buffer, member,
                         (size_t)snprintf(member, sizeof member, "\"%s\":%.9f", time_key, time));
        rest = strpbrk(time_text, ",}");
    }
    allocator_append(buffer, rest, strlen(rest));
}

// `text` is the source text of `request`, or nullptr. It is reused if possible, because serialising
// the request takes longer than all the other work.
static bool add_step(script_parser *self, cJSON *request, const char *text, size_t size)
{
    if (!cJSON_IsObject(request))
        return set_error(self->error, ERROR_CODE_REQUEST,
                         "a request must be an object with a \"method\"");
    script *target = self->script;
    script_step step = {.text_offset = target->text.size,
                        .line = self->line,
                        .is_preload = is_preload_request(self, request),
                        .has_path = value_get(value_get(request, "params"), "path")};
    step.source_id = cJSON_DetachItemFromObjectCaseSensitive(request, "id");
    char *printed = text && !step.source_id ? nullptr : cJSON_PrintUnformatted(request);
    if (printed) {
        text = printed;
        size = strlen(printed);
    }
    find_time(request, text, size, &step);
    allocator_append(&target->text, text, size);
    allocator_append(&target->text, "", 1);
    allocator_append(&target->steps, &step, sizeof step);
    free(printed);
    return true;
}

static bool add_line(script_parser *self, const char *text, size_t size)
{
    cJSON *parsed = json_document_parse(text, size, self->error);
    if (!parsed) {
        json_multiline_begin(&(json_multiline){0}, text, size, self->error);
        return false;
    }
    allocator_check(json_id_preserve_numbers(parsed, text, size));
    bool is_batch = cJSON_IsArray(parsed);
    bool is_valid = true;
    for (cJSON *request = is_batch ? parsed->child : parsed; is_valid && request;
         request = request->next)
        is_valid = add_step(self, request, is_batch ? nullptr : text, size);
    cJSON_Delete(parsed);
    return is_valid;
}

bool script_read(script *self, const char *path, error_info *error)
{
    script_parser parser = {.script = self, .line = 1, .error = error};
    byte_buffer text = {0};
    bool is_valid = read_text(path, &text, error);
    const char *line = is_valid && text.data ? (const char *)text.data : "";
    if (strncmp(line, "\xEF\xBB\xBF", 3) == 0)
        line += 3;
    for (; is_valid && *line; parser.line++) {
        size_t size = strcspn(line, "\n");
        is_valid =
            strspn(line, " \t\r") == size || add_line(&parser, line, size) ||
            set_error(error, error->code, "%s: line %zu: %s", path, parser.line, error->message);
        line += size + (line[size] == '\n');
    }
    free_clip_names(&parser);
    voltex__buffer_free(&text);
    return is_valid;
}

void script_free(script *self)
{
    for (size_t i = 0; i < script_get_step_count(self); i++)
        cJSON_Delete(script_get_step(self, i)->source_id);
    voltex__buffer_free(&self->steps);
    voltex__buffer_free(&self->text);
}
