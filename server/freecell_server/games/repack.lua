-- Rewrite an archived game, unless it has been deleted, and queue its settlement again.
local archive, jobs = KEYS[1], KEYS[2]
local packed, settle_job = ARGV[1], ARGV[2]

if redis.call('SET', archive, packed, 'XX', 'KEEPTTL') then
  redis.call('ZADD', jobs, 0, settle_job)
end
