// Formats numbers as JSON text. Nothing is allocated; any thread may call.
#ifndef VOLTEX_PROTOCOL_JSON_NUMBER_TEXT_H
#define VOLTEX_PROTOCOL_JSON_NUMBER_TEXT_H

typedef struct number_text {
    char text[32];
} number_text;

// Both functions use as few digits as they can while the text still parses back to `value`.
number_text number_text_format_float(float value);
number_text number_text_format_double(double value);

#endif
