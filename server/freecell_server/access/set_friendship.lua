-- Change a pair's friendship if it is as expected, and queue the job that finishes the change.
local friendships, jobs = KEYS[1], KEYS[2]
local other, expected, friendship, job, due_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]

if (redis.call('HGET', friendships, other) or 'none') ~= expected then
  return 0
end
if friendship == 'none' then
  redis.call('HDEL', friendships, other)
else
  redis.call('HSET', friendships, other, friendship)
end
redis.call('ZADD', jobs, due_ms, job)
return 1
