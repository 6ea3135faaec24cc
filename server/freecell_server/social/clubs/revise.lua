-- Give a club a new revision, and note it in the field of the part that changed.
-- Returns 0 if the club has been closed.
local club, field, revision, channel = KEYS[1], ARGV[1], ARGV[2], ARGV[3]

if redis.call('EXISTS', club) == 0 then
  return 0
end
redis.call('HSET', club, 'revision', revision, field, revision)
redis.call('SPUBLISH', channel, '')
return 1
