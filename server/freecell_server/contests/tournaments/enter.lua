-- Store how games stand: each field, then its entry. A game that is "playing" replaces nothing,
-- and one that is "gone" is removed. The job is queued if places may have to follow a ruling, or
-- if there are so few entries that this may be a duel, which can end with any game.
local tournament, entries, jobs = KEYS[1], KEYS[2], KEYS[3]
local stamp, job, channel, news = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

if redis.call('EXISTS', tournament) == 0 then
  return
end

local changed = false
for at = 5, #ARGV, 2 do
  local field, entry = ARGV[at], ARGV[at + 1]
  local old, status = redis.call('HGET', entries, field), cjson.decode(entry).status
  if status == 'gone' then
    changed = redis.call('HDEL', entries, field) == 1 or changed
  elseif not old or (status ~= 'playing' and old ~= entry) then
    redis.call('HSET', entries, field, entry)
    changed = true
  end
end
if changed then
  redis.call('HSET', tournament, 'stamp', stamp)
  if redis.call('HEXISTS', tournament, 'places') == 1 or redis.call('HLEN', entries) <= 10 then
    redis.call('ZADD', jobs, 0, job)
  end
  redis.call('SPUBLISH', channel, news)
end
