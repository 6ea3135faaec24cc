-- Returns the player's match if they have one. Otherwise keeps them in the queue for one more
-- lease, and returns the seekers nearest below and above them, with their ratings.
local seekers, leases, match = KEYS[1], KEYS[2], KEYS[3]
local player, rating, lease_ms, neighbours = unpack(ARGV)

local found = redis.call('GET', match)
if found then
  return found
end

local now = now_ms()
for _, lapsed in ipairs(redis.call('ZRANGE', leases, '-inf', now, 'BYSCORE')) do
  redis.call('ZREM', seekers, lapsed)
  redis.call('ZREM', leases, lapsed)
end
redis.call('ZADD', seekers, rating, player)
redis.call('ZADD', leases, now + lease_ms, player)
local rank = redis.call('ZRANK', seekers, player)
return redis.call('ZRANGE', seekers, math.max(rank - neighbours, 0), rank + neighbours, 'WITHSCORES')
