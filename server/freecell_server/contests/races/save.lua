-- Store a race's next state, if it is still at the version that the change was made on.
local race, jobs = KEYS[1], KEYS[2]
local version, state, lifetime_ms, job, channel, news = unpack(ARGV)

if (redis.call('HGET', race, 'version') or '0') ~= version then
  return 0
end

if state == '' then
  redis.call('DEL', race)
else
  redis.call('HSET', race, 'race', state, 'version', version + 1)
end
if lifetime_ms ~= '' then
  redis.call('PEXPIRE', race, lifetime_ms, 'NX')
end
if job ~= '' then
  redis.call('ZADD', jobs, 0, job)
end
redis.call('SPUBLISH', channel, news)
return 1
