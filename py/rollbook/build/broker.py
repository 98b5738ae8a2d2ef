"""A relay on this computer, so that a live table works with no internet."""

import asyncio
import logging
import socket
from threading import Thread

from amqtt.broker import Broker

LOOPBACK = "127.0.0.1"


def start() -> str:
    """Gives its address. It keeps nothing worth a tidy end, so it goes with the process."""
    for name in ("amqtt", "transitions", "websockets"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # A closed tab is no news.
    with socket.create_server((LOOPBACK, 0)) as free:
        place = f"{LOOPBACK}:{free.getsockname()[1]}"
    config = {
        "listeners": {"default": {"type": "ws", "bind": place}},
        "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
    }

    async def listen() -> None:
        await Broker(config).start()

    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    asyncio.run_coroutine_threadsafe(listen(), loop).result()
    return f"ws://{place}/mqtt"
