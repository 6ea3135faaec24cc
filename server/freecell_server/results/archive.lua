-- Replace a finished game by its packed form, with its standing. Returns 0 if it is no longer
-- the game that was judged: another process came first, or a failover lost its end.
local game, log, archive, open_games, history, standings = unpack(KEYS)
local id, tip, packed, finished_ms, standing, unplayed_lifetime_ms = unpack(ARGV)

if redis.call('HGET', game, 'tip') ~= tip then
  return 0
end

redis.call('SET', archive, packed)
if unplayed_lifetime_ms == '' then
  redis.call('ZADD', history, finished_ms, id)
else
  redis.call('PEXPIRE', archive, unplayed_lifetime_ms)
end
if standing ~= '' then
  redis.call('HSETNX', standings, id, standing)
end
redis.call('HDEL', open_games, id)
redis.call('DEL', game, log)
return 1
