-- Carry out a `Write`, if the record is still at the version that it was decided on.
-- The keys are the record, then each sorted set in `plan.scores`, then those to delete.
local record = KEYS[1]
local version, plan, channel, news = ARGV[1], cjson.decode(ARGV[2]), ARGV[3], ARGV[4]

if (redis.call('HGET', record, 'version') or '0') ~= version then
  return 0
end

redis.call('HINCRBY', record, 'version', 1)
for at = 1, #plan.fields, 2 do
  redis.call('HSET', record, plan.fields[at], plan.fields[at + 1])
end
for _, field in ipairs(plan.unset) do
  redis.call('HDEL', record, field)
end
if plan.lifetime_ms ~= '' then
  redis.call('PEXPIRE', record, plan.lifetime_ms, 'NX')
end
for at, scores in ipairs(plan.scores) do
  for member, score in pairs(scores) do
    redis.call('ZADD', KEYS[1 + at], score, member)
  end
end
for at = 2 + #plan.scores, #KEYS do
  redis.call('DEL', KEYS[at])
end
if channel then
  redis.call('SPUBLISH', channel, news)
end
return 1
