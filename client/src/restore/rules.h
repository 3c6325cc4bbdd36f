// How the journal records each method, as set in protocol/schema/restore.toml. The generator writes
// the table, which is constant, so any thread may read it.
#ifndef VOLTEX_RESTORE_RULES_H
#define VOLTEX_RESTORE_RULES_H

#include "protocol/message.h"

// docs/schema.md describes each action.
typedef enum restore_action {
    RULE_IGNORE,
    RULE_CREATE,
    RULE_CHANGE,
    RULE_STORE,
    RULE_REMOVE,
    RULE_CUSTOM
} restore_action;

typedef struct restore_rule {
    uint8_t action;    // a restore_action
    uint16_t key_mask; // the presence bits of the parameters that identify the command's target
    uint16_t undone_opcode; // the method whose stored command is deleted first, or 0
} restore_rule;

extern const restore_rule voltex__restore_rules[MSG_OPCODE_LIMIT];

#endif
