-- Replace a finished game by its packed form, with its standing. Returns 0 if it is no longer the
-- game that was judged: another process came first, it was unranked, or a failover lost its end.
local game, log, archive, open_games, history, standings = unpack(KEYS)
local id, tip, ranked, packed, finished_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local is_played, unplayed_lifetime_ms, standing = ARGV[6] == '1', ARGV[7], ARGV[8]

local stored = redis.call('HMGET', game, 'tip', 'ranked')
if stored[1] ~= tip or stored[2] ~= ranked then
  return 0
end

redis.call('SET', archive, packed)
if is_played then
  redis.call('ZADD', history, finished_ms, id)
else
  redis.call('PEXPIRE', archive, unplayed_lifetime_ms)
end
if standing then
  redis.call('HSETNX', standings, id, standing)
end
redis.call('HDEL', open_games, id)
redis.call('DEL', game, log)
return 1
