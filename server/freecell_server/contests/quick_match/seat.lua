-- Change a player's seat, if it is the expected race's or nobody's. Without a race, free it.
local seat = KEYS[1]
local expected, race, lifetime_ms = unpack(ARGV)

if (redis.call('GET', seat) or expected) ~= expected then
  return 0
end
if race then
  redis.call('SET', seat, race, 'PX', lifetime_ms)
else
  redis.call('DEL', seat)
end
return 1
