"""The server keeps to the commands that Redis and Kvrocks answer alike."""

import ast
import json
import re
from pathlib import Path

import freecell_server

SOURCE = Path(freecell_server.__file__).parent
NEVER_MS = 4_102_444_800_000

#: Run in order, on both stores. To use another command or option, add an example here.
ANYWHERE = f"""
    SET s 1; SET s 2 NX; SET s 3 XX; SET s 4 NX GET; SET t 1 NX PX 900000; SET u 1 NX GET PX 900000
    SET t 2 XX KEEPTTL; SET t 3 EX 900; SET t 4 NX PXAT {NEVER_MS}; GET s; GET none; MGET s none
    INCR n; INCRBY n 5; DECR n; DECRBY n 2; APPEND s ab; STRLEN s; GETRANGE s 1 -1; GETDEL u
    GETEX s PX 900000; EXISTS s t none; TYPE s; PEXPIRE s 900000; EXPIRE s 900; PTTL n; PTTL none
    PEXPIREAT s {NEVER_MS}; PEXPIRETIME s; PERSIST s; RENAME t u; DEL s none; UNLINK u
    HSET h a 1 b 2; HSETNX h a 3; HINCRBY h c 4; HGET h a; HGET h none; HMGET h a none; HLEN h
    HEXISTS h a; HKEYS h; HVALS h; HGETALL h; HSCAN h 0 COUNT 10; HSTRLEN h a; HDEL h a none
    RPUSH l a b c d; LPUSH l e; LRANGE l 0 -1; LINDEX l -1; LTRIM l -4 -1; LREM l 0 b; LPOP l
    LSET l 0 f; RPOP l; LLEN l
    SADD m 1 2 3; SREM m 3; SCARD m; SMEMBERS m; SISMEMBER m 1; SMISMEMBER m 1 4; SSCAN m 0 COUNT 9
    SREM m 2; SPOP m
    ZADD z 1 a 2 b 2 c 1798273423123 d -5 e; ZADD z NX 9 a; ZADD z XX 3 c; ZADD z GT 0 b
    ZADD z LT CH 0 a; ZADD z XX GT CH 1 a; ZINCRBY z 2 c; ZSCORE z d; ZSCORE z none; ZCARD z
    ZMSCORE z a none; ZRANK z c; ZRANK z none; ZREVRANK z c; ZCOUNT z (1 +inf; ZRANGE z 0 -1
    ZRANGE z -1 -1 WITHSCORES; ZRANGE z 1 2 REV WITHSCORES; ZREVRANGE z 0 1 WITHSCORES
    ZRANGE z -inf 5 BYSCORE LIMIT 1 2 WITHSCORES; ZRANGE z (5 -inf BYSCORE REV LIMIT 0 2 WITHSCORES
    ZREVRANGEBYSCORE z 5 -inf WITHSCORES LIMIT 0 2; ZREVRANGEBYSCORE z (5 (1 LIMIT 1 1
    ZRANGEBYSCORE z 1 5 WITHSCORES LIMIT 0 2; ZCOUNT z 5 1; ZRANGE z +inf -inf BYSCORE REV
    ZREM z a none; ZREMRANGEBYRANK z 0 -4
    ZREMRANGEBYSCORE z -inf (5; ZPOPMIN z; ZRANDMEMBER z 1; ZSCAN z 0 COUNT 10; ZPOPMAX z
    ZADD w 0 a 0 b 0 c 0 d; ZREM w c; ZRANGE w (a (~ BYLEX LIMIT 0 2; ZLEXCOUNT w (a (~
    ZRANGE w (d (a BYLEX REV LIMIT 0 1; ZREMRANGEBYLEX w - (b
"""
#: These go through store/kvrocks.py.
OUTSIDE_SCRIPTS = "ZCOUNT w +inf +inf; ZRANGE w -inf -inf BYSCORE; ZREMRANGEBYSCORE w 0 -inf"
#: These go through store/kvrocks.lua.
IN_SCRIPTS = "SET x 1; PEXPIRE x 900000 NX; PEXPIRE x 1 NX; GET x; PEXPIRE none 1 NX; SPUBLISH c m"
#: Both stores take these, but their answers cannot be compared.
INCOMPARABLE, INCOMPARABLE_IN_SCRIPTS = "TIME", "PUBSUB SHARDNUMSUB"

_LUA_CALL = re.compile(r"redis\.p?call\(((?:[^()']|'[^']*'|\((?:[^()]|\([^()]*\))*\))*)\)")


def commands(*texts):
    return [one.split() for text in texts for one in re.split("[;\n]", text) if one.strip()]


def without_example(uses, *texts):
    examples = commands(*texts)
    return [
        (place, words)
        for place, words in uses
        if not any(words[:1] == one[:1] and set(words) <= set(one) for one in examples)
    ]


def lua_uses(source):
    """Each call's command and options. A command that is not spelled out gives none."""
    calls = _LUA_CALL.findall(source)
    assert len(calls) == len(re.findall(r"redis\.p?call\b", source)), source
    for arguments in calls:
        yield re.findall(r"'([A-Z]{2,})'", arguments) if re.match(r"\s*'[A-Z]", arguments) else []


def python_uses(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "call":
            texts = [str(one.value) for one in node.args if isinstance(one, ast.Constant)]
            if words := [text for text in texts if re.fullmatch("[A-Z]{2,}", text)]:
                yield words


def test_every_script_keeps_to_the_examples():
    scripts = [path for path in SOURCE.rglob("*.lua") if path.name != "kvrocks.lua"]
    uses = [(path.name, words) for path in scripts for words in lua_uses(path.read_text())]
    assert len(uses) > 100
    allowed = (ANYWHERE, IN_SCRIPTS, INCOMPARABLE, INCOMPARABLE_IN_SCRIPTS)
    assert without_example(uses, *allowed) == []


def test_every_plain_command_keeps_to_the_examples():
    files = SOURCE.rglob("*.py")
    uses = [(path.name, words) for path in files for words in python_uses(path.read_text())]
    assert len(uses) > 100
    assert without_example(uses, ANYWHERE, INCOMPARABLE) == []


def test_a_command_without_an_example_is_found():
    source = "redis.call('PEXPIRE', key, f(1), 'GT') redis.call(name, key) redis.call('GET', key)"
    uses = [("script", words) for words in lua_uses(source)]
    assert without_example(uses, ANYWHERE) == [("script", ["PEXPIRE", "GT"]), ("script", [])]


async def test_both_stores_answer_the_examples_alike(single, kvrocks, connect, lua):
    one = lua("return redis.call(unpack(ARGV))")
    # Inside a transaction, Kvrocks reads its own writes by another way.
    all_at_once = lua("""
        local replies = {}
        for at, command in ipairs(ARGV) do
          replies[at] = redis.call(unpack(cjson.decode(command)))
        end
        return replies""")
    scripted = commands(ANYWHERE, IN_SCRIPTS)

    async def answers(server):
        store = await connect(server.url)
        plain = [(words, await store.call(*words)) for words in commands(ANYWHERE, OUTSIDE_SCRIPTS)]
        server.client.flushall()
        apart = [(words, await store.run(one, ["s"], words)) for words in scripted]
        server.client.flushall()
        together = await store.run(all_at_once, ["s"], list(map(json.dumps, scripted)))
        return [*plain, *apart, *zip(scripted, together, strict=True)]

    pairs = zip(await answers(kvrocks), await answers(single), strict=True)
    assert [pair for pair in pairs if pair[0] != pair[1]] == []
