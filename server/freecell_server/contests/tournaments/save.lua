-- Store a tournament's next state, if it is still at the version that the change was made on.
local tournament, jobs = KEYS[1], KEYS[2]
local version, state, channel, news, job = unpack(ARGV)

if (redis.call('HGET', tournament, 'version') or '0') ~= version then
  return 0
end
redis.call('HSET', tournament, 'tournament', state, 'version', version + 1)
if job then
  redis.call('ZADD', jobs, 0, job)
end
redis.call('SPUBLISH', channel, news)
return 1
