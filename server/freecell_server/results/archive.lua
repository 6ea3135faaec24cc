-- Replace a finished game by its packed form, with its standing. Only the first call does anything.
local game, log, archive, open_games, history, standings = unpack(KEYS)
local id, packed, finished_ms, standing, unplayed_lifetime_ms = unpack(ARGV)

if redis.call('EXISTS', game) == 0 then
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
