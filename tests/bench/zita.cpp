// Times the convolve case in zita-convolver, which is GPL and is linked only by this program. The
// library uses its own threads, so the result is the CPU time of the process, in ns per frame.
extern "C" {
#include "tests/bench/bench_scene.h"
}

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <sched.h>
#include <unistd.h>
#include <zita-convolver.h>

int main(int argc, char **argv)
{
    bench_scene scene = bench_parse_arguments(argc, argv);
    scene.is_float = 1;
    size_t bytes = 0;
    float *noise[] = {static_cast<float *>(bench_generate_clip(&scene, 0, &bytes)),
                      static_cast<float *>(bench_generate_clip(&scene, 1, &bytes))};
    uint32_t length = bytes / sizeof(float);
    uint32_t frames = scene.block;
    Convproc convolver;
    if (convolver.configure(1, 2, length, frames, frames, Convproc::MAXPART, 1) ||
        convolver.impdata_create(0, 0, 1, noise[0], 0, length) ||
        convolver.impdata_create(0, 1, 1, noise[1], 0, length) ||
        convolver.start_process(0, SCHED_OTHER)) {
        std::fputs("zita-convolver rejected the configuration\n", stderr);
        return EXIT_FAILURE;
    }
    usleep(100000); // the library has no call that waits for its threads to start

    uint32_t blocks = bench_get_block_count(&scene);
    double best_ns = 0;
    for (int attempt = 0; attempt < 6; attempt++) {
        std::clock_t start = std::clock();
        for (size_t block = 0; block < blocks; block++) {
            std::copy_n(noise[0] + block * frames % (length - frames), frames,
                        convolver.inpdata(0));
            convolver.process(true);
        }
        double ns = 1e9 * (std::clock() - start) / CLOCKS_PER_SEC / blocks / frames;
        best_ns = attempt ? std::min(best_ns, ns) : ns;
    }
    std::printf("{\"convolver\":{\"ns\":%.2f}}\n", best_ns);
    convolver.stop_process();
    convolver.cleanup();
    std::free(noise[0]);
    std::free(noise[1]);
    return EXIT_SUCCESS;
}
