-- Append actions, if the log is still the one that they were checked against.
local game, log, jobs = KEYS[1], KEYS[2], KEYS[3]
local tip, new_tip, actions, channel, own_subscriptions = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]

if redis.call('HGET', game, 'tip') ~= tip then
  return 0
end

redis.call('APPEND', log, actions)
redis.call('HSET', game, 'tip', new_tip)
if actions:find('pause', 1, true) then
  redis.call('HSET', game, 'ranked', 0, 'helped', 1)
end
if jobs then -- given only with the action that ends the game
  local settle_job, expiry_job = ARGV[6], ARGV[7]
  redis.call('HSET', game, 'over', 1)
  redis.call('ZADD', jobs, 0, settle_job)
  redis.call('ZREM', jobs, expiry_job)
end
-- Most games are held by one process, which need not hear its own news.
if redis.call('PUBSUB', 'SHARDNUMSUB', channel)[2] > tonumber(own_subscriptions) then
  redis.call('SPUBLISH', channel, new_tip)
end
return 1
