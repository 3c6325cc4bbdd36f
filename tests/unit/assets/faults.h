// The sample rates that trigger a fault in faulty_decoder, once a read passes FAULT_FRAME.
#ifndef VOLTEX_TESTS_UNIT_ASSETS_FAULTS_H
#define VOLTEX_TESTS_UNIT_ASSETS_FAULTS_H

#include <stdint.h>

typedef enum fault_rate : uint32_t {
    RATE_NO_FAULT = 8000,
    RATE_CRASH,
    RATE_HANG,
    RATE_OVERRUN, // the decoder sends more frames than were requested
} fault_rate;

constexpr uint32_t FAULT_FRAME = 100000;

#endif
