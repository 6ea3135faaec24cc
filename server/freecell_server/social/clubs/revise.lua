-- Give a club a new revision, unless it has been closed.
local club, revision, channel = KEYS[1], ARGV[1], ARGV[2]

if redis.call('EXISTS', club) == 1 then
  redis.call('HSET', club, 'revision', revision)
  redis.call('SPUBLISH', channel, '')
end
