"""Do the ordinary sheets that an earlier commit read rightly still give the same games?

python -m tests.bench.earlier_sheets [--show]
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from random import Random

from device.games.refusal import Refusal
from tests.support.ordinary_sheets import ordinary
from tests.support.sheets import rounds_in

COMMIT = "518bf1c"  # the last that read a sheet without a plan
SHEETS = 10_000
EARLIER = """
import json, sys
from device.games.refusal import Refusal
from device.records.sheets.reader import Reading, read_games

def rounds_in(text):
    try:
        papers = read_games(text, Reading())
    except Refusal:
        return None
    return [[each.points[number] for number in sorted(each.points)] for each in papers]

json.dump([*map(rounds_in, json.load(sys.stdin))], sys.stdout)
"""


def read_earlier(texts):
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", COMMIT, "device"])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        command = [sys.executable, "-c", EARLIER]
        return json.loads(
            subprocess.check_output(command, input=json.dumps(texts), cwd=folder, text=True)
        )


def outcome(sheet):
    try:
        games = rounds_in(sheet.text, {name.lower() for name in sheet.known}, game=sheet.key)
    except Refusal as refusal:
        return refusal.message.partition("\n")[0]
    return "the same" if games == sheet.games else "DIFFERENT"


def main():
    chance = Random(17)
    sheets = [ordinary(chance) for _ in range(SHEETS)]
    earlier = read_earlier([each.text for each in sheets])
    right = [each for each, games in zip(sheets, earlier, strict=True) if games == each.games]
    print(f"{COMMIT} read {len(right)} of {SHEETS} rightly. Of those, now:")
    seen = Counter()
    for sheet in right:
        said = outcome(sheet)
        kind = " ".join(word for word in said.split() if word.isalpha())
        if "empty row" in said:
            kind += f" ({', '.join(sheet.traits[:2])})"
        seen[kind] += 1
        if "--show" in sys.argv and said != "the same" and seen[kind] <= 3:
            print(said, sheet.key, *sheet.traits, sheet.known, repr(sheet.text))
    for kind, count in seen.most_common():
        print(f"{count:6} {kind}")


if __name__ == "__main__":
    main()
