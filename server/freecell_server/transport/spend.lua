-- Spend one unit of an allowance. Returns 0, or the milliseconds until there is one again.
local counter = KEYS[1]
local count, window_ms = tonumber(ARGV[1]), ARGV[2]

if tonumber(redis.call('GET', counter) or 0) >= count then
  return math.max(redis.call('PTTL', counter), 1)
end
redis.call('INCR', counter)
redis.call('PEXPIRE', counter, window_ms, 'NX')
return 0
