// The runtime of the program that c_source.py generates. The program runs as `PROGRAM FUNCTION`,
// and prints one JSON line for each step and then one for each error notification.
#ifndef VOLTEX_TESTS_CLIENT_PARITY_RUNNER_H
#define VOLTEX_TESTS_CLIENT_PARITY_RUNNER_H

#include "tests/client/game.h"

static constexpr size_t MAX_HANDLE_COUNT = 4096;

// The generated source defines the scenario list and create_fixture().
extern const scenario parity_scenarios[];
void create_fixture(void);

extern uint64_t ids[MAX_HANDLE_COUNT];
extern voltex_error error;
extern voltex_effect_get_result effect_result;

// Queries `effect`, and stores the result in `effect_result`.
void read_effect(voltex_effect effect);

void print_id(uint64_t id);
void print_number(double number);
void print_floats(const void *floats, size_t size);
void print_text(const char *text);
void print_query_error(void);
void end_step(void);

#endif
