// Non-uniformly partitioned convolution. The kernel is split into stages. Each stage has equal
// partitions, which are longer than those of the previous stage. The first stage's partitions are
// one block long and are computed in the same block. A later stage buffers one partition of input
// in one period, transforms it during the next and outputs the result from the third, so its kernel
// offset is twice its partition length.
#include "dsp/convolution.h"

#include "base/memory.h"
#include "dsp/tiled_fft.h"

#include <stdlib.h>
#include <string.h>

static constexpr int MAX_STAGES = 5;
static constexpr int MAX_GROWTH = 64;
static constexpr int MAX_PARTITION = 1 << 17;
static constexpr int INPUT_SLOTS = 2;
static constexpr int OUTPUT_SLOTS = 3;

// Approximate processing times for one tile of one channel, in nanoseconds.
static constexpr int PASS_COST = 2;
static constexpr int PRODUCT_COST = 4;
static constexpr int TILE_FFT_COST = 40;
static constexpr int STAGE_COST = 2 * TILE_FFT_COST + 20 * PASS_COST;

typedef struct partition_stage {
    uint32_t frames; // length of one partition
    uint32_t offset; // kernel frame at which the first partition starts
    uint32_t partition_count;
    uint32_t tile_count;
    uint32_t period_blocks;
    uint32_t block_budget; // cost of the work to complete in each block
    tiled_fft fft;

    // Spectra are ordered by channel, then tile, then partition, so products read sequentially.
    float *kernel;  // in reverse partition order
    float *history; // ring buffer of input spectra
    float *scratch;
    float *input_slots;
    float *output_slots;

    uint32_t newest_partition;  // index into `history`
    uint32_t filled_partitions; // number of partitions in `history` that hold input
    uint32_t period_index;      // selects the input and output slots
    uint32_t block_index;       // within the current period
    uint32_t step;
    uint32_t tile; // next tile of the current step
} partition_stage;

struct convolution {
    convolution_shape shape;
    uint32_t stage_count;
    partition_stage stages[MAX_STAGES];
    void *memory;
};

// Splits the kernel into at most `max_stages` stages, each with partitions `growth` times as long
// as the previous one. Returns the estimated cost per frame.
static double partition_kernel(convolution *self, uint32_t max_stages, uint32_t growth)
{
    uint32_t kernel_frames = self->shape.kernel_frames;
    uint32_t frames = self->shape.block_frames;
    double cost = 0;
    self->stage_count = 0;
    for (uint32_t offset = 0; offset < kernel_frames; frames *= growth) {
        bool is_last = self->stage_count + 1 == max_stages || frames * growth > MAX_PARTITION;
        uint32_t end = is_last ? kernel_frames : MIN(kernel_frames, 2 * frames * growth);
        partition_stage *stage = &self->stages[self->stage_count++];
        *stage = (partition_stage){.frames = frames,
                                   .offset = offset,
                                   .partition_count = (end - offset + frames - 1) / frames,
                                   .tile_count = 1,
                                   .period_blocks = frames / self->shape.block_frames};
        while (stage->tile_count * TILE_POINTS < frames)
            stage->tile_count *= 2;
        cost += (STAGE_COST + (double)stage->partition_count * PRODUCT_COST) * stage->tile_count /
                frames;
        offset = end;
    }
    return cost;
}

static convolution find_cheapest_partitioning(convolution_shape shape)
{
    convolution best = {.shape = shape};
    double min_cost = partition_kernel(&best, 1, 1);
    for (uint32_t max_stages = 2; max_stages <= MAX_STAGES; max_stages++) {
        for (uint32_t growth = 4; growth <= MAX_GROWTH; growth *= 2) {
            convolution candidate = {.shape = shape};
            double cost = partition_kernel(&candidate, max_stages, growth);
            if (cost < min_cost) {
                min_cost = cost;
                best = candidate;
            }
        }
    }
    return best;
}

static size_t count_spectrum_floats(const partition_stage *stage)
{
    return (size_t)stage->tile_count * TILE_FLOATS;
}

static float *reserve_floats(float *memory, size_t *used, size_t count)
{
    float *start = memory ? memory + *used : nullptr;
    *used += count_simd_blocks(count) * SIMD_BLOCK_FRAMES;
    return start;
}

// Divides `memory` among the stages' buffers and returns the bytes used. With nullptr, only
// computes the size.
static size_t assign_buffers(convolution *self, float *memory)
{
    size_t inputs = self->shape.input_count;
    size_t outputs = self->shape.output_count;
    size_t used = 0;
    for (partition_stage *stage = self->stages; stage < self->stages + self->stage_count; stage++) {
        stage->kernel = reserve_floats(
            memory, &used, outputs * count_spectrum_floats(stage) * stage->partition_count);
        stage->history = reserve_floats(
            memory, &used, inputs * count_spectrum_floats(stage) * stage->partition_count);
        stage->scratch = reserve_floats(memory, &used, outputs * count_spectrum_floats(stage));
        stage->input_slots = reserve_floats(memory, &used, inputs * INPUT_SLOTS * stage->frames);
        stage->output_slots = reserve_floats(memory, &used, outputs * OUTPUT_SLOTS * stage->frames);
    }
    return used * sizeof *memory;
}

size_t convolution_compute_bytes(convolution_shape shape)
{
    convolution partitioning = find_cheapest_partitioning(shape);
    size_t bytes = sizeof partitioning + assign_buffers(&partitioning, nullptr);
    for (uint32_t index = 0; index < partitioning.stage_count; index++)
        bytes += tiled_fft_compute_bytes(partitioning.stages[index].tile_count);
    return bytes;
}

static float *get_scratch(const partition_stage *stage, uint32_t channel)
{
    return stage->scratch + channel * count_spectrum_floats(stage);
}

static float *get_input_slot(const partition_stage *stage, uint32_t channel, uint32_t period_index)
{
    return stage->input_slots +
           (size_t)(channel * INPUT_SLOTS + period_index % INPUT_SLOTS) * stage->frames;
}

static float *get_output_slot(const partition_stage *stage, uint32_t channel, uint32_t period_index)
{
    return stage->output_slots +
           (size_t)(channel * OUTPUT_SLOTS + period_index % OUTPUT_SLOTS) * stage->frames;
}

// Returns the offset of a tile's first partition in `kernel` or `history`, in floats.
static size_t get_row_offset(const partition_stage *stage, uint32_t channel, uint32_t tile)
{
    return ((size_t)channel * stage->tile_count + tile) * stage->partition_count * TILE_FLOATS;
}

// Fills the complex points [first, end) from `frames` real samples, with zero padding.
static void load_points(float *restrict points, const float *samples, size_t frames, size_t first,
                        size_t end)
{
    size_t split = frames < first ? first : MIN(frames, end);
    for (size_t point = first; point < split; point++) {
        points[2 * point] = samples[point];
        points[2 * point + 1] = 0;
    }
    memset(points + 2 * split, 0, 2 * (end - split) * sizeof *points);
}

// Overlap-add: the result is two partitions long, and its first half is added to the second half of
// the previous result.
static void store_points(const partition_stage *stage, uint32_t channel, uint32_t period_index,
                         size_t first, size_t end)
{
    const float *points = get_scratch(stage, channel);
    float *restrict first_half = get_output_slot(stage, channel, period_index);
    float *restrict second_half = get_output_slot(stage, channel, period_index + 1);
    size_t frames = stage->frames;
    size_t size = (size_t)stage->tile_count * TILE_POINTS;
    for (size_t point = first; point < end && point < frames; point++)
        first_half[point] += points[2 * point];
    for (size_t point = MAX(first, frames); point < MIN(end, 2 * frames); point++)
        second_half[point - frames] = points[2 * point];
    size_t wrapped_end = 2 * frames > size ? MIN(end, 2 * frames - size) : 0;
    for (size_t point = first; point < wrapped_end; point++)
        second_half[point + size - frames] = points[2 * point + 1];
}

static void transform_kernel(const partition_stage *stage, uint32_t channel, const float *kernel,
                             uint32_t kernel_frames)
{
    uint32_t size = stage->tile_count * TILE_POINTS;
    for (uint32_t index = 0; index < stage->partition_count; index++) {
        uint32_t start = stage->offset + index * stage->frames;
        load_points(stage->scratch, kernel + start, MIN(stage->frames, kernel_frames - start), 0,
                    size);
        for (size_t offset = 0; offset < count_spectrum_floats(stage); offset++)
            stage->scratch[offset] *= 1 / (float)size;
        for (uint32_t pass = 0; pass < stage->fft.pass_count; pass++)
            tiled_fft_forward_pass(&stage->fft, stage->scratch, pass, 0, stage->tile_count);
        float *column = stage->kernel + (size_t)(stage->partition_count - 1 - index) * TILE_FLOATS;
        for (uint32_t tile = 0; tile < stage->tile_count; tile++)
            tiled_fft_forward_tile(&stage->fft, stage->scratch + tile * TILE_FLOATS,
                                   column + get_row_offset(stage, channel, tile));
    }
}

// The steps of a period are: load, the forward passes, multiply, the inverse passes and store.
static uint32_t get_multiply_step(const partition_stage *stage)
{
    return stage->fft.pass_count + 1;
}

static uint32_t get_last_step(const partition_stage *stage)
{
    return 2 * get_multiply_step(stage);
}

static uint32_t get_tile_cost(const convolution_shape *shape, const partition_stage *stage,
                              uint32_t step)
{
    if (step == get_multiply_step(stage))
        return (shape->input_count + shape->output_count) * TILE_FFT_COST +
               shape->output_count * stage->partition_count * PRODUCT_COST;
    return (step < get_multiply_step(stage) ? shape->input_count : shape->output_count) * PASS_COST;
}

static bool prepare_stage(const kernels *simd, const convolution_shape *shape,
                          partition_stage *stage, const float *kernel)
{
    if (!tiled_fft_init(&stage->fft, simd, stage->tile_count))
        return false;
    for (uint32_t channel = 0; channel < shape->output_count; channel++)
        transform_kernel(stage, channel, kernel + (size_t)channel * shape->kernel_frames,
                         shape->kernel_frames);
    uint64_t cost = 0;
    for (uint32_t step = 0; step <= get_last_step(stage); step++)
        cost += (uint64_t)get_tile_cost(shape, stage, step) * stage->tile_count;
    stage->block_budget = (uint32_t)(cost / stage->period_blocks + 1);
    return true;
}

convolution *convolution_create(const kernels *simd, convolution_shape shape, const float *kernel)
{
    convolution *self = memory_allocate(1, sizeof *self);
    *self = find_cheapest_partitioning(shape);
    size_t bytes = assign_buffers(self, nullptr);
    self->memory = malloc(bytes + CACHE_LINE_BYTES);
    bool ok = self->memory != nullptr;
    if (ok) {
        char *start =
            (char *)self->memory + CACHE_LINE_BYTES - (uintptr_t)self->memory % CACHE_LINE_BYTES;
        // Zeroing the memory here avoids page faults on the mixer thread.
        assign_buffers(self, memset(start, 0, bytes));
    }
    for (uint32_t index = 0; ok && index < self->stage_count; index++)
        ok = prepare_stage(simd, &shape, &self->stages[index], kernel);
    if (ok)
        return self;
    convolution_destroy(self);
    return nullptr;
}

void convolution_destroy(convolution *self)
{
    if (!self)
        return;
    for (uint32_t index = 0; index < self->stage_count; index++)
        tiled_fft_release(&self->stages[index].fft);
    free(self->memory);
    free(self);
}

void convolution_reset(convolution *self)
{
    for (partition_stage *stage = self->stages; stage < self->stages + self->stage_count; stage++) {
        size_t bytes = stage->frames * sizeof(float);
        memset(stage->input_slots, 0, bytes * INPUT_SLOTS * self->shape.input_count);
        memset(stage->output_slots, 0, bytes * OUTPUT_SLOTS * self->shape.output_count);
        stage->filled_partitions = stage->block_index = 0;
    }
}

static void multiply_tile(const convolution_shape *shape, const partition_stage *stage,
                          uint32_t tile)
{
    uint32_t empty_partitions = stage->partition_count - stage->filled_partitions;
    uint32_t oldest = (stage->newest_partition + 1 + empty_partitions) % stage->partition_count;
    const float *ring = nullptr;
    for (uint32_t channel = 0; channel < shape->output_count; channel++) {
        float *points = get_scratch(stage, channel) + tile * TILE_FLOATS;
        size_t row = get_row_offset(stage, channel, tile);
        if (channel < shape->input_count) {
            ring = stage->history + row;
            tiled_fft_forward_tile(&stage->fft, points,
                                   stage->history + row + stage->newest_partition * TILE_FLOATS);
        }
        alignas(CACHE_LINE_BYTES) float sum[TILE_FLOATS];
        stage->fft.simd->sum_products(ring, stage->partition_count, oldest,
                                      stage->kernel + row + empty_partitions * TILE_FLOATS,
                                      stage->filled_partitions, sum);
        tiled_fft_inverse_tile(&stage->fft, sum, points);
    }
}

static void run_step(const convolution_shape *shape, const partition_stage *stage, uint32_t first,
                     uint32_t end)
{
    uint32_t multiply_step = get_multiply_step(stage);
    if (stage->step == multiply_step) {
        for (uint32_t tile = first; tile < end; tile++)
            multiply_tile(shape, stage, tile);
        return;
    }
    // A later stage reads the input slot that is not being filled, and writes to the output slots
    // after the one being played.
    uint32_t period_index = stage->period_index + (stage->offset > 0);
    uint32_t channels = stage->step < multiply_step ? shape->input_count : shape->output_count;
    for (uint32_t channel = 0; channel < channels; channel++) {
        float *points = get_scratch(stage, channel);
        if (stage->step == 0)
            load_points(points, get_input_slot(stage, channel, period_index), stage->frames,
                        first * TILE_POINTS, end * TILE_POINTS);
        else if (stage->step < multiply_step)
            tiled_fft_forward_pass(&stage->fft, points, stage->step - 1, first, end);
        else if (stage->step < get_last_step(stage))
            tiled_fft_inverse_pass(&stage->fft, points, stage->step - multiply_step - 1, first,
                                   end);
        else
            store_points(stage, channel, period_index, first * TILE_POINTS, end * TILE_POINTS);
    }
}

// Performs at least `block_budget` of the period's work, or all that remains.
static void advance_stage(const convolution_shape *shape, partition_stage *stage)
{
    if (stage->block_index == 0) {
        stage->step = stage->tile = 0;
        stage->newest_partition = (stage->newest_partition + 1) % stage->partition_count;
        stage->filled_partitions = MIN(stage->filled_partitions + 1, stage->partition_count);
    }
    for (uint32_t budget = stage->block_budget; budget && stage->step <= get_last_step(stage);) {
        uint32_t cost = get_tile_cost(shape, stage, stage->step);
        uint32_t count = stage->tile_count - stage->tile;
        if (cost && (uint64_t)count * cost > budget)
            count = (budget + cost - 1) / cost;
        run_step(shape, stage, stage->tile, stage->tile + count);
        budget -= MIN(budget, count * cost);
        stage->tile += count;
        if (stage->tile == stage->tile_count) {
            stage->tile = 0;
            stage->step++;
        }
    }
}

void convolution_process(convolution *self, const float *in, float *out)
{
    size_t frames = self->shape.block_frames;
    memset(out, 0, self->shape.output_count * frames * sizeof *out);
    for (partition_stage *stage = self->stages; stage < self->stages + self->stage_count; stage++) {
        size_t offset = stage->block_index * frames;
        for (uint32_t channel = 0; channel < self->shape.input_count; channel++)
            memcpy(get_input_slot(stage, channel, stage->period_index) + offset,
                   in + channel * frames, frames * sizeof *in);
        advance_stage(&self->shape, stage);
        for (uint32_t channel = 0; channel < self->shape.output_count; channel++)
            stage->fft.simd->mix_f32(get_output_slot(stage, channel, stage->period_index) + offset,
                                     frames, &(mix_target){out + channel * frames, 1, 0}, 1);
        if (++stage->block_index == stage->period_blocks) {
            stage->block_index = 0;
            stage->period_index = (stage->period_index + 1) % (INPUT_SLOTS * OUTPUT_SLOTS);
        }
    }
}
