"""Ctrl-C stops a long call.

Python raises KeyboardInterrupt when a call returns even if the call ignored the signal. So each call here would run for
hours, in a process of its own that is killed if it does not stop.
"""

import subprocess
import sys

import pytest

PROGRAM = """
import signal, threading
from concurrent.futures import ThreadPoolExecutor
import dockit, dockit.gym

endless = {{"place": {{"altitude": 8e6, "heading": "across"}}, "pilot": "manual", "max_ticks": 10_000_000}}

def interrupt_soon():
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()

def then_interrupt(scenarios):
    yield from scenarios
    interrupt_soon()

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    {call}
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.parametrize(
    "call",
    [
        "interrupt_soon(); dockit.survey(flights=10**12, per_flight=False)",
        "interrupt_soon(); dockit.survey(flights=10**8, pilot='ace', threads=1, per_flight=False)",
        "interrupt_soon(); dockit.survey(flights=10**7, pilot='ace', executor=ThreadPoolExecutor(1))",
        "interrupt_soon(); dockit.gym.baseline('classic', 10**9)",
        "interrupt_soon(); dockit.survey(flights=10**9, pilot=lambda seen: seen[:, :6] > 2, per_flight=False)",
        "interrupt_soon(); dockit.tune(effort=100, threads=1)",
        "interrupt_soon(); dockit.tune(effort=100, progress=lambda share, best: None)",
        "dockit.fly_many(then_interrupt([endless] * 5000))",
    ],
)
def test_ctrl_c_from_another_thread_stops_a_long_call(call):
    run = subprocess.run([sys.executable, "-c", PROGRAM.format(call=call)], capture_output=True, text=True, timeout=120)
    assert (run.stdout, run.stderr) == ("stopped\n", "")
