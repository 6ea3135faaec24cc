-- Give a club, and one tag of its members, a new revision, unless it has been closed.
local club, tag_field, revision, channel = KEYS[1], ARGV[1], ARGV[2], ARGV[3]

if redis.call('EXISTS', club) == 1 then
  redis.call('HSET', club, 'revision', revision, tag_field, revision)
  redis.call('SPUBLISH', channel, '')
end
