-- Spend some of an allowance. Returns 0, or the milliseconds until there is enough again.
local counter = KEYS[1]
local count, window_ms, amount = tonumber(ARGV[1]), ARGV[2], ARGV[3]

if tonumber(redis.call('GET', counter) or 0) + tonumber(amount) > count then
  return math.max(redis.call('PTTL', counter), 1)
end
redis.call('INCRBY', counter, amount)
redis.call('PEXPIRE', counter, window_ms, 'NX')
return 0
