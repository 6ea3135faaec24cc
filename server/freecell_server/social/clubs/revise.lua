-- Give a club a new revision, and one tag of its members too if one is named.
-- Returns 0 if the club has been closed.
local club, tag_field, revision, channel = KEYS[1], ARGV[1], ARGV[2], ARGV[3]

if redis.call('EXISTS', club) == 0 then
  return 0
end
redis.call('HSET', club, 'revision', revision)
if tag_field ~= '' then
  redis.call('HSET', club, tag_field, revision)
end
redis.call('SPUBLISH', channel, '')
return 1
