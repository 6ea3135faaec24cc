import json

from freecell_server.games.record import GameRecord
from freecell_server.games.stored import ArchivedGame, OpenGame


async def test_fields_of_a_later_release_survive_archiving_and_repacking(server, join):
    game = await (await join(server)).start(deal=1)
    fields = json.loads((await server.arena.games.get(game["id"])).record.to_json())
    fields |= {"later": [1], "terms": {**fields["terms"], "handicap": 2}}
    record = GameRecord.model_validate_json(json.dumps(fields))
    packed = ArchivedGame.of(OpenGame(record, True, "resign 5,", over=True, tip="")).pack()
    repacked = ArchivedGame.unpack(packed).unranked().pack()
    assert json.loads(ArchivedGame.unpack(repacked).record.to_json()) == fields
