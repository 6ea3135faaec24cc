-- Returns whether an invite has a place for a player, and takes it if one is named.
local invite = KEYS[1]
local now, player_id = tonumber(ARGV[1]), ARGV[2]

local joined = 'joined:' .. player_id
local uses, expires_ms, has_joined = unpack(redis.call('HMGET', invite, 'uses', 'expires_ms', joined))
if has_joined then
  return 1
elseif not uses or tonumber(uses) <= 0 or now >= tonumber(expires_ms) then
  return 0
end
if player_id ~= '' then
  redis.call('HSET', invite, 'uses', uses - 1, joined, 1)
end
return 1
