import os
import random
import re
import shutil
import subprocess

import pytest

from tests.support.command import COMMAND, replies
from tests.support.kills import kill_repeatedly
from tests.support.scripts import BASE_ROUND


def test_kills_under_load_lose_nothing_and_double_nothing(data):
    tally = kill_repeatedly(data, 5, random.Random(1))
    assert tally["acknowledged"] > 0
    assert (tally["lost"], tally["doubled"]) == (0, 0)


@pytest.mark.skipif(not (shutil.which("strace") or os.environ.get("CI")), reason="needs strace")
def test_every_reply_follows_the_sync_of_its_write(data, tmp_path):
    replies(data, "new commotion A B C D")
    trace = tmp_path / "trace"
    calls = "trace=write,pwrite64,fsync,fdatasync"
    subprocess.run(
        ["strace", "-fyz", "-o", trace, "-e", calls, *COMMAND, "play", "--json", "--data", data],
        input="\n".join(BASE_ROUND).encode(),
        capture_output=True,
        check=True,
    )
    steps = {
        "W": r"write(64)?\(\d+<[^>]*-wal>",
        "S": r"sync\(\d+<[^>]*-wal>",
        "R": r'write\(1<.*"\{\\"ok\\"',
    }
    order = "".join(
        letter
        for line in trace.read_text().splitlines()
        for letter, pattern in steps.items()
        if re.search(pattern, line)
    )
    assert re.fullmatch(rf"((W+S)+R){{{len(BASE_ROUND)}}}S*", order), order
