-- A player's rank (from 0), member and score in one of a board's rankings, or nil.
local members, ranking = KEYS[1], KEYS[2]
local ordering = tonumber(ARGV[1])

local function find(player)
  local finishes = (redis.call('HGET', members, player) or ''):gmatch('%S+')
  for _ = 1, ordering do
    finishes()
  end
  local finish = finishes()
  if finish then
    local member = finish .. player
    return {redis.call('ZRANK', ranking, member), member, redis.call('ZSCORE', ranking, member)}
  end
end
