-- Take two players out of the queue and give them a match, if both are still in it.
local seekers, leases = KEYS[1], KEYS[2]
local match, lifetime_ms = ARGV[3], ARGV[4]

if not (redis.call('ZSCORE', seekers, ARGV[1]) and redis.call('ZSCORE', seekers, ARGV[2])) then
  return 0
end
redis.call('ZREM', seekers, ARGV[1], ARGV[2])
redis.call('ZREM', leases, ARGV[1], ARGV[2])
redis.call('SET', KEYS[3], match, 'PX', lifetime_ms)
redis.call('SET', KEYS[4], match, 'PX', lifetime_ms)
return 1
