#!lua flags=no-writes
-- Read a game in one step, whether it is archived or not.
local game, log, archive = KEYS[1], KEYS[2], KEYS[3]

local fields = redis.call('HMGET', game, 'record', 'ranked', 'over', 'tip', 'helped')
if not fields[1] then
  return redis.call('GET', archive)
end
fields[6] = redis.call('GET', log) or ''
return fields
