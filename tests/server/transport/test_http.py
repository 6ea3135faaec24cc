import pytest
from websockets import InvalidStatus

from tests.support.wire import Wire


async def test_head_has_the_headers_of_get_and_other_methods_are_refused(server):
    got, head = await server.get("/rules"), await server.get("/rules", method="HEAD")
    assert (head.status, head.body) == (200, b"")
    assert head.headers["Content-Length"] == str(len(got.body))
    assert (await server.get("/rules", method="DELETE")).status == 405


async def test_the_api_lists_its_routes_and_refuses_in_json(server):
    routes = (await server.get("/api/")).json["routes"]
    assert "/api/schema" in routes
    assert all(routes.values())
    for path, status, code in [
        ("/api/nothing", 404, "not_found"),
        ("/api/games/nothing", 404, "not_found"),
        ("/api/daily?variant=spider", 400, "bad_request"),
    ]:
        page = await server.get(path)
        assert (page.status, page.json["code"]) == (status, code)


async def test_draining_turns_health_off_and_sends_clients_elsewhere(server, join):
    wire = await join(server)
    assert (await server.get("/healthz")).status == 200
    await server.gateway.drain()
    await wire.socket.wait_closed()
    assert wire.socket.close_code == 1012
    assert (await server.get("/healthz")).status == 503
    with pytest.raises(InvalidStatus, match="503"):
        await Wire.open(server.url)
