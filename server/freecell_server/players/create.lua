-- Store a new guest, with the job that deletes them if they never play.
local player, jobs = KEYS[1], KEYS[2]
local idle_job, due_ms = ARGV[1], ARGV[2]

redis.call('HSET', player, unpack(ARGV, 3))
redis.call('ZADD', jobs, due_ms, idle_job)
