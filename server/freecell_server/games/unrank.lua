-- Make an open game unranked. Returns 0 if it is archived, or is over and is to stay as it is.
local game, channel, even_if_over = KEYS[1], ARGV[1], ARGV[2] == '1'
local helped = ARGV[3] == '1'

local ranked, over = unpack(redis.call('HMGET', game, 'ranked', 'over'))
if not ranked or (over and not even_if_over) then
  return 0
end
if helped then
  redis.call('HSET', game, 'helped', 1)
end
if ranked == '1' then
  redis.call('HSET', game, 'ranked', 0)
  redis.call('SPUBLISH', channel, 'unranked')
end
return 1
