#include "tests/client/parity/runner.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

uint64_t ids[MAX_HANDLE_COUNT];
voltex_error error;
voltex_effect_get_result effect_result;

static const char *function_name;

void read_effect(voltex_effect effect)
{
    voltex_effect_get_result_free(&effect_result);
    REQUIRE(voltex_effect_get(client, effect, &effect_result, nullptr));
}

void print_id(uint64_t id)
{
    printf("%" PRIu64, id);
}

void print_number(double number)
{
    printf("%.17g", number);
}

void print_floats(const void *floats, size_t size)
{
    for (size_t index = 0; index < size / sizeof(float); index++) {
        putchar(index ? ',' : '[');
        print_number(((const float *)floats)[index]);
    }
    putchar(']');
}

void print_text(const char *text)
{
    putchar('"');
    for (; *text; text++)
        printf(*text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    putchar('"');
}

void print_query_error(void)
{
    printf("{\"error_code\":%" PRId64 "}", error.code);
}

// The commit orders each command before a later query that takes no handle.
void end_step(void)
{
    putchar('\n');
    voltex_commit(client);
}

static void run_steps(void)
{
    const scenario *function = parity_scenarios;
    while (function->name && strcmp(function->name, function_name) != 0)
        function++;
    REQUIRE(function->name);
    create_fixture();
    sync_with_daemon();
    function->run();
    sync_with_daemon();
    for (voltex_notification notification; voltex_poll(client, &notification);) {
        if (notification.type != VOLTEX_NOTIFICATION_ERROR)
            continue;
        printf("[\"%s\",%" PRId64 "]\n", notification.error.method, notification.error.code);
        fprintf(stderr, "%s\n", notification.error.message);
    }
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 2);
    function_name = argv[1];
    voltex_connect_options options = voltex_connect_options_defaults();
    options.daemon = VOLTEX_DAEMON_SHARED;
    return run_scenario((const scenario[]){SCENARIO(run_steps), {0}}, "run_steps", options);
}
