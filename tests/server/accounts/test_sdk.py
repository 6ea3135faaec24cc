import json

import pytest
import segno

from freecell_sdk import Forbidden, Unauthorized, connect, sign_in
from freecell_server.accounts.invites.invitations import create_invite
from tests.support.players import PASSWORD
from tests.support.waiting import eventually


async def test_an_account_from_its_claim_to_its_end(server):
    async with connect(server.url) as laptop, connect(server.url) as phone:
        await laptop.rename("Ann")
        code = await laptop.claim(PASSWORD)
        game = await phone.start(1)
        await phone.sign_in("ann", PASSWORD)
        assert phone.player == laptop.player
        game.play("1a")
        assert (await game.stored()).player == laptop.player.id

        await laptop.rename("Annie")
        await eventually(lambda: phone.player.name == "Annie")
        data = json.loads(json.dumps(await laptop.download_data()))
        assert [each["actions"][0]["action"] for each in data["games"]] == ["1a"]

        await phone.recover("Annie", code, "battery staple")
        await eventually(lambda: laptop.closed)
        with pytest.raises(Unauthorized):
            await laptop.account()
        await phone.change_password("battery staple", PASSWORD)
        assert await phone.renew_recovery_code(PASSWORD) != code
        await phone.delete_account(PASSWORD)
    with pytest.raises(Unauthorized):
        await sign_in(server.url, "Annie", PASSWORD)


async def test_links_on_a_private_server(servers, clock):
    server = await servers(invite_only=True)
    first = await create_invite(server.arena.store, clock.now(), 1)
    async with connect(server.url, invite=first.code) as ann:
        link = await ann.create_sign_in_link()
        rows = [[int(module) for module in row] for row in await ann.qr_code(link)]
        assert rows == [list(row) for row in segno.make_qr(link, mask=2).matrix]
        assert (await sign_in(server.url, link=link)).player == ann.player
        await ann.sign_out_others()
        assert (await ann.account()).devices == 1

        async with connect(server.url, invite=await ann.create_invite()) as phone:
            link = await ann.create_sign_in_link()
            assert (await phone.read_sign_in_link(link)).player == ann.player
            await phone.use_sign_in_link(link)
            invite = await ann.create_invite()
            await ann.revoke_invites()
            with pytest.raises(Forbidden):
                await connect(server.url, invite=invite)
            await phone.sign_out(everywhere=True)
        await eventually(lambda: ann.closed)
