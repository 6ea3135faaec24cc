-- Replace a webhook, if it is still the one that the change was made on.
local webhook = KEYS[1]
local before, after = ARGV[1], ARGV[2]

if redis.call('GET', webhook) ~= before then
  return 0
end
redis.call('SET', webhook, after)
return 1
