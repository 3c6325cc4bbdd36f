#include "protocol/json/number_text.h"

#include <float.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static number_text format_shortest(double value, bool is_float)
{
    number_text number;
    if (value > -1e16 && value < 1e16 && value == (double)(int64_t)value) {
        snprintf(number.text, sizeof number.text, "%lld", (long long)value);
        return number;
    }
    for (int digit_count = is_float ? FLT_DIG : DBL_DIG; digit_count <= DBL_DECIMAL_DIG;
         digit_count++) {
        snprintf(number.text, sizeof number.text, "%.*g", digit_count, value);
        double parsed = strtod(number.text, nullptr);
        if (is_float ? (float)parsed == (float)value : parsed == value)
            break;
    }
    return number;
}

number_text number_text_format_float(float value)
{
    return format_shortest(value, true);
}

number_text number_text_format_double(double value)
{
    return format_shortest(value, false);
}
