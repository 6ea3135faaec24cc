-- Make a game unranked. Returns 0 if it is already over, and so stays as it is.
local game, channel = KEYS[1], ARGV[1]

local ranked, over = unpack(redis.call('HMGET', game, 'ranked', 'over'))
if not ranked or over then
  return 0
end
if ranked == '1' then
  redis.call('HSET', game, 'ranked', 0)
  redis.call('SPUBLISH', channel, 'unranked')
end
return 1
