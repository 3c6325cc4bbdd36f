// `voltexctl top`: terminal setup, key handling and the refresh loop.
#include "ctl/commands/commands.h"
#include "ctl/core/connect.h"
#include "ctl/support/interrupt.h"
#include "ctl/top/draw.h"
#include "ctl/top/state.h"

#include <curses.h>
#include <locale.h>
#include <math.h>
#include <uv.h>

static constexpr int MIN_REFRESH_INTERVAL_MS = 100;
// The wait after a refresh is this multiple of its duration, which limits the load on the
// daemon.
static constexpr int WAIT_TO_WORK_RATIO = 4;
static constexpr int MAX_REFRESH_INTERVAL_MS = 2000;
static constexpr int ESCAPE_KEY = 27;

static void zoom_map(top_state *self)
{
    self->map_range = self->map_range == 0 ? 5 : 2 * self->map_range;
    if (self->map_range > 200)
        self->map_range = 0;
}

static void handle_bus_key(top_state *self, int key)
{
    if (key == 'm' || key == 's')
        top_toggle_bus(self, key == 'm' ? "mute" : "solo");
    else if (key == '+' || key == '=' || key == '-')
        top_change_volume(self, key == '-' ? -1 : 1);
}

static void handle_key(top_state *self, int key)
{
    top_list *list = self->is_voice_pane_focused ? &self->voices : &self->buses;
    self->status_error.message[0] = '\0';
    switch (key) {
    case KEY_LEFT:
    case KEY_RIGHT:
        top_cycle_scene(self, key == KEY_LEFT ? -1 : 1);
        break;
    case KEY_UP:
    case KEY_DOWN:
        top_move_cursor(list, key == KEY_UP ? -1 : 1);
        break;
    case KEY_PPAGE:
    case KEY_NPAGE:
        top_move_cursor(list, key == KEY_PPAGE ? -list->height : list->height);
        break;
    case '\t':
        self->is_voice_pane_focused = !self->is_voice_pane_focused;
        self->is_explaining = false;
        break;
    case 'e':
    case '\n':
        self->is_explaining = !self->is_explaining;
        self->is_voice_pane_focused = true;
        break;
    case ESCAPE_KEY:
        self->is_explaining = false;
        break;
    case 'z':
        zoom_map(self);
        break;
    default:
        if (!self->is_voice_pane_focused)
            handle_bus_key(self, key);
    }
}

static bool run_refresh_loop(top_state *self)
{
    for (int key = ERR; key != 'q' && !interrupt_was_received(); key = getch()) {
        if (key != ERR)
            handle_key(self, key);
        uint64_t start_ns = uv_hrtime();
        if (!top_refresh(self))
            return false;
        double wait_ms = WAIT_TO_WORK_RATIO * (double)(uv_hrtime() - start_ns) / 1e6;
        timeout((int)fmax(MIN_REFRESH_INTERVAL_MS, fmin(wait_ms, MAX_REFRESH_INTERVAL_MS)));
        top_draw(self);
    }
    return true;
}

bool command_top(ctl_context *context)
{
    context->is_usage_error = uv_guess_handle(0) != UV_TTY || uv_guess_handle(1) != UV_TTY;
    if (context->is_usage_error)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "top needs a terminal; a script can use `voltexctl --json stats`");
    if (context->daemons.is_explicit && !connect_find_daemons(context))
        return false;
    setlocale(LC_CTYPE, "");
    interrupt_install_handler();
    SCREEN *screen = newterm(nullptr, stdout, stdin);
    if (!screen)
        return set_error(&context->error, ERROR_CODE_SYSTEM,
                         "top cannot initialise this terminal type; check TERM");
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    curs_set(0);
    top_init_colours();

    top_state state = {.context = context};
    bool ok = run_refresh_loop(&state);
    top_free(&state);
    erase();
    refresh();
    endwin();
    delscreen(screen);
    return ok;
}
