"""A Treasure bot that needs only the standard library. Try: python http_bot.py ADDRESS GAME_ID NAME"""

import json
import secrets
import sys
import time
from collections import Counter
from urllib.error import HTTPError
from urllib.request import Request, urlopen

OFFSETS = {"N": -1j, "E": 1, "S": 1j, "W": -1}
address, game_id, name = sys.argv[1:]


def call(path, token="", **body):
    url = f"{address.rstrip('/')}/api/games/{game_id}{path}"
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    data = json.dumps(body | {"key": secrets.token_hex(16)}).encode() if body else None
    while True:
        try:
            with urlopen(Request(url, data, headers)) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            if refusal.code not in (429, 503):
                sys.exit(json.load(refusal)["detail"])
            time.sleep(1)  # With the same key, a repeated order is played only once.


token = call("/players", name=name)["token"]
seq, place, visits = 0, 0j, Counter()
while True:
    for report in call(f"/reports?after={seq}", token)["reports"]:
        seq, events = report["seq"], {event["type"]: event for event in report["events"]}
        if "here" not in events:
            print(report["text"])
            sys.exit()
        if "carried" in events:
            visits.clear()
        elif "arrived" in events:
            place += OFFSETS[report["step"]["move"]]
        visits[place] += 20 if "hurt" in events else 1
    ways = [way for way in OFFSETS if way not in events["here"]["walls"]]
    way = min(ways, key=lambda way: (visits[place + OFFSETS[way]], secrets.randbits(8)))
    call("/orders", token, text=way)
