-- Store an invite with its lifetime.
local invite = KEYS[1]
local uses, expires_ms, lifetime_ms = unpack(ARGV)

redis.call('HSET', invite, 'uses', uses, 'expires_ms', expires_ms)
redis.call('PEXPIRE', invite, lifetime_ms)
