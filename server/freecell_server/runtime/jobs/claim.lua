-- Lease the jobs that are due. Returns them, and when the next one is due.
local jobs = KEYS[1]
local now, lease_until, most = ARGV[1], ARGV[2], ARGV[3]

local due = redis.call('ZRANGE', jobs, '-inf', now, 'BYSCORE', 'LIMIT', 0, most)
for _, job in ipairs(due) do
  redis.call('ZADD', jobs, lease_until, job)
end
return {due, redis.call('ZRANGE', jobs, 0, 0, 'WITHSCORES')[2]}
