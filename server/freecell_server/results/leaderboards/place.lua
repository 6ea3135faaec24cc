-- Put a player in each of a board's rankings, given a score and a finish for each; or, given none,
-- take them off. A member is a finish and then the player, so equal scores rank by who came first.
local members = KEYS[1]
local player, channel, lifetime_ms = ARGV[1], ARGV[2], ARGV[3]

local earlier = (redis.call('HGET', members, player) or ''):gmatch('%S+')
local finishes = {}
for ordering = 1, #KEYS - 1 do
  local ranking, was = KEYS[ordering + 1], earlier()
  local score, finish = ARGV[2 * ordering + 2], ARGV[2 * ordering + 3]
  if was then
    redis.call('ZREM', ranking, was .. player)
  end
  if score then
    redis.call('ZADD', ranking, score, finish .. player)
    finishes[ordering] = finish
  end
end

if #finishes > 0 then
  redis.call('HSET', members, player, table.concat(finishes, ' '))
else
  redis.call('HDEL', members, player)
end
if lifetime_ms ~= '' then
  for _, key in ipairs(KEYS) do
    redis.call('PEXPIRE', key, lifetime_ms)
  end
end
redis.call('SPUBLISH', channel, '')
