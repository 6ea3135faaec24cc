-- Reserve a name, unless another player has. Returns whether it is reserved.
local name = KEYS[1]
local reservation, player_id = ARGV[1], ARGV[2]

local holder = redis.call('HVALS', name)[1]
if holder and holder ~= player_id then
  return 0
end
redis.call('HSET', name, reservation, player_id)
return 1
