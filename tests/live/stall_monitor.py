"""Measures scheduling latency on every core until the end of standard input.

Prints "ready" when it starts, and the longest interval between wake-ups, in seconds, when it ends.
A long interval means that the machine stalled, as a virtual or overloaded one does, so that no
process could have avoided an underrun.
"""

import os
import sys
import threading
import time

SLEEP_SECONDS = 0.002


def main():
    cores = os.sched_getaffinity(0)
    start_barrier, stop_event = threading.Barrier(len(cores) + 1), threading.Event()
    max_intervals = dict.fromkeys(cores, 0)

    def monitor_core(core):
        os.sched_setaffinity(0, {core})
        start_barrier.wait()
        wake_time, is_done = time.monotonic(), False
        while not is_done:
            is_done = stop_event.wait(SLEEP_SECONDS)
            previous_wake_time, wake_time = wake_time, time.monotonic()
            max_intervals[core] = max(max_intervals[core], wake_time - previous_wake_time)

    threads = [threading.Thread(target=monitor_core, args=(core,)) for core in cores]
    for thread in threads:
        thread.start()
    start_barrier.wait()
    print("ready", flush=True)
    sys.stdin.read()
    stop_event.set()
    for thread in threads:
        thread.join()
    print(max(max_intervals.values()))


if __name__ == "__main__":
    main()
