-- Take or renew a lease, unless another holds it. A length of 0 gives it up.
local lease = KEYS[1]
local holder, milliseconds = ARGV[1], tonumber(ARGV[2])

if (redis.call('GET', lease) or holder) ~= holder then
  return 0
end
if milliseconds > 0 then
  redis.call('SET', lease, holder, 'PX', milliseconds)
else
  redis.call('DEL', lease)
end
return 1
