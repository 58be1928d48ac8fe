"""Each call here would take minutes if it held the interpreter's lock, or if it ignored Ctrl-C."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import dockit
import dockit.gym

ENDLESS = {"place": {"altitude": 8e6, "heading": "across"}, "pilot": "manual", "max_ticks": 10_000_000}


def on_threads():
    with ThreadPoolExecutor(1) as executor:
        dockit.survey(flights=10**7, executor=executor)


@pytest.mark.parametrize(
    "call",
    [
        lambda: dockit.survey(flights=10**9, per_flight=False),
        lambda: dockit.survey(flights=10**7, pilot="ace", threads=1),
        lambda: dockit.fly_many([ENDLESS] * 2000),
        lambda: dockit.gym.baseline("classic", 10**7),
        on_threads,
    ],
)
def test_ctrl_c_from_another_thread_stops_a_long_call(call):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    signal.signal(signal.SIGINT, usual)
