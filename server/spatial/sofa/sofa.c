#include "spatial/sofa/sofa.h"

#include "base/memory.h"
#include "spatial/sofa/hrir_analysis.h"
#include "spatial/sofa/rechunk.h"
#include "spatial/sofa/sphere.h"

#include <mysofa.h>
#include <stdlib.h>
#include <string.h>

static constexpr int MAX_MEASUREMENTS = 1 << 17;
static constexpr int MIN_RATE = 8000;
static constexpr int MAX_RATE = 768000;
static constexpr int DISTANCE_BINS = 128; // logarithmic, with 8 bins per doubling
static constexpr int GAP_STEP_DEGREES = 15;
static constexpr int MAX_GAPS = (360 / GAP_STEP_DEGREES) * (180 / GAP_STEP_DEGREES + 1);

// A direction that is at least 23 degrees from every measurement is in a gap.
static constexpr float GAP_COSINE = 0.92F;
// Measurement loudspeakers emit little bass, and a head barely affects it. The response is
// therefore flat below FLAT_BELOW_HZ, and fades to the measured one at MEASURED_ABOVE_HZ.
static constexpr float FLAT_BELOW_HZ = 150.0F;
static constexpr float MEASURED_ABOVE_HZ = 400.0F;
static constexpr float EAR_POWER = 0.5F; // matches the centre of equal-power stereo panning

typedef struct measurement_set {
    size_t count;
    vec3 *directions;
    hrtf_measurement *measurements;
} measurement_set;

static bool is_finite(const struct MYSOFA_ARRAY *array)
{
    for (size_t i = 0; i < array->elements; i++) {
        if (!(fabsf(array->values[i]) < 1e12F))
            return false;
    }
    return true;
}

static bool check_file(const struct MYSOFA_HRTF *file, error_info *error)
{
    if (file->R != EAR_COUNT)
        return set_error(error, ERROR_CODE_LOAD, "the SOFA file has %u receivers; it must have 2",
                         file->R);
    if (file->M > MAX_MEASUREMENTS)
        return set_error(error, ERROR_CODE_LIMIT,
                         "the SOFA file has %u measurements; the maximum is %d", file->M,
                         MAX_MEASUREMENTS);
    size_t pair_count = file->M;
    if (!pair_count || !file->N || file->DataIR.elements != pair_count * EAR_COUNT * file->N ||
        file->SourcePosition.elements != pair_count * 3 || !file->DataSamplingRate.elements)
        return set_error(error, ERROR_CODE_LOAD,
                         "the SOFA file lacks an impulse response and a source position for each "
                         "measurement; it must follow the SimpleFreeFieldHRIR convention");
    size_t delay_count = file->DataDelay.elements;
    if (delay_count != 0 && delay_count != EAR_COUNT && delay_count != pair_count * EAR_COUNT)
        return set_error(error, ERROR_CODE_LOAD,
                         "the SOFA file's Data.Delay has %zu values; it must have 2 or %zu",
                         delay_count, pair_count * EAR_COUNT);
    float rate = file->DataSamplingRate.values[0];
    if (!(rate >= MIN_RATE && rate <= MAX_RATE))
        return set_error(error, ERROR_CODE_LOAD, "the SOFA file's rate is %g; it must be %d to %d",
                         rate, MIN_RATE, MAX_RATE);
    if (!is_finite(&file->DataIR) || !is_finite(&file->SourcePosition) ||
        !is_finite(&file->DataDelay))
        return set_error(
            error, ERROR_CODE_LOAD,
            "the SOFA file has a value that is not a number or has a magnitude of 1e12 or more");
    return true;
}

// Converts from SOFA's axes (forward, left, up) to (right, up, forward).
static vec3 get_position(const struct MYSOFA_HRTF *file, size_t measurement)
{
    const float *values = file->SourcePosition.values + 3 * measurement;
    return (vec3){-values[1], values[2], values[0]};
}

// Returns -1 for a position at the origin, which has no direction.
static int compute_distance_bin(vec3 position)
{
    float distance = vec3_length(position);
    if (distance < 1e-6F)
        return -1;
    return (int)fminf(fmaxf(8 * log2f(distance) + DISTANCE_BINS / 2.0F, 1), DISTANCE_BINS - 2);
}

// Returns the centre of the three adjacent bins with the most measurements. Ties go to the
// farthest.
static int find_modal_distance_bin(const struct MYSOFA_HRTF *file)
{
    size_t counts[DISTANCE_BINS] = {0};
    for (size_t i = 0; i < file->M; i++) {
        int bin = compute_distance_bin(get_position(file, i));
        for (int neighbour = bin - 1; bin > 0 && neighbour <= bin + 1; neighbour++)
            counts[neighbour]++;
    }
    int best_bin = 0;
    for (int bin = 1; bin < DISTANCE_BINS; bin++)
        best_bin = counts[bin] >= counts[best_bin] ? bin : best_bin;
    return best_bin;
}

// Analyses the measurements at the most common distance. Returns false if the data is silent or no
// measurement has a direction.
static bool analyse_measurements(const struct MYSOFA_HRTF *file, hrir_analyzer *analyzer,
                                 measurement_set *set)
{
    float peak = 0;
    for (size_t i = 0; i < file->DataIR.elements; i++)
        peak = fmaxf(peak, fabsf(file->DataIR.values[i]));
    if (peak < 1e-20F)
        return false;
    float *pair = memory_allocate((size_t)EAR_COUNT * file->N, sizeof *pair);
    int bin = find_modal_distance_bin(file);
    for (size_t i = 0; i < file->M; i++) {
        vec3 position = get_position(file, i);
        if (compute_distance_bin(position) < 0 || abs(compute_distance_bin(position) - bin) > 1)
            continue;
        float delay = 0;
        if (file->DataDelay.elements) {
            const float *delays = file->DataDelay.values + i * EAR_COUNT % file->DataDelay.elements;
            delay = delays[0] - delays[1];
        }
        for (size_t frame = 0; frame < (size_t)EAR_COUNT * file->N; frame++)
            pair[frame] = file->DataIR.values[i * EAR_COUNT * file->N + frame] / peak;
        set->directions[set->count] = vec3_normalize(position);
        hrir_measure(analyzer, pair, pair + file->N, file->N, delay,
                     &set->measurements[set->count++]);
    }
    free(pair);
    return set->count > 0;
}

// If `direction` is in a gap, adds a measurement there by inverse distance weighting.
static void fill_gap(measurement_set *set, size_t measured_count, vec3 direction)
{
    float total_weight = 0;
    for (size_t i = 0; i < measured_count; i++) {
        float cosine = vec3_dot(set->directions[i], direction);
        if (cosine > GAP_COSINE)
            return;
        total_weight += powf(1 - cosine, -4);
    }
    for (size_t i = 0; i < measured_count; i++) {
        float weight = powf(1 - vec3_dot(set->directions[i], direction), -4) / total_weight;
        hrir_add_measurement(&set->measurements[set->count], &set->measurements[i], weight);
    }
    set->directions[set->count++] = direction;
}

static void fill_gaps(measurement_set *set)
{
    size_t measured_count = set->count;
    for (int elevation = -90; elevation <= 90; elevation += GAP_STEP_DEGREES) {
        int step = abs(elevation) == 90 ? 360 : GAP_STEP_DEGREES;
        for (int azimuth = 0; azimuth < 360; azimuth += step)
            fill_gap(set, measured_count, sphere_make_direction((float)azimuth, (float)elevation));
    }
}

static vec3 get_cell_direction(size_t cell)
{
    size_t row = cell / HRTF_AZIMUTHS;
    return sphere_make_direction((float)(cell % HRTF_AZIMUTHS * HRTF_STEP_DEGREES),
                                 (float)(row * HRTF_STEP_DEGREES) - 90);
}

// Divides by the mean power over the sphere. Both ears use one curve, which preserves their level
// difference.
static void equalise_diffuse_field(hrtf_measurement *cells)
{
    float mean[HRIR_BIN_COUNT] = {0};
    float total_weight = 0;
    for (size_t cell = 0; cell < HRTF_CELLS; cell++) {
        vec3 direction = get_cell_direction(cell);
        float area = hypotf(direction.x, direction.z);
        for (size_t ear = 0; ear < EAR_COUNT; ear++) {
            total_weight += area;
            for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++)
                mean[bin] += area * expf(cells[cell].log_powers[ear][bin]);
        }
    }
    float smoothed[HRIR_BIN_COUNT];
    hrir_smooth_powers(mean, 1.0F / 3, smoothed);
    for (size_t bin = 0; bin < HRIR_BIN_COUNT; bin++) {
        float diffuse = logf(smoothed[bin] / total_weight);
        float measured_weight =
            ((float)bin * HRIR_BIN_HZ - FLAT_BELOW_HZ) / (MEASURED_ABOVE_HZ - FLAT_BELOW_HZ);
        measured_weight = fminf(fmaxf(measured_weight, 0), 1);
        for (size_t row = 0; row < (size_t)HRTF_CELLS * EAR_COUNT; row++) {
            float *level = &cells[row / EAR_COUNT].log_powers[row % EAR_COUNT][bin];
            *level = (*level - diffuse) * measured_weight + logf(EAR_POWER);
        }
    }
}

static void make_table(const measurement_set *set, const hrir_analyzer *analyzer, hrtf_table *table)
{
    hrtf_measurement *cells = memory_allocate(HRTF_CELLS, sizeof *cells);
    for (size_t cell = 0; cell < HRTF_CELLS; cell++) {
        sphere_blend blend =
            sphere_compute_blend(set->directions, set->count, get_cell_direction(cell));
        for (size_t i = 0; i < 3; i++)
            hrir_add_measurement(&cells[cell], &set->measurements[blend.indices[i]],
                                 blend.weights[i]);
    }
    equalise_diffuse_field(cells);
    table->magic = HRTF_TABLE_MAGIC;
    for (size_t cell = 0; cell < HRTF_CELLS; cell++)
        hrir_fit_filters(analyzer, &cells[cell], table->taps[cell], &table->delays[cell]);
    free(cells);
}

bool sofa_convert_loaded(struct MYSOFA_HRTF *file, hrtf_table *table, error_info *error)
{
    if (!check_file(file, error))
        return false;
    mysofa_tocartesian(file);
    hrir_analyzer analyzer;
    hrir_analyzer_init(&analyzer, file->DataSamplingRate.values[0]);
    measurement_set set = {0, memory_allocate(file->M + MAX_GAPS, sizeof(vec3)),
                           memory_allocate(file->M + MAX_GAPS, sizeof(hrtf_measurement))};
    bool has_signal = analyse_measurements(file, &analyzer, &set);
    if (has_signal) {
        fill_gaps(&set);
        make_table(&set, &analyzer, table);
    }
    free(set.directions);
    free(set.measurements);
    hrir_analyzer_free(&analyzer);
    return has_signal || set_error(error, ERROR_CODE_LOAD,
                                   "the SOFA file has no non-silent measurement with a direction");
}

// Returns the offset of the file's length in the HDF5 superblock, or 0 if its format is unknown.
static size_t find_length_field(hdf5_file file)
{
    static const size_t offsets_by_version[] = {40, 44, 28, 28};
    uint64_t version = hdf5_read_number(file, 8, 1);
    bool is_known = version < COUNT_OF(offsets_by_version) &&
                    hdf5_read_number(file, version < 2 ? 13 : 9, 1) == HDF5_ADDRESS_BYTES;
    return is_known ? offsets_by_version[version] : 0;
}

// The superblock states the file's length, and libmysofa reads past the end of a shorter file.
static bool is_truncated(hdf5_file file)
{
    const size_t min_size = 64;
    size_t field = find_length_field(file);
    return file.size < min_size ||
           (field != 0 && hdf5_read_number(file, field, HDF5_ADDRESS_BYTES) > file.size);
}

// Returns nullptr on failure.
static struct MYSOFA_HRTF *load_file(hdf5_file file, error_info *error)
{
    byte_buffer copy = {};
    size_t length_field = find_length_field(file);
    if (length_field != 0 && !rechunk_file(file, &copy, error)) {
        voltex__buffer_free(&copy);
        return nullptr;
    }
    if (copy.size > 0) {
        uint64_t length = copy.size;
        memcpy(copy.data + length_field, &length, sizeof length);
        file = (hdf5_file){.bytes = copy.data, .size = copy.size};
    }
    int status = MYSOFA_OK;
    struct MYSOFA_HRTF *loaded = mysofa_load_data((const char *)file.bytes, file.size, &status);
    voltex__buffer_free(&copy);
    if (loaded && status == MYSOFA_OK)
        return loaded;
    if (loaded)
        mysofa_free(loaded);
    set_error(
        error, ERROR_CODE_LOAD,
        "the SOFA file is corrupt or exceeds a limit of libmysofa (error %d), which needs the "
        "HDF5 1.8 format, 64-bit floats, no filter but deflate and shuffle, and all metadata in "
        "the first 32 MiB",
        status);
    return nullptr;
}

bool sofa_convert(const void *bytes, size_t size, hrtf_table *table, error_info *error)
{
    static const char signature[] = "\211HDF\r\n\032\n";
    if (size < sizeof signature || memcmp(bytes, signature, sizeof signature - 1) != 0)
        return set_error(error, ERROR_CODE_LOAD,
                         "this is not a SOFA file: it has no HDF5 signature");
    hdf5_file file = {.bytes = bytes, .size = size};
    if (is_truncated(file))
        return set_error(error, ERROR_CODE_LOAD, "the SOFA file is truncated");
    struct MYSOFA_HRTF *loaded = load_file(file, error);
    if (!loaded)
        return false;
    bool ok = sofa_convert_loaded(loaded, table, error);
    mysofa_free(loaded);
    return ok;
}
