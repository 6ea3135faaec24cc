-- Change a result's standing, and queue its settlement again in the same step.
local standings, jobs = KEYS[1], KEYS[2]
local id, standing, settle_job = ARGV[1], ARGV[2], ARGV[3]

redis.call('HSET', standings, id, standing)
redis.call('ZADD', jobs, 0, settle_job)
