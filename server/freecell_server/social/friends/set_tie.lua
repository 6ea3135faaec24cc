-- Change a pair's tie if it is as expected, and queue the job that finishes the change.
local ties, jobs = KEYS[1], KEYS[2]
local other, expected, tie, job, due_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]

if (redis.call('HGET', ties, other) or 'none') ~= expected then
  return 0
end
if tie == 'none' then
  redis.call('HDEL', ties, other)
else
  redis.call('HSET', ties, other, tie)
end
redis.call('ZADD', jobs, due_ms, job)
return 1
