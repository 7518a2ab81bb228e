"""The least that Flask and waitress can do: count, and stream the count. No store, no rules."""

import threading

from flask import Flask, Response
from waitress.server import create_server

app = Flask(__name__)
moved = threading.Condition()
count = [0]


@app.post("/api/commands")
def command():
    with moved:
        count[0] += 1
        moved.notify_all()
    return {"ok": True}


@app.get("/api/stream")
def stream():
    def frames():
        sent = -1
        while True:
            with moved:
                while count[0] == sent:
                    moved.wait()
                sent = count[0]
            yield b'event: view\ndata: {"seq":%d}\n\n' % sent

    return Response(frames(), mimetype="text/event-stream")


if __name__ == "__main__":
    server = create_server(app, host="127.0.0.1", port=0, threads=16, asyncore_use_poll=True)
    print(f"http://127.0.0.1:{server.effective_port}", flush=True)
    server.run()
