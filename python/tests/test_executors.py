import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import dockit

survey = partial(dockit.survey, "close", 30_001, seed=3, first_flight=7, max_ticks=1000)


@pytest.fixture(scope="module")
def in_one_process():
    return survey()


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster, Client(cluster) as client:
        yield client


class DieOnce(WorkerPlugin):
    """The first worker to finish a task dies before it can report the result."""

    def __init__(self, grave):
        self.grave = grave

    def transition(self, key, start, finish, **kwargs):
        if (start, finish) == ("executing", "memory"):
            try:
                self.grave.touch(exist_ok=False)
            except FileExistsError:
                return
            os._exit(1)


def test_threads(in_one_process):
    with ThreadPoolExecutor(2) as executor:
        assert survey(executor=executor) == in_one_process


def test_processes(in_one_process):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        assert survey(executor=executor) == in_one_process
        with pytest.raises(dockit.InputError, match="target"):
            survey(executor=executor, target="abacus")


def test_dask(client, in_one_process):
    assert survey(executor=client.get_executor()) == in_one_process


def test_dask_losing_a_worker(client, in_one_process):
    grave = Path("grave").resolve()
    client.register_plugin(DieOnce(grave))
    assert survey(executor=client.get_executor(pure=False)) == in_one_process
    assert grave.exists()
