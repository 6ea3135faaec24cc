-- Change a club, if it is still at the version that the change was made on.
local club, former_members = KEYS[1], KEYS[2]
local version, channel, change = ARGV[1], ARGV[2], cjson.decode(ARGV[3])

if (redis.call('HGET', club, 'version') or '0') ~= version then
  return 0
end

if change.close then
  redis.call('DEL', club, former_members)
else
  for field, value in pairs(change.set) do
    redis.call('HSET', club, field, value)
  end
  for _, field in ipairs(change.unset) do
    redis.call('HDEL', club, field)
  end
  for stay, left_ms in pairs(change.former) do
    redis.call('ZADD', former_members, left_ms, stay)
  end
end
redis.call('SPUBLISH', channel, '')
return 1
