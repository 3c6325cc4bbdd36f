"""Records the scene named "game" through a second client."""


def join_scene(daemon):
    client = daemon.connect()
    client.call("scene.open", scene="game")
    return client


def start_recording(daemon):
    recorder = join_scene(daemon)
    recorder.call("scene.record")
    return recorder


def stop_recording(recorder):
    """Returns the recording as the bytes of a script."""
    recorder.call("scene.record", on=False)
    return "".join(
        message["params"]["text"]
        for message in recorder.pending_messages
        if message.get("method") == "scene.recorded"
    ).encode()
