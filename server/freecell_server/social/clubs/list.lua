-- List a club among a player's, if they have room for it.
local clubs, club, now_ms, most = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])

if not redis.call('ZSCORE', clubs, club) and redis.call('ZCARD', clubs) >= most then
  return 0
end
redis.call('ZADD', clubs, now_ms, club)
return 1
