-- Apply a `Change` to a player who is still there and as it expects. Returns whether it did.
local player, tokens, jobs = KEYS[1], KEYS[2], KEYS[3]
local change, now, most_tokens = cjson.decode(ARGV[1]), ARGV[2], ARGV[3]

local name, merged_into, deleted = unpack(redis.call('HMGET', player, 'name', 'merged_into', 'deleted'))
if not name or merged_into or deleted then
  return 0
end
for field, value in pairs(change.expect) do
  if (redis.call('HGET', player, field) or '') ~= value then
    return 0
  end
end
for job, due_ms in pairs(change.cancel_jobs) do
  if tonumber(redis.call('ZSCORE', jobs, job)) ~= due_ms then
    return 0
  end
end

for field, value in pairs(change.fields) do
  redis.call('HSET', player, field, value)
end
for _, field in ipairs(change.unset) do
  redis.call('HDEL', player, field)
end

for _, token in ipairs(redis.call('ZRANGE', tokens, 0, -1)) do
  if token == change.end_token or (change.end_tokens and token ~= change.keep_token) then
    redis.call('ZREM', tokens, token)
  end
end
if change.add_token then
  redis.call('ZREMRANGEBYRANK', tokens, 0, -most_tokens)
  redis.call('ZADD', tokens, now, change.add_token)
end

for job in pairs(change.cancel_jobs) do
  redis.call('ZREM', jobs, job)
end
for job, due_ms in pairs(change.jobs) do
  redis.call('ZADD', jobs, due_ms, job)
end
return 1
