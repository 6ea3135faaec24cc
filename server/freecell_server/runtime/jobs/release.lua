-- End or move a lease, unless the job was scheduled anew or claimed again meanwhile.
local jobs, cursors, failures = KEYS[1], KEYS[2], KEYS[3]
local job, lease_until, outcome, next_due, cursor = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]

if tonumber(redis.call('ZSCORE', jobs, job)) ~= tonumber(lease_until) then
  return 0
end
if outcome == 'done' then
  redis.call('ZREM', jobs, job)
  redis.call('HDEL', cursors, job)
else
  redis.call('ZADD', jobs, next_due, job)
end
if cursor then
  redis.call('HSET', cursors, job, cursor)
end
if outcome ~= 'unfinished' then
  redis.call('HDEL', failures, job)
end
return 1
