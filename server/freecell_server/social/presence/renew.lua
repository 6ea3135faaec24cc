-- Renew a process's lease, and apply its changes. Returns 0 if it must be written anew.
local lease = KEYS[1]
local lifetime_ms, expected, version = ARGV[1], ARGV[2], ARGV[3]

if expected == '' then
  redis.call('UNLINK', lease)
elseif redis.call('HGET', lease, 'version') ~= expected then
  return 0
end

if version ~= expected then
  redis.call('HSET', lease, 'version', version)
end
for at = 4, #ARGV, 2 do
  if ARGV[at + 1] == '' then
    redis.call('HDEL', lease, ARGV[at])
  else
    redis.call('HSET', lease, ARGV[at], ARGV[at + 1])
  end
end
redis.call('PEXPIRE', lease, lifetime_ms)
return 1
