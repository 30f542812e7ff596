"""A UCI bot that misbehaves in the way that its argument names."""

import sys
import time

fault = sys.argv[1]
for line in sys.stdin:
    if line == "uci\n" and fault != "stillborn":
        print("uciok", flush=True)
    elif line == "isready\n":
        print("readyok", flush=True)
    elif fault == "stillborn" or (line.startswith("go") and fault == "crash"):
        sys.exit(1)
    elif line.startswith("go"):
        while fault == "chatter":
            print("info string thinking")
        time.sleep(1000 * (fault == "hang"))
        sys.stdout.buffer.write(b"bestmove a1a1\n" if fault == "illegal" else b'bestmove \xff"]}\n')
        sys.stdout.flush()
