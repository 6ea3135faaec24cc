-- Queue a bulk job, or send it back to its start if it is under way.
local bulk_jobs, cursors = KEYS[1], KEYS[2]
local job, due_ms = ARGV[1], ARGV[2]

redis.call('HDEL', cursors, job)
redis.call('ZADD', bulk_jobs, due_ms, job)
