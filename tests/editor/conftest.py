import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest


@pytest.fixture(scope="session")
def editor_process():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        yield process
