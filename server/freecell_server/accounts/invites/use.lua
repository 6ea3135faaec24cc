-- Returns whether an invite has a place for a player, and takes it if one is named.
local invite = KEYS[1]
local now, player_id = tonumber(ARGV[1]), ARGV[2]

local joined = player_id and 'joined:' .. player_id
local uses, expires_ms = unpack(redis.call('HMGET', invite, 'uses', 'expires_ms'))
if joined and redis.call('HEXISTS', invite, joined) == 1 then
  return 1
elseif not uses or tonumber(uses) <= 0 or now >= tonumber(expires_ms) then
  return 0
end
if joined then
  redis.call('HSET', invite, 'uses', uses - 1, joined, 1)
end
return 1
