#include "ctl/top/draw.h"

#include "ctl/connection/scenes.h"
#include "ctl/output/print.h"
#include "protocol/support/macros.h"

#include <curses.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// The curses colour pairs.
enum : short {
    GREEN = 1,
    YELLOW,
    RED,
    CYAN,
};

static constexpr int MIN_COLUMNS = 78;
static constexpr int MIN_ROWS = 16;
static constexpr int HEADER_ROWS = 3;
static constexpr size_t LINE_SIZE = 1024;
static constexpr int MAX_INDENT_DEPTH = 6;
static constexpr int EIGHTHS_PER_CELL = 8;

static constexpr double METER_FLOOR_DB = -60;
static constexpr double SPECTRUM_FLOOR_DB = -80;
static constexpr double SPECTRUM_MIN_HZ = 40;
static constexpr double SPECTRUM_MAX_HZ = 20000;

typedef struct area {
    int top, left, height, width;
} area;

void top_init_colours(void)
{
    start_color();
    short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
    init_pair(GREEN, COLOR_GREEN, background);
    init_pair(YELLOW, COLOR_YELLOW, background);
    init_pair(RED, COLOR_RED, background);
    init_pair(CYAN, COLOR_CYAN, background);
}

// Decodes one code point of valid UTF-8, and advances `*text`. mbrtowc() would use the locale's
// encoding, which on Windows is never UTF-8.
static wchar_t decode_character(const char **text)
{
    unsigned long code = (unsigned char)*(*text)++;
    if (code >= 0x80)
        code &= code < 0xE0 ? 0x1F : 0x0F;
    while ((**text & 0xC0) == 0x80)
        code = code << 6 | (*(*text)++ & 0x3F);
    return code <= WCHAR_MAX ? (wchar_t)code : L'?';
}

// Draws the formatted text, truncated to `width` cells. Returns the column after the text.
static PRINTF_LIKE(4, 5) int draw_text(int row, int column, int width, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (move(row, column) == ERR)
        return column;
    char *text = print_escape(line);
    const char *remaining = text;
    while (*remaining && getcury(stdscr) == row && getcurx(stdscr) < column + width) {
        wchar_t character = decode_character(&remaining);
        addnwstr(&character, 1);
    }
    free(text);
    return getcury(stdscr) == row ? getcurx(stdscr) : COLS;
}

static const char *select_glyph(const char *unicode, const char *ascii)
{
    return MB_CUR_MAX > 2 ? unicode : ascii;
}

static double gain_to_db(double gain)
{
    return 20 * log10(fmax(gain, 1e-10));
}

static void draw_db(int row, int column, double gain)
{
    if (gain_to_db(gain) > -100)
        draw_text(row, column, 6, "%6.1f", round(10 * gain_to_db(gain)) / 10 + 0.0);
    else
        draw_text(row, column, 6, "%6s", "-");
}

// Draws the title of `pane`, and returns the area below the title.
static area draw_pane_title(area pane, const char *title, bool has_focus)
{
    attrset(COLOR_PAIR(CYAN));
    mvhline(pane.top, pane.left, ACS_HLINE, pane.width);
    attrset(COLOR_PAIR(CYAN) | A_BOLD | (has_focus ? A_REVERSE : 0));
    draw_text(pane.top, pane.left + 1, pane.width - 1, " %s ", title);
    attrset(A_NORMAL);
    return (area){pane.top + 1, pane.left, pane.height - 1, pane.width};
}

static void draw_profile(const top_state *self)
{
    const cJSON *stats = self->stats;
    attrset(A_REVERSE);
    mvhline(0, 0, ' ' | A_REVERSE, COLS);
    if (!stats) {
        draw_text(0, 0, COLS, " Voltex  waiting for a daemon");
        return;
    }
    int column = draw_text(0, 0, COLS, " Voltex  %.0f Hz, %.0f ch  ",
                           value_get_number(stats, "rate"), value_get_number(stats, "channels"));
    double underruns = value_get_number(self->profile, "underruns");
    attrset(underruns > 0 ? COLOR_PAIR(RED) | A_REVERSE : A_REVERSE);
    column = draw_text(0, column, COLS, "underruns %.0f", underruns);
    attrset(A_REVERSE);
    draw_text(0, column, COLS, "  voices %.0f (+%.0f virtual, %.0f shed)  %.0f MB",
              value_get_number(stats, "voices"), value_get_number(stats, "virtual_voices"),
              value_get_number(self->profile, "shed_voices"),
              value_get_number(stats, "memory_bytes") / 1e6);

    static const char *const stages[] = {"orders", "voices", "buses", "output"};
    attrset(A_BOLD);
    column = draw_text(1, 1, COLS, "Mixer ");
    attrset(A_NORMAL);
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        column = draw_text(1, column, COLS, "  %s %.1f%%", stages[i],
                           100 * value_get_number(self->profile, stages[i]));
    double worst_block_load = value_get_number(self->profile, "worst_block");
    attrset(worst_block_load > 0.8 ? COLOR_PAIR(RED) : A_NORMAL);
    draw_text(1, column, COLS - column, "  worst block %.0f%%", 100 * worst_block_load);
}

static void draw_scenes(const top_state *self)
{
    attrset(A_BOLD);
    int column = draw_text(2, 1, COLS, "Scenes ");
    const cJSON *current = scenes_find_same(self->scenes, self->scene);
    const cJSON *scene = self->scenes->child;
    if (current && current != scene)
        scene = current->prev;
    for (; scene && column < COLS; scene = scene->next) {
        attrset(scene == current ? A_REVERSE : A_NORMAL);
        column = draw_text(2, column, COLS - column, " %s (%.0f) ",
                           value_get_string(scene, "scene"), value_get_number(scene, "voices"));
    }
    attrset(A_NORMAL);
    if (!current)
        draw_text(2, column, COLS - column, " waiting for %s",
                  self->context->scene ? self->context->scene : "a scene");
}

// Scrolls `list` so that the cursor is visible, and returns the first visible row.
static const cJSON *scroll_list(top_list *list, int height)
{
    list->height = height;
    if (list->first_visible > list->row_count - height)
        list->first_visible = MAX(list->row_count - height, 0);
    if (list->cursor < list->first_visible)
        list->first_visible = list->cursor;
    if (list->cursor >= list->first_visible + height)
        list->first_visible = list->cursor - height + 1;
    return cJSON_GetArrayItem(list->rows, list->first_visible);
}

static void draw_meter(int row, int column, int width, const cJSON *level)
{
    double step = -METER_FLOOR_DB / width;
    double rms = gain_to_db(value_get_number(level, "rms"));
    double peak = gain_to_db(value_get_number(level, "peak"));
    for (int i = 0; i < width; i++) {
        double db = METER_FLOOR_DB + i * step;
        attrset(db >= peak ? A_DIM : COLOR_PAIR(db > -6 ? RED : db > -18 ? YELLOW : GREEN));
        const char *unlit = db < peak ? select_glyph("━", "=") : select_glyph("·", ".");
        mvaddstr(row, column + i, db < rms ? select_glyph("▇", "#") : unlit);
    }
    attrset(A_NORMAL);
}

static int get_bus_depth(const top_list *buses, const cJSON *bus)
{
    int depth = 0;
    while (depth < MAX_INDENT_DEPTH &&
           (bus = value_find(buses->rows, "bus", value_get_string(bus, "parent"))))
        depth++;
    return depth;
}

static void draw_buses(top_state *self, area pane)
{
    area content = draw_pane_title(pane, "Buses", !self->is_voice_pane_focused);
    int name_width = content.width / 3;
    int meter_width = content.width - name_width - 20;
    attrset(A_DIM);
    draw_text(content.top, 1, content.width, "%-*s%6s     %-*s%7s", name_width, "bus", "dB",
              meter_width, "level", "peak");
    const cJSON *bus = scroll_list(&self->buses, content.height - 1);
    for (int row = content.top + 1; bus && row < content.top + content.height;
         row++, bus = bus->next) {
        int indent = 2 * get_bus_depth(&self->buses, bus);
        attrset(bus == self->buses.selected && !self->is_voice_pane_focused ? A_REVERSE : A_NORMAL);
        draw_text(row, 1 + indent, name_width - indent, "%s", value_get_string(bus, "bus"));
        attrset(A_NORMAL);
        draw_db(row, 1 + name_width, value_get_number(bus, "volume"));
        attrset(COLOR_PAIR(YELLOW) | A_BOLD);
        draw_text(row, name_width + 8, 3, "%s%s%s", value_get_bool(bus, "mute") ? "M" : "",
                  value_get_bool(bus, "solo") ? "S" : "", value_get_bool(bus, "paused") ? "P" : "");
        const cJSON *level = value_get(self->meters, value_get_string(bus, "bus"));
        draw_meter(row, name_width + 12, meter_width, level);
        draw_db(row, name_width + meter_width + 13, value_get_number(level, "peak"));
    }
}

static char get_voice_marker(int index)
{
    return index < 26 ? (char)('A' + index) : '*';
}

static void draw_voices(top_state *self, area pane)
{
    area content = draw_pane_title(pane, "Voices", self->is_voice_pane_focused);
    int name_width = (content.width - 26) / 3;
    int state_column = 3 + 3 * name_width;
    attrset(A_DIM);
    draw_text(content.top, 3, content.width, "%-*s%-*s%-*s%-8s%7s%7s", name_width, "voice",
              name_width, "clip", name_width, "bus", "state", "time", "dB");
    const cJSON *voice = scroll_list(&self->voices, content.height - 1);
    for (int i = 0; voice && i < content.height - 1; i++, voice = voice->next) {
        int row = content.top + 1 + i;
        attrset(COLOR_PAIR(YELLOW));
        if (value_get(voice, "offset"))
            mvaddch(row, 1, (chtype)get_voice_marker(i));
        attr_t attributes = value_get_bool(voice, "virtual") ? A_DIM : A_NORMAL;
        attrset(voice == self->voices.selected && self->is_voice_pane_focused ? A_REVERSE
                                                                              : attributes);
        draw_text(row, 3, name_width - 1, "%s", value_get_string(voice, "voice"));
        attrset(attributes);
        draw_text(row, 3 + name_width, name_width - 1, "%s", value_get_string(voice, "clip"));
        draw_text(row, 3 + 2 * name_width, name_width - 1, "%s", value_get_string(voice, "bus"));
        bool is_virtual =
            value_get_bool(voice, "virtual") && value_has_string(voice, "state", "playing");
        draw_text(row, state_column, 15, "%-8s%7.1f",
                  is_virtual ? "virtual" : value_get_string(voice, "state"),
                  value_get_number(voice, "seconds"));
        draw_db(row, state_column + 16, value_get_number(voice, "gain"));
    }
}

static void draw_bar(area content, int column, double magnitude)
{
    static const char *const blocks[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int eighths =
        (int)((1 - gain_to_db(magnitude) / SPECTRUM_FLOOR_DB) * content.height * EIGHTHS_PER_CELL);
    for (int row = content.top + content.height - 1; row >= content.top && eighths > 0;
         row--, eighths -= EIGHTHS_PER_CELL)
        mvaddstr(row, content.left + column,
                 eighths < EIGHTHS_PER_CELL ? select_glyph(blocks[eighths - 1], "_")
                                            : select_glyph("█", "#"));
}

static void draw_spectrum(const top_state *self, area pane)
{
    area content = draw_pane_title(pane, "Spectrum", false);
    content.height--;
    double span = log(SPECTRUM_MAX_HZ / SPECTRUM_MIN_HZ);
    static const char *const labels[] = {"100", "1k", "10k"};
    attrset(A_DIM);
    for (int i = 0; i < 3; i++)
        draw_text(content.top + content.height,
                  content.left +
                      (int)(log(pow(10, i + 2) / SPECTRUM_MIN_HZ) / span * content.width) - 1,
                  3, "%s", labels[i]);

    const cJSON *bin = cJSON_GetArrayItem(value_get(self->spectrum, "magnitudes"), 0);
    double bin_hz = value_get_number(self->spectrum, "bin_hz");
    double hz = 0;
    attrset(COLOR_PAIR(GREEN));
    // Each column shows the maximum magnitude of the bins that overlap it.
    for (int column = 0; bin && column < content.width; column++) {
        double low_hz = SPECTRUM_MIN_HZ * exp(span * column / content.width);
        double high_hz = SPECTRUM_MIN_HZ * exp(span * (column + 1) / content.width);
        double max_magnitude = 0;
        for (; bin; bin = bin->next, hz += bin_hz) {
            if (hz + bin_hz / 2 > low_hz)
                max_magnitude = fmax(max_magnitude, bin->valuedouble);
            if (hz + bin_hz / 2 > high_hz)
                break;
        }
        draw_bar(content, column, max_magnitude);
    }
}

static double get_voice_offset(const cJSON *voice, int axis)
{
    const cJSON *component = cJSON_GetArrayItem(value_get(voice, "offset"), axis);
    return component ? component->valuedouble : 0;
}

static double compute_map_range(const cJSON *voices)
{
    double range = 5;
    for (const cJSON *voice = voices ? voices->child : nullptr; voice; voice = voice->next) {
        while (range < 160 &&
               range < fmax(fabs(get_voice_offset(voice, 0)), fabs(get_voice_offset(voice, 2))))
            range *= 2;
    }
    return range;
}

// Draws `voice` on a top-down map in which the listener faces up. A voice beyond `range` is drawn
// at the edge.
static void draw_source(area content, double range, const cJSON *voice, chtype marker)
{
    if (!value_get(voice, "offset"))
        return;
    int half_height = (content.height - 1) / 2;
    // A cell is about twice as tall as it is wide.
    int half_width = MIN(2 * half_height, (content.width - 1) / 2);
    double right = get_voice_offset(voice, 0), ahead = get_voice_offset(voice, 2);
    double scale = fmax(range, fmax(fabs(right), fabs(ahead)));
    mvaddch(content.top + half_height - (int)lround(ahead / scale * half_height),
            content.left + content.width / 2 + (int)lround(right / scale * half_width), marker);
}

static void draw_map(const top_state *self, area pane)
{
    const top_list *voices = &self->voices;
    double range = self->map_range > 0 ? self->map_range : compute_map_range(voices->rows);
    char title[48];
    snprintf(title, sizeof title, "Map, %.0f m ahead", range);
    area content = draw_pane_title(pane, title, false);
    int middle = content.top + (content.height - 1) / 2;
    attrset(A_DIM);
    for (int i = 0; i < content.width; i += 2)
        mvaddstr(middle, content.left + i + content.width / 2 % 2, select_glyph("·", "."));
    for (int i = 0; i < content.height; i++)
        mvaddstr(content.top + i, content.left + content.width / 2, select_glyph("·", "."));

    attrset(COLOR_PAIR(YELLOW));
    const cJSON *voice = cJSON_GetArrayItem(voices->rows, 0);
    for (; voice; voice = voice->next)
        draw_source(content, range, voice, '*');
    voice = cJSON_GetArrayItem(voices->rows, voices->first_visible);
    for (int i = 0; voice && i < voices->height; i++, voice = voice->next)
        draw_source(content, range, voice, (chtype)get_voice_marker(i) | A_BOLD);
    attrset(COLOR_PAIR(CYAN) | A_BOLD);
    mvaddstr(middle, content.left + content.width / 2, select_glyph("▲", "^"));
    attrset(COLOR_PAIR(YELLOW));
    if (self->is_voice_pane_focused)
        draw_source(content, range, voices->selected,
                    (chtype)get_voice_marker(voices->cursor - voices->first_visible) | A_REVERSE);
}

static void draw_explanation(const top_state *self, area pane)
{
    constexpr int CELL_WIDTH = 26;
    area content = draw_pane_title(pane, "Voice diagnosis", false);
    const cJSON *explanation = self->explanation;
    attrset(A_BOLD);
    draw_text(content.top, 1, content.width - 1, "%s",
              explanation ? value_get_string(explanation, "verdict") : "There is no voice.");
    attrset(A_NORMAL);
    int cells_per_row = content.width / CELL_WIDTH;
    int cell_index = 0;
    for (const cJSON *member = explanation ? explanation->child : nullptr; member;
         member = member->next) {
        if (!cJSON_IsNumber(member) || 2 + cell_index / cells_per_row >= content.height)
            continue;
        draw_text(content.top + 2 + cell_index / cells_per_row,
                  1 + cell_index % cells_per_row * CELL_WIDTH, CELL_WIDTH - 1, "%-17s%.3g",
                  member->string, member->valuedouble);
        cell_index++;
    }
    int column = 1;
    const cJSON *bus = cJSON_GetArrayItem(value_get(explanation, "buses"), 0);
    for (; bus && column < content.width; bus = bus->next)
        column = draw_text(content.top + 1, column, content.width - column, "%s %.3g%s",
                           value_get_string(bus, "bus"), value_get_number(bus, "gain"),
                           bus->next ? " > " : "");
}

static void draw_keys(const top_state *self)
{
    attrset(*self->status_error.message ? COLOR_PAIR(RED) : A_DIM);
    const char *keys =
        self->is_voice_pane_focused
            ? "q quit  Tab buses  Left/Right scene  e explain  z zoom"
            : "q quit  Tab voices  Left/Right scene  m mute  s solo  +/- volume  z zoom";
    draw_text(LINES - 1, 1, COLS - 2, "%s",
              *self->status_error.message ? self->status_error.message : keys);
}

void top_draw(top_state *self)
{
    attrset(A_NORMAL);
    erase();
    if (COLS < MIN_COLUMNS || LINES < MIN_ROWS) {
        draw_text(0, 0, COLS, "top needs %dx%d; q quits", MIN_COLUMNS, MIN_ROWS);
        refresh();
        return;
    }
    int left_width = COLS * 2 / 3;
    int upper_height = (LINES - HEADER_ROWS - 1) / 2;
    int lower_height = LINES - HEADER_ROWS - 1 - upper_height;
    draw_profile(self);
    draw_scenes(self);
    if (self->is_explaining) {
        draw_explanation(self, (area){HEADER_ROWS, 0, upper_height, COLS});
    } else {
        draw_buses(self, (area){HEADER_ROWS, 0, upper_height, left_width});
        draw_spectrum(self,
                      (area){HEADER_ROWS, left_width + 1, upper_height, COLS - left_width - 1});
    }
    draw_voices(self, (area){HEADER_ROWS + upper_height, 0, lower_height, left_width});
    draw_map(self, (area){HEADER_ROWS + upper_height, left_width + 1, lower_height,
                          COLS - left_width - 1});
    draw_keys(self);
    refresh();
}
