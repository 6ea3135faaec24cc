-- The members and scores, on a board by time, of those given players who are on it.
local members, ranking = KEYS[1], KEYS[2]

local found = {}
for index, finishes in ipairs(redis.call('HMGET', members, unpack(ARGV))) do
  if finishes then
    found[#found + 1] = finishes:match('%S+') .. ARGV[index]
  end
end
if #found == 0 then
  return {{}, {}}
end
return {found, redis.call('ZMSCORE', ranking, unpack(found))}
