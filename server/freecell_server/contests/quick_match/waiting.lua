-- Some of the players who are looking for a match now.
local leases, most = KEYS[1], ARGV[1]

return redis.call('ZRANGE', leases, now_ms(), '+inf', 'BYSCORE', 'LIMIT', 0, most)
