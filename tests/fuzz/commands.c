// Fuzzes control and the engine with sequences of valid commands from several clients, interleaved
// with mixing and disconnections. Some commands have lists of maximum length, and recordings start
// and stop at any point.
#include "protocol/binary.h"
#include "tests/fuzz/generate.h"
#include "tests/fuzz/harness.h"

// clang-format off
#define JSON(...) #__VA_ARGS__ "\n"

static const char bank_text[] = JSON({
    "version": 1, "lazy": true,
    "clips": {"7": {"path": "a.wav", "stream": true}, "d": "a.wav"},
    "buses": {"c": {}},
    "effects": {"c": {"bus": "c", "type": "eq"}},
    "events": {"c": {"clips": ["7", "d"], "mode": "layers", "bus": "c", "loop": true}}});

// Creates a persistent scene with enough objects for most generated names to resolve.
static const char setup_script[] =
    JSON({"method": "scene.open", "params": {"scene": "a", "keep": true}})
    JSON({"method": "clip.load", "params": {"clip": "a", "data": "ABCDEFGHIJKLMNOP",
                                            "format": "s16", "rate": 44100, "channels": 2}})
    JSON({"method": "bus.create", "params": {"bus": "a"}})
    JSON({"method": "bus.create", "params": {"bus": "b", "parent": "a"}})
    JSON({"method": "effect.add", "params": {"effect": "a", "bus": "a", "type": "eq"}})
    JSON({"method": "event.create", "params": {"event": "a", "clips": ["a", "a"], "mode": "layers",
                                               "loop": true, "max_instances": 2}})
    JSON({"method": "voice.play", "params": {"clip": "a", "voice": "a", "loop": true, "bus": "b",
                                             "position": [1, 0, 0]}});
// clang-format on

static void send_command(size_t client_index, const msg_command *command)
{
    byte_buffer bytes = {};
    voltex__binary_encode_command(&bytes, command);
    harness_send(client_index, bytes.data, bytes.size);
    voltex__buffer_free(&bytes);
}

static void join_scene(size_t client_index)
{
    if (harness_is_connected(client_index))
        return;
    harness_send_hello(client_index);
    send_command(client_index,
                 &(msg_command){.method = msg_get_method(OP_SCENE_OPEN),
                                .params.scene_open = {MSG_SCENE_OPEN_SCENE, .scene = "a"}});
}

static void send_maximal_command(fuzz_input *input, size_t client_index)
{
    join_scene(client_index);
    msg_command command;
    generate_maximal_command(input, &command);
    harness_execute(client_index, &command);
    voltex__msg_arena_reset(&input->arena);
}

static void send_generated_command(fuzz_input *input, size_t client_index)
{
    join_scene(client_index);
    msg_command command;
    generate_command(input, &command);
    // Loading a SOFA file starts a process and takes about a second.
    if (command.method->opcode != OP_HRTF_LOAD || !command.params.hrtf_load.present)
        send_command(client_index, &command);
    voltex__msg_arena_reset(&input->arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = {data, data + size, {}};
    harness_begin(fuzz_input_read_byte(&input));
    harness_write_file("bank.json", bank_text, sizeof bank_text - 1);
    harness_send_text(0, setup_script);
    harness_disconnect(0);
    join_scene(0);
    send_command(0, &(msg_command){.method = msg_get_method(OP_BUS_CREATE),
                                   .params.bus_create = {MSG_BUS_CREATE_BUS,
                                                         .bus.name = generate_longest_name()}});
    if (fuzz_input_read_byte(&input) % 2)
        harness_restart_recording("a");
    while (input.next < input.end) {
        uint8_t action = fuzz_input_read_byte(&input);
        if (action == 255) {
            harness_disconnect(fuzz_input_read_byte(&input) % HARNESS_CLIENT_COUNT);
        } else if (action >= 252) {
            harness_restart_recording("a");
        } else if (action >= 236) {
            send_maximal_command(&input, 0);
        } else if (action >= 192) {
            if (action % 4)
                harness_finish_loads();
            harness_mix(1 + action % 8);
        } else {
            send_generated_command(&input, action < 160 ? 0 : action % HARNESS_CLIENT_COUNT);
        }
    }
    harness_mix(2);
    harness_end();
    voltex__msg_arena_free(&input.arena);
    return 0;
}
