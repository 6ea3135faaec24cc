-- Renew a process's lease. 'replace' writes it anew. 'amend' applies changes, but returns 0 if the
-- lease is not at the expected version. The fields to remove come first, then fields with values.
local lease = KEYS[1]
local mode, lifetime_ms, expected, version = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local last_removed = 5 + ARGV[5]

if mode == 'replace' then
  redis.call('UNLINK', lease)
elseif redis.call('HGET', lease, 'version') ~= expected then
  return 0
end

if mode == 'replace' or version ~= expected then
  redis.call('HSET', lease, 'version', version)
end
for at = 6, last_removed do
  redis.call('HDEL', lease, ARGV[at])
end
for at = last_removed + 1, #ARGV, 2 do
  redis.call('HSET', lease, ARGV[at], ARGV[at + 1])
end
redis.call('PEXPIRE', lease, lifetime_ms)
return 1
