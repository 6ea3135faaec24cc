-- Store a race's next state, if it is still at the version that the change was made on.
-- Without a state, the race is deleted.
local race, jobs = KEYS[1], KEYS[2]
local version, channel, news = ARGV[1], ARGV[2], ARGV[3]
local options, state = cjson.decode(ARGV[4]), ARGV[5]

if (redis.call('HGET', race, 'version') or '0') ~= version then
  return 0
end

if not state then
  redis.call('DEL', race)
else
  redis.call('HSET', race, 'race', state, 'version', version + 1)
end
if options.lifetime_ms then
  redis.call('PEXPIRE', race, options.lifetime_ms, 'NX')
end
if options.job then
  redis.call('ZADD', jobs, 0, options.job)
end
redis.call('SPUBLISH', channel, news)
return 1
