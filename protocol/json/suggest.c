#include "protocol/json/suggest.h"

#include "protocol/support/macros.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

static constexpr size_t MAX_NAME_SIZE = 64;

static bool is_same_letter(char first, char second)
{
    return tolower((unsigned char)first) == tolower((unsigned char)second);
}

// Counts insertions, deletions, substitutions and swaps of adjacent letters, ignoring case.
static size_t compute_edit_distance(const char *input, const char *candidate)
{
    size_t input_size = strlen(input);
    size_t candidate_size = strlen(candidate);
    uint8_t distances[MAX_NAME_SIZE + 1][MAX_NAME_SIZE + 1];
    for (size_t i = 0; i <= input_size; i++) {
        for (size_t j = 0; j <= candidate_size; j++) {
            size_t distance = i + j;
            if (i > 0 && j > 0) {
                size_t substitution_cost =
                    distances[i - 1][j - 1] + !is_same_letter(input[i - 1], candidate[j - 1]);
                size_t insertion_or_deletion_cost =
                    MIN(distances[i - 1][j], distances[i][j - 1]) + 1U;
                distance = MIN(substitution_cost, insertion_or_deletion_cost);
            }
            if (i > 1 && j > 1 && is_same_letter(input[i - 1], candidate[j - 2]) &&
                is_same_letter(input[i - 2], candidate[j - 1]))
                distance = MIN(distance, distances[i - 2][j - 2] + 1U);
            distances[i][j] = (uint8_t)distance;
        }
    }
    return distances[input_size][candidate_size];
}

// Returns the length of a noun prefix that both names have, such as "voice.", or 0. The prefix is
// excluded from the comparison, so that it does not make the verbs count as similar.
static size_t measure_shared_noun(const char *input, const char *candidate)
{
    size_t size = strcspn(candidate, ".") + 1;
    return candidate[size - 1] && strncmp(input, candidate, size) == 0 ? size : 0;
}

static size_t compute_max_distance(const char *input, const char *candidate)
{
    size_t input_size = strlen(input);
    size_t candidate_size = strlen(candidate);
    // Accept an abbreviation, or a name without its unit: "vol", or "attack" for "attack_ms".
    if (input_size >= 3 && strncmp(input, candidate, input_size) == 0)
        return 3;
    size_t size = MAX(input_size, candidate_size);
    return (size_t)(size >= 3) + (size_t)(size >= 8);
}

void suggest_add_candidate(suggestion *hint, const char *candidate)
{
    if (strlen(candidate) > MAX_NAME_SIZE || strnlen(hint->input, MAX_NAME_SIZE) == MAX_NAME_SIZE)
        return;
    size_t noun_size = measure_shared_noun(hint->input, candidate);
    const char *input = hint->input + noun_size;
    size_t distance = compute_edit_distance(input, candidate + noun_size);
    bool is_near = distance <= compute_max_distance(input, candidate + noun_size);
    if (is_near && (!hint->nearest || distance < hint->distance)) {
        hint->nearest = candidate;
        hint->distance = distance;
    }
}

bool suggest_set_error(const suggestion *hint, error_code code, const char *category,
                       error_info *error)
{
    if (!hint->nearest)
        return set_error(error, code, "unknown %s \"%s\"", category, hint->input);
    return set_error(error, code, "unknown %s \"%s\"; did you mean \"%s\"?", category, hint->input,
                     hint->nearest);
}
