// Prints help for the protocol's methods, from the schema. The module has no state. Only the main
// thread calls.
#ifndef VOLTEX_CTL_OUTPUT_METHOD_HELP_H
#define VOLTEX_CTL_OUTPUT_METHOD_HELP_H

#include "protocol/message.h"

// Lists the methods whose names start with `noun` and a dot, or every method if `noun` is nullptr.
// Returns whether any method was listed.
[[nodiscard]] bool method_help_list(const char *noun);
void method_help_describe(const msg_method *method);

#endif
