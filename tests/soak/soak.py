"""Runs 64 random clients, and kills them at random, while a reference client plays a steady tone.
scripts/soak runs this test."""

import json
import multiprocessing
import os
import random
import signal
import time

import numpy as np

from soak.worker import run_worker
from support.commands import load_clip, play_voice
from support.daemon import wait_until
from support.sound import fit_tone, make_noise, read_wav, make_tone, encode_wav, write_encoded

CLIENT_COUNT = 64
SECONDS = float(os.environ.get("VOLTEX_SOAK_SECONDS", 600))
RATE = 16000  # a low rate keeps the recording small
TONE_HZ = 100
LFE_CHANNEL = 3  # a channel that only the tone uses


def write_fixtures(directory):
    (directory / "step.wav").write_bytes(encode_wav(make_noise(48000)))
    write_encoded(directory / "music.ogg", make_noise(48000))
    (directory / "bank.json").write_text(
        json.dumps(
            {
                "version": 1,
                "clips": {"step": "step.wav"},
                "events": {"step": {"clip": "step", "pitch_range": [1, 4], "max_instances": 2}},
            }
        )
    )


def run_random_clients(daemon, directory):
    rng = random.Random(1)
    reply_counts = [multiprocessing.RawArray("q", 2) for _ in range(CLIENT_COUNT)]

    def start_worker(index):
        worker = multiprocessing.Process(
            target=run_worker, args=(daemon.pipe, directory, rng.random(), reply_counts[index])
        )
        worker.start()
        return worker

    def kill_worker(worker):
        worker.kill()
        worker.join()

    workers = [start_worker(index) for index in range(CLIENT_COUNT)]
    kill_count, deadline = 0, time.monotonic() + SECONDS
    try:
        while time.monotonic() < deadline:
            time.sleep(0.2)
            index = rng.randrange(CLIENT_COUNT)
            kill_worker(workers[index])
            assert workers[index].exitcode == -signal.SIGKILL, f"a client failed\n{daemon.log()}"
            workers[index] = start_worker(index)
            kill_count += 1
    finally:
        for worker in workers:
            kill_worker(worker)
    result_count, error_count = np.sum(reply_counts, axis=0)
    print(
        f"\n{result_count} commands succeeded, {error_count} rejected, {kill_count} clients killed"
    )
    assert result_count > error_count


def get_resource_counts(client):
    stats = client.stats()
    return [stats[name] for name in ("clients", "scenes", "voices", "memory_bytes")]


def test_random_clients_do_not_disturb_a_tone_or_leak_resources(start_daemon, tmp_path):
    write_fixtures(tmp_path)
    daemon = start_daemon("--layout", "5.1", "--rate", RATE)
    reference_client = daemon.connect()
    reference_client.send(
        load_clip("c", make_tone(TONE_HZ, rate=RATE), rate=RATE),
        play_voice("c", loop=True, volume=0.25, lfe=1, priority=1000),
    )
    reference_client.wait_for_playback(0.1)
    initial_counts = get_resource_counts(reference_client)
    run_random_clients(daemon, tmp_path)
    wait_until(
        lambda: get_resource_counts(reference_client) == initial_counts,
        "the clients' resources to be freed",
    )
    print(f"{reference_client.stats()['underruns']} underruns")
    daemon.stop()
    assert "Sanitizer" not in daemon.log() and "runtime error" not in daemon.log()

    samples = read_wav(daemon.output)[0][:, LFE_CHANNEL]
    samples = samples[np.flatnonzero(samples)[0] + RATE // 10 :][: int(SECONDS * RATE)]
    level, residual = fit_tone(samples, TONE_HZ, RATE)
    assert len(samples) == int(SECONDS * RATE) and level > 0.1 and np.abs(residual).max() < 1e-4
