"""The solver's end of the wire: messages from the page in, plain data out."""

from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from boarmaze.messages import BoardError
from boarmaze.service.desk import Desk
from boarmaze.service.request import Buffers


def serve(port: Any) -> None:
    """Answer the page through `port` until the worker ends."""

    def send(text: str, buffers: Buffers) -> None:
        message, transfers = js.Object.new(), js.Array.new()
        message.text = text
        for name, buffer in buffers.items():
            copy = to_js(memoryview(buffer))
            setattr(message, name, copy)
            transfers.push(copy.buffer)
        port.postMessage(message, transfers)

    desk = Desk(send)
    # A message to itself puts the next slice behind the page's messages, with no timer's delay.
    bell = js.MessageChannel.new()
    rung = False

    def ring() -> None:
        nonlocal rung
        if desk.busy and not rung:
            rung = True
            bell.port2.postMessage(0)

    def receive(event: Any) -> None:
        data = event.data

        def read_file(size: int) -> bytes:
            start = data.file.slice(0, size) if data.file.size > size else data.file
            try:
                return bytes(js.FileReaderSync.new().readAsArrayBuffer(start).to_bytes())
            except JsException:
                raise BoardError(
                    "This cannot be read. It may be a folder, or a file that has been moved."
                ) from None

        desk.receive(data.text, read_file)

    def work(_: Any) -> None:
        nonlocal rung
        rung = False
        desk.work()

    def guarded(handle: Any) -> Any:
        def handler(event: Any) -> None:
            try:
                handle(event)
            except MemoryError:
                # WebAssembly memory never shrinks, so only a new worker recovers from this.
                port.postMessage("dead")
            else:
                ring()

        return create_proxy(handler)

    bell.port1.onmessage = guarded(work)
    port.onmessage = guarded(receive)
    port.postMessage("ready")
