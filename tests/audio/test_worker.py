import subprocess
import sys

import psutil
import pytest

from audio import studio as studio_module
from audio.studio import Speech

SERVER = """
import sys, time
if sys.argv[2] != "plain":
    from gevent import monkey
    monkey.patch_all()
import os, pathlib, psutil
from audio.studio import Speech, Studio

studio = Studio(pathlib.Path(sys.argv[1]), "espeak")
studio.start()
assert studio.render(Speech(("The secret is safe.", 30.0))).result(60).seconds > 30
assert studio.music("hurry").result(60).is_file()

# While the worker stands still, with more to read than its pipe holds, this process goes on.
(worker,) = psutil.Process().children()
worker.suspend()
waiting = studio.render(Speech(("The secret" + " " * 200_000 + "stays.",)))
time.sleep(0.1)
studio.status()
worker.kill()
assert waiting.result(60)

assert not {"numpy", "pydub", "piper", "gtts", "soundfile", "onnxruntime"} & set(sys.modules)
print(os.getpid(), flush=True)
time.sleep(120)
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("threads", ["gevent", "gevent with the pipes of Windows", "plain"])
def test_the_server_stays_light_and_quiet_and_its_death_ends_the_worker(
    offline, tmp_path, workers, until, monkeypatch, threads
):
    if "Windows" in threads:
        monkeypatch.setenv("GEVENT_FILE", "thread")
    command = [sys.executable, "-c", SERVER, tmp_path / "data", threads]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            pid = server.stdout.readline()
            assert pid, server.stderr.read().decode()
            (worker,) = workers(int(pid))
            psutil.Process(int(pid)).kill()
        finally:
            server.kill()
        assert server.communicate() == (b"", b"")
    until(lambda: has_ended(worker))


def test_a_killed_worker_is_replaced_in_the_middle_of_a_speech(
    studio, say, workers, until, tmp_path
):
    future = studio.render(Speech(tuple(f"{n}." for n in range(30))))
    until(lambda: any(tmp_path.rglob("*.flac")))
    (worker,) = workers()
    worker.kill()
    assert future.result(60).seconds > 15
    assert say(studio, "Still here.")
    assert len(workers()) == 1
    assert studio.status().problem is None


def test_a_hung_worker_is_replaced(studio, say, workers, monkeypatch, until):
    say(studio, "Hello.")
    (worker,) = workers()
    worker.suspend()
    with monkeypatch.context() as patch:
        patch.setattr(studio_module, "PATIENCE", 0.2)
        patch.setattr(studio_module, "PATIENCE_PER_CHARACTER", 0)
        future = studio.render(Speech(("Anyone there?",)))
        until(lambda: has_ended(worker))
    future.result(60)  # resolves, though the next worker may not have started in so short a time
    assert say(studio, "Back again.").seconds > 0.5


def test_a_worker_that_cannot_start_leaves_captions(studio, say, in_worker):
    in_worker("import os; os._exit(1)")
    assert say(studio, "Hello.") is None
    assert studio.music("night").result(60) is None
    assert (studio.status().engine, studio.status().problem) == ("none", "no_voice")


def test_closing_ends_the_worker(studio, say, workers):
    say(studio, "Hello.")
    (worker,) = workers()
    studio.close()
    assert has_ended(worker)
