import asyncio
import time

from games.realtime.memory_layer import MemoryLayer


def test_messages_arrive_in_order_up_to_the_capacity_whatever_the_wall_clock_does(monkeypatch):
    async def exchange():
        layer = MemoryLayer(capacity=2)
        await layer.group_add("match", "hub")
        for group, number in (("match", 1), ("other", 2), ("match", 3), ("match", 4)):
            await layer.group_send(group, {"number": number})
        monkeypatch.setattr(time, "time", lambda wall=time.time: wall() + 10 * 86400)
        heard = [await layer.receive("hub") for _ in range(2)]
        await layer.group_send("match", {"number": 5})
        return [*heard, await layer.receive("hub")]

    assert [message["number"] for message in asyncio.run(asyncio.wait_for(exchange(), 10))] == [1, 3, 5]
