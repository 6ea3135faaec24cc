-- Lease jobs that are due. Returns them, whether a bulk job is due, and when the next job is.
local jobs, bulk_jobs = KEYS[1], KEYS[2]
local now, lease_until = ARGV[1], ARGV[2]
local room_for_oldest, room_for_recent, recent_since = ARGV[3], ARGV[4], ARGV[5]

local claimed = {}
local function lease(found)
  for _, job in ipairs(found) do
    redis.call('ZADD', jobs, lease_until, job)
    table.insert(claimed, job)
  end
end

if room_for_oldest ~= '0' then
  lease(redis.call('ZRANGEBYSCORE', jobs, '-inf', now, 'LIMIT', 0, room_for_oldest))
end
if room_for_recent ~= '0' then
  lease(redis.call('ZREVRANGEBYSCORE', jobs, now, recent_since, 'LIMIT', 0, room_for_recent))
end
local upcoming = redis.call('ZRANGEBYSCORE', jobs, '(' .. now, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)
return {claimed, redis.call('ZCOUNT', bulk_jobs, '-inf', now), upcoming[2]}
